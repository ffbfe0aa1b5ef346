writes: []
function: reports
time: '2027-01-01T01:55:46.758Z'
request:
  method: GET
  path: /scans/completed/report?format=csv
  headers:
    authorization: Bearer token
calls:
  - call: scanned create TokenReview
    args:
      - metadata:
          name: ''
        spec:
          token: (a token)
    result:
      status:
        authenticated: true
        user:
          username: system:serviceaccount:default:auditor
          uid: bf671448-5893-42cd-a022-a5f22c625f2a
          groups:
            - system:serviceaccounts
            - system:serviceaccounts:default
            - system:authenticated
          extra:
            authentication.kubernetes.io/credential-id:
              - JTI=a2bc6c81-5603-43b6-8124-c2d97be2bf9f
        audiences:
          - https://kubernetes.default.svc
  - call: scanned create SubjectAccessReview
    args:
      - metadata:
          name: ''
        spec:
          user: system:serviceaccount:default:auditor
          groups:
            - system:serviceaccounts
            - system:serviceaccounts:default
            - system:authenticated
          uid: bf671448-5893-42cd-a022-a5f22c625f2a
          extra:
            authentication.kubernetes.io/credential-id:
              - JTI=a2bc6c81-5603-43b6-8124-c2d97be2bf9f
          resourceAttributes:
            verb: get
            group: diki.gardener.cloud
            resource: compliancescans
            subresource: report
            name: completed
    result:
      status:
        allowed: true
        reason: 'RBAC: allowed by ClusterRoleBinding "auditor" of ClusterRole "auditor" to ServiceAccount "auditor/default"'
  - call: scanned get ComplianceScan
    args:
      - name: completed
    result:
      apiVersion: diki.gardener.cloud/v1alpha1
      kind: ComplianceScan
      metadata:
        annotations:
          diki.gardener.cloud/ran-as: 0dc10653-e351-458d-bc23-2226ae5507b9
        creationTimestamp: '2027-01-01T01:55:32Z'
        generation: 1
        name: completed
        resourceVersion: '316'
        uid: 0dc10653-e351-458d-bc23-2226ae5507b9
      spec:
        rulesets:
          - id: security-hardened-k8s
            options:
              rules:
                configMapRef:
                  name: short
                  namespace: default
              useDefaults: false
      status:
        completionTime: '2027-01-01T01:55:33Z'
        conditions:
          - lastTransitionTime: '2027-01-01T01:55:33Z'
            lastUpdateTime: '2027-01-01T01:55:33Z'
            message: 'The scan completed. Rules: 5 passed, 2 failed, 0 errored, 0 with warnings, 2 accepted, 0 skipped.'
            reason: ComplianceScanCompleted
            status: 'True'
            type: Completed
        namespaces:
          default:
            high: 2
            low: 0
            medium: 0
          kube-node-lease:
            high: 2
            low: 0
            medium: 0
          kube-public:
            high: 2
            low: 0
            medium: 0
          kube-system:
            high: 2
            low: 0
            medium: 0
        notifications: {}
        outcomes:
          accepted: 2
          errored: 0
          failed: 2
          passed: 5
          skipped: 0
          warning: 0
        outputs:
          - details:
              configMapRef:
                name: diki-report-0dc10653-e351-458d-bc23-2226ae5507b9
                namespace: kube-system
            outputName: builtin:configmap
            phase: Completed
        phase: Completed
        report:
          bytes: 5647
          sha256: 0597ecd41af9c81acbd9d74038a169411b7e98c0d27ddfed9eb73dba4a3a12c4
        rulesets:
          - coverage:
              incompleteRules: 0
            id: security-hardened-k8s
            provider: managedk8s
            results:
              findings:
                high: 9
                low: 0
                medium: 0
              rules:
                failed:
                  - id: '2000'
                    name: Each namespace must deny ingress and egress traffic by default.
                  - id: '2005'
                    name: Images must come from trusted repositories.
              summary:
                accepted: 2
                errored: 0
                failed: 2
                passed: 6
                skipped: 0
                warning: 0
            version: v0.1.0
        run:
          dikiVersion: v0.28.0
          engine: Builtin
          jobName: diki-run-0dc10653-e351-458d-bc23-2226ae5507b9
          jobUID: 0867687f-c059-4f2d-b7b6-630cdb35aeb0
          rulesets:
            - id: security-hardened-k8s
              provider: managedk8s
              version: v0.1.0
          startTime: '2027-01-01T01:55:32Z'
        summary:
          accepted: 2
          errored: 0
          failed: 2
          passed: 6
          skipped: 0
          warning: 0
        wakeUps: {}
  - call: scanned get ConfigMap
    args:
      - name: diki-report-0dc10653-e351-458d-bc23-2226ae5507b9
        namespace: kube-system
    result:
      kind: ConfigMap
      apiVersion: v1
      metadata:
        name: diki-report-0dc10653-e351-458d-bc23-2226ae5507b9
        namespace: kube-system
        uid: 0d3f9f2e-8e0b-470e-8065-8533963397ce
        resourceVersion: '297'
        creationTimestamp: '2027-01-01T01:55:33Z'
        labels:
          app.kubernetes.io/managed-by: diki-functions
          diki.gardener.cloud/scan-uid: 0dc10653-e351-458d-bc23-2226ae5507b9
        annotations:
          diki.gardener.cloud/report-parts: '1'
          diki.gardener.cloud/report-sha256: 0597ecd41af9c81acbd9d74038a169411b7e98c0d27ddfed9eb73dba4a3a12c4
          diki.gardener.cloud/scan-name: completed
        ownerReferences:
          - apiVersion: diki.gardener.cloud/v1alpha1
            kind: ComplianceScan
            name: completed
            uid: 0dc10653-e351-458d-bc23-2226ae5507b9
      immutable: true
      binaryData:
        report.json.gz: >-
          H4sIAAAAAAAAA91X227bOBD9FYLPUirL1+itTXfRbtFs0BR92MAPlDiyCFOklqScNQz/+2IoyZFdx7DTpsAuDBiyyDkzZ+7eUCdKoAmNo3gaRoMwGnyNBsl4nAyHV9Eo/osGlIul+AbGCq1o4n+Fea0yJ7Syb6Kr+CqiAS3BMc4co8nm4Aq+ybUpmduBDAIKaiEUKn5XC+mEogHN9AoMWwAKmFqClyyZYgvgy5klFrLaCLcOC2Y4KOAhvo2jKMKL8I8D5WhCHwstgQZUV616ykeTmHMYTNLhJBoPc7oNzsIdvBJu/Eq4w1fCHb0S7viVcCd7uEorhF2wytLkgbra4FWd53T+M5RNf6Wy2cUe2wa0VgYYp8nDfBvQnGXOF5YUFh8eHja0Yq6gCXWG5bnIaEBXTNZYm7AwYC3dBifuCNVemgfnQJ2+dRSMSakfgX8s2QIOjrA7ITL4niLsN7ZAHGdq2M7nwQvaSG1rJmkSBTRdfwZr2350q0mlpcjWhIMSYEnDh7QUSIoHOaulu/KmfHe/ZXZcIN5eUjGticNLqqGVGV2S1DsZtA7TBfgnobhP7Buj1R86pQF9z6DU6h4cPkMl9brE7Axoc3ynefP9FcpKMof5+gUqKTLWyLQ/MINvtHJGSwmGBvQezEpkeP3eMQd5LZv7907jkLiRzFosKslSkBjjbUAfmViBQQM3VDE/1+xSVETnBDOh8QZGlia7otklyQM96o43XmgeUMFpQgfj4fWAjYZ8TANaGb0SHAxNek7tAAEr9Cgi5vtunK6iq4EfoCj08b2fxN7IXIDkLQEaUJZlUDngGJgTdiYPm+18iwX7DP/pS/hPd/z5NBpNRiwesNfkP30h/2nHv99ssVs8Y6indKGNf/ZwD2PmbcUOrVgq0VZsRN9njo/PId9Tsj2vb7dzZGczpvB2G+VMl5UEdE9Aay8S8WwQTcbDEIbjQTgaz3iYZvEwjON4wmA8jqbpNU6dTNbWoWc2jarRJM3ScT4J09EkDkc8TcNZPJqFacYn43iWDq6vRyhn4O8asCW8w2Sqra/ZXBjr7gG8aVaobH+zfMq1zdY3lS4ujTe9/r34tOw+N+/IpzoFo8BBL8l6os8FskW5b4/Jh/a4h0duWjc8G/aeHj8qdrC/sawg+GwrlgEpa+uw5693HZ8pfmpaBNTCCtAwmtAPYlHgJlxAtmw0WsdcjaP9jlnr41t2U4m+PX8mBdQxs+jctRQKidyCe9RmeedBnhi1QiGyaN96bt3yb9fWQUm3c0zjS+w7NQNf38DfmZAHBl4y1fcN3NPZXKFd1+3eL+sUQqU5hBKYhePnVZ1KkR0/ezmP8z39i4l4Kl0VDZ5CiqOfCQXGNhWktCMpEGyFxGmyYEKRyoiVkLAA+0NVc6tJ1mkjGVPHwI/k4t5u0yUiZpuuwDCnzalMDHYwzVbUlze1Cs/q1iczfc+xca/r9dYlsF17wllBVlrWJVjiCuYIM0AM+PjyA/d+Bi7q8nwHfy3AgAdUmuzrv6L7hg6fDL3TvDWvtkC0kmtiWd5ZSdy6+i7ulxr2Vsod6YKtgLBGBWL/D6I+6s86vzzvF5POPVNyqzncaXM4e14QZtLqIQXDOaddAabR4Qqm9hQd8e3Tht9avezP9+ca03PCZ0flwGvjJ4jmH2bjs0yXQHKjS+IMrgacGKi0FU4bcUkDOt6td1hrIuxOwxpcQlwBpNldyd4fX7yIgbTgDqto8kThi5b9qGMpPQrJM2Y4TgViwOraZJeV0ttu9+6zOLBher4NKzDpT9c/O9ZJOvVcGMiayPkqKIAU2v7Y8nWru9YkLGEe74654r/aR5rPv1NcM8sPFgAA
response:
  status: 200
  body: "cluster,time,provider,ruleset,version,rule,title,severity,status,message,kind,namespace,name,details,file,line,first_seen,signature\r\n46bcb5f6-b462-4dbb-8248-bcd6528b1994,2027-01-01T01:55:33.042Z,managedk8s,security-hardened-k8s,v0.1.0,2000,Each namespace must deny ingress and egress traffic by default.,High,Passed,A policy denies egress traffic by default.,NetworkPolicy,diki-system,default-deny,,,,,unsigned\r\n46bcb5f6-b462-4dbb-8248-bcd6528b1994,2027-01-01T01:55:33.042Z,managedk8s,security-hardened-k8s,v0.1.0,2000,Each namespace must deny ingress and egress traffic by default.,High,Passed,A policy denies ingress traffic by default.,NetworkPolicy,diki-system,default-deny,,,,,unsigned\r\n46bcb5f6-b462-4dbb-8248-bcd6528b1994,2027-01-01T01:55:33.042Z,managedk8s,security-hardened-k8s,v0.1.0,2000,Each namespace must deny ingress and egress traffic by default.,High,Failed,No policy denies egress traffic by default.,,default,,,,,2027-01-01,unsigned\r\n46bcb5f6-b462-4dbb-8248-bcd6528b1994,2027-01-01T01:55:33.042Z,managedk8s,security-hardened-k8s,v0.1.0,2000,Each namespace must deny ingress and egress traffic by default.,High,Failed,No policy denies egress traffic by default.,,kube-node-lease,,,,,2027-01-01,unsigned\r\n46bcb5f6-b462-4dbb-8248-bcd6528b1994,2027-01-01T01:55:33.042Z,managedk8s,security-hardened-k8s,v0.1.0,2000,Each namespace must deny ingress and egress traffic by default.,High,Failed,No policy denies egress traffic by default.,,kube-public,,,,,2027-01-01,unsigned\r\n46bcb5f6-b462-4dbb-8248-bcd6528b1994,2027-01-01T01:55:33.042Z,managedk8s,security-hardened-k8s,v0.1.0,2000,Each namespace must deny ingress and egress traffic by default.,High,Failed,No policy denies egress traffic by default.,,kube-system,,,,,2027-01-01,unsigned\r\n46bcb5f6-b462-4dbb-8248-bcd6528b1994,2027-01-01T01:55:33.042Z,managedk8s,security-hardened-k8s,v0.1.0,2000,Each namespace must deny ingress and egress traffic by default.,High,Failed,No policy denies ingress traffic by default.,,default,,,,,2027-01-01,unsigned\r\n46bcb5f6-b462-4dbb-8248-bcd6528b1994,2027-01-01T01:55:33.042Z,managedk8s,security-hardened-k8s,v0.1.0,2000,Each namespace must deny ingress and egress traffic by default.,High,Failed,No policy denies ingress traffic by default.,,kube-node-lease,,,,,2027-01-01,unsigned\r\n46bcb5f6-b462-4dbb-8248-bcd6528b1994,2027-01-01T01:55:33.042Z,managedk8s,security-hardened-k8s,v0.1.0,2000,Each namespace must deny ingress and egress traffic by default.,High,Failed,No policy denies ingress traffic by default.,,kube-public,,,,,2027-01-01,unsigned\r\n46bcb5f6-b462-4dbb-8248-bcd6528b1994,2027-01-01T01:55:33.042Z,managedk8s,security-hardened-k8s,v0.1.0,2000,Each namespace must deny ingress and egress traffic by default.,High,Failed,No policy denies ingress traffic by default.,,kube-system,,,,,2027-01-01,unsigned\r\n46bcb5f6-b462-4dbb-8248-bcd6528b1994,2027-01-01T01:55:33.042Z,managedk8s,security-hardened-k8s,v0.1.0,2001,Containers must not be able to gain privileges.,High,Passed,No container can gain privileges.,Deployment,diki-system,diki-operator,,,,,unsigned\r\n46bcb5f6-b462-4dbb-8248-bcd6528b1994,2027-01-01T01:55:33.042Z,managedk8s,security-hardened-k8s,v0.1.0,2001,Containers must not be able to gain privileges.,High,Passed,No container can gain privileges.,Job,diki-system,diki-run-0dc10653-e351-458d-bc23-2226ae5507b9,,,,,unsigned\r\n46bcb5f6-b462-4dbb-8248-bcd6528b1994,2027-01-01T01:55:33.042Z,managedk8s,security-hardened-k8s,v0.1.0,2002,StorageClasses must delete volumes that are released.,Medium,Passed,There are no StorageClasses.,,,,,,,,unsigned\r\n46bcb5f6-b462-4dbb-8248-bcd6528b1994,2027-01-01T01:55:33.042Z,managedk8s,security-hardened-k8s,v0.1.0,2003,Pods must use only safe volume types.,Medium,Passed,All volumes have a safe type.,Deployment,diki-system,diki-operator,,,,,unsigned\r\n46bcb5f6-b462-4dbb-8248-bcd6528b1994,2027-01-01T01:55:33.042Z,managedk8s,security-hardened-k8s,v0.1.0,2003,Pods must use only safe volume types.,Medium,Passed,All volumes have a safe type.,Job,diki-system,diki-run-0dc10653-e351-458d-bc23-2226ae5507b9,,,,,unsigned\r\n46bcb5f6-b462-4dbb-8248-bcd6528b1994,2027-01-01T01:55:33.042Z,managedk8s,security-hardened-k8s,v0.1.0,2004,Services must not be of type NodePort.,Medium,Passed,The Service has another type than NodePort.,Service,default,kubernetes,,,,,unsigned\r\n46bcb5f6-b462-4dbb-8248-bcd6528b1994,2027-01-01T01:55:33.042Z,managedk8s,security-hardened-k8s,v0.1.0,2004,Services must not be of type NodePort.,Medium,Passed,The Service has another type than NodePort.,Service,diki-system,diki-operator,,,,,unsigned\r\n46bcb5f6-b462-4dbb-8248-bcd6528b1994,2027-01-01T01:55:33.042Z,managedk8s,security-hardened-k8s,v0.1.0,2005,Images must come from trusted repositories.,High,Failed,No repository is trusted yet: the option allowedImages is not set.,,,,,,,2027-01-01,unsigned\r\n46bcb5f6-b462-4dbb-8248-bcd6528b1994,2027-01-01T01:55:33.042Z,managedk8s,security-hardened-k8s,v0.1.0,2006,Roles must not use wildcards in resources.,Medium,Accepted,,,,,,,,2027-01-01,unsigned\r\n46bcb5f6-b462-4dbb-8248-bcd6528b1994,2027-01-01T01:55:33.042Z,managedk8s,security-hardened-k8s,v0.1.0,2007,Roles must not use wildcards in verbs.,Medium,Accepted,,,,,,,,2027-01-01,unsigned\r\n46bcb5f6-b462-4dbb-8248-bcd6528b1994,2027-01-01T01:55:33.042Z,managedk8s,security-hardened-k8s,v0.1.0,2008,Pods must not use directories of the host.,High,Passed,No volume is a hostPath.,Deployment,diki-system,diki-operator,,,,,unsigned\r\n46bcb5f6-b462-4dbb-8248-bcd6528b1994,2027-01-01T01:55:33.042Z,managedk8s,security-hardened-k8s,v0.1.0,2008,Pods must not use directories of the host.,High,Passed,No volume is a hostPath.,Job,diki-system,diki-run-0dc10653-e351-458d-bc23-2226ae5507b9,,,,,unsigned\r\n"
  logged:
    - report requested
