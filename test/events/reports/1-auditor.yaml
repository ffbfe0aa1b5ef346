writes: []
function: reports
time: '2026-12-31T23:23:42.388Z'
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
          uid: e67cf326-6701-4414-9ab1-54d1fe099b1c
          groups:
            - system:serviceaccounts
            - system:serviceaccounts:default
            - system:authenticated
          extra:
            authentication.kubernetes.io/credential-id:
              - JTI=a9f1bc48-0397-446b-9b6e-3dfacb427307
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
          uid: e67cf326-6701-4414-9ab1-54d1fe099b1c
          extra:
            authentication.kubernetes.io/credential-id:
              - JTI=a9f1bc48-0397-446b-9b6e-3dfacb427307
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
          diki.gardener.cloud/ran-as: 85f2d4b7-ac77-424e-aa99-b9c0f61de883
        creationTimestamp: '2026-12-31T23:22:48Z'
        generation: 1
        name: completed
        resourceVersion: '324'
        uid: 85f2d4b7-ac77-424e-aa99-b9c0f61de883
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
        completionTime: '2026-12-31T23:22:59Z'
        conditions:
          - lastTransitionTime: '2026-12-31T23:22:59Z'
            lastUpdateTime: '2026-12-31T23:22:59Z'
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
                name: diki-report-85f2d4b7-ac77-424e-aa99-b9c0f61de883
                namespace: kube-system
            outputName: builtin:configmap
            phase: Completed
        phase: Completed
        report:
          bytes: 4720
          sha256: 9b5273e50b642bad5a7c781f444693c3038562cc6b63ded80b4b5e6d374edc67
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
          jobName: diki-run-85f2d4b7-ac77-424e-aa99-b9c0f61de883
          jobUID: 64f25f9f-7614-4d6f-8009-2da629fe11fd
          rulesets:
            - id: security-hardened-k8s
              provider: managedk8s
              version: v0.1.0
          startTime: '2026-12-31T23:22:48Z'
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
      - name: diki-report-85f2d4b7-ac77-424e-aa99-b9c0f61de883
        namespace: kube-system
    result:
      kind: ConfigMap
      apiVersion: v1
      metadata:
        name: diki-report-85f2d4b7-ac77-424e-aa99-b9c0f61de883
        namespace: kube-system
        uid: d0a6893c-545b-442f-9dcb-2d7b1a74a6c2
        resourceVersion: '303'
        creationTimestamp: '2026-12-31T23:22:56Z'
        labels:
          app.kubernetes.io/managed-by: diki-functions
          diki.gardener.cloud/scan-uid: 85f2d4b7-ac77-424e-aa99-b9c0f61de883
        annotations:
          diki.gardener.cloud/report-parts: '1'
          diki.gardener.cloud/report-sha256: 9b5273e50b642bad5a7c781f444693c3038562cc6b63ded80b4b5e6d374edc67
          diki.gardener.cloud/scan-name: completed
        ownerReferences:
          - apiVersion: diki.gardener.cloud/v1alpha1
            kind: ComplianceScan
            name: completed
            uid: 85f2d4b7-ac77-424e-aa99-b9c0f61de883
      immutable: true
      binaryData:
        report.json.gz: >-
          H4sIAAAAAAAAA91W23LbNhD9FQyeSVe86MY3x2knaSeup8n0oR4/LIGliBEIsAAoV+PRv3fAi0QpsmsncTrt+EUmueec3bPYxQN1okKa0XgSz8IoDpPoU5xkcZxNk4v5PPqDBpSLtfgdjRVa0az9LywaxZzQyv4wuYgvJjSgFTrg4IBmDyef+CeFNhW4PUgUUFQroTzxm0ZIJxQNKNMbNLBCH2AaiW1kBQpWyNcLSyyyxgi3DUswHBXy0D+NJ5OJ/xD/cqgczeh9qSXSgOq6p6c8ncWcYzTLk9lkmhR0FzwLN3ol3PiVcJNXwk1fCXf6SrizI1yllYddQW1pdktdY/ynuijo3bcgm39PssWLK7YLaKMMAqfZ7d0uoBJylP5k7QJ6D2KDxgt9oILTjEbTZBlBmvApDWht9EZwNDQbSaNBdzTR85+VSQO62Q+LzeQiaseDD3r/tp0zkxkNaCFQeka7FjUNKDCGtUPu0+sMvH3Y3e12QS+MzyfpLIU4gtcUNv9HYfNB2NjN24dHJbXiX6jm1xHuadlaVb4FFOTSq3KmweAz89rCnWb2VOyovrvdnc/OMlD+awXtemC6qiX6QgS0aUMW0yLmaT4Pgc3nYRqnGAIsl2G+ZJNiFnFcLBLf1kw21vnK9FYmwKIinSZhWvAkTJdpEi4mSxbmUTSbLfIkhXjh4wz+2aB1yN9saUYbi6Z1x1j3EbGVZoVix6traALf3jvf+oMvox4/8qfP7kP3jPzS5GgUOhy10yj0MSN7lI/9a/Kufz3CI1d9GR61fcTTrrQ97I/ASuJ/2xoYkqqxjnBUWyLUyqC1BBQn2P10BopCMJJvCccCGukuvPO4QS+MZvSdWJV+1ZbI1h2jdeAaPztuwNrW3wqtbdcwvSS1loJ5MCXQPs3iwKyGcq2F8olco7vXZn3Tghwy6oNCn0X/tM1tuF3YrXVY0d2db+OX6Bsq8u8I/AmEPBF4rb+0gkec3SfUs42fr5scQ6U5hhLB4vn3dZNLwc6/+/I8nl/p75zI3X5ntBe4vaVXWjkQCo3tTpDSjuRI/CgkTpMVCEVqIzZC4grtV52aa03YwEYYqHPgZ3rxLdZSbyu/2g+N6LtN12jAafNUJwZ7mJ91fhJvGhU+a1o/2elHhY1HU89pf2m/kr4QdhhPfleQjZZNhZa4EhwBg8Rg6y8/Ke8H5KKpnl/gTyUabAGVJsf8F/RYaHIQeqN5L6+xSLSSW2KhGFQSt60/8/2lwi6l3CddwgYJdBQe+3/gejredWYjGB4fJl20mZJrzfFGm9Pd8wU2k56HlOD3nHYlmo7DlaCOiM7Utg8+qF6P9/tjg+mx4Ge7clK16QHifQWroWZMV0gKoyvijL8acGKw1lY4bcRLBtD5ab3H2hJh9wxbdBlxJZLu7kpASn2PvJclbGukRXd6imaHFH7Tcuy6P0r3QnIGhvutQAxa3Rj2sqN0Odyyx1mcaJg/X8MGTf7N+RfnJslAz4VB1jnXnoISSant112+rvUwmoQl0OLdgCv/q3Ok+/sbfDI7M3ASAAA=
response:
  status: 200
  body: "cluster,time,provider,ruleset,version,rule,title,severity,status,message,kind,namespace,name,details,file,line,first_seen,signature\r\n3ac1f453-4fd3-4943-809c-b11668b34a28,2026-12-31T23:22:53.771Z,managedk8s,security-hardened-k8s,v0.1.0,2000,Each namespace must deny ingress and egress traffic by default.,High,Passed,A policy denies egress traffic by default.,NetworkPolicy,diki-system,default-deny,,,,,unsigned\r\n3ac1f453-4fd3-4943-809c-b11668b34a28,2026-12-31T23:22:53.771Z,managedk8s,security-hardened-k8s,v0.1.0,2000,Each namespace must deny ingress and egress traffic by default.,High,Passed,A policy denies ingress traffic by default.,NetworkPolicy,diki-system,default-deny,,,,,unsigned\r\n3ac1f453-4fd3-4943-809c-b11668b34a28,2026-12-31T23:22:53.771Z,managedk8s,security-hardened-k8s,v0.1.0,2000,Each namespace must deny ingress and egress traffic by default.,High,Failed,No policy denies egress traffic by default.,,default,,,,,2026-12-31,unsigned\r\n3ac1f453-4fd3-4943-809c-b11668b34a28,2026-12-31T23:22:53.771Z,managedk8s,security-hardened-k8s,v0.1.0,2000,Each namespace must deny ingress and egress traffic by default.,High,Failed,No policy denies egress traffic by default.,,kube-node-lease,,,,,2026-12-31,unsigned\r\n3ac1f453-4fd3-4943-809c-b11668b34a28,2026-12-31T23:22:53.771Z,managedk8s,security-hardened-k8s,v0.1.0,2000,Each namespace must deny ingress and egress traffic by default.,High,Failed,No policy denies egress traffic by default.,,kube-public,,,,,2026-12-31,unsigned\r\n3ac1f453-4fd3-4943-809c-b11668b34a28,2026-12-31T23:22:53.771Z,managedk8s,security-hardened-k8s,v0.1.0,2000,Each namespace must deny ingress and egress traffic by default.,High,Failed,No policy denies egress traffic by default.,,kube-system,,,,,2026-12-31,unsigned\r\n3ac1f453-4fd3-4943-809c-b11668b34a28,2026-12-31T23:22:53.771Z,managedk8s,security-hardened-k8s,v0.1.0,2000,Each namespace must deny ingress and egress traffic by default.,High,Failed,No policy denies ingress traffic by default.,,default,,,,,2026-12-31,unsigned\r\n3ac1f453-4fd3-4943-809c-b11668b34a28,2026-12-31T23:22:53.771Z,managedk8s,security-hardened-k8s,v0.1.0,2000,Each namespace must deny ingress and egress traffic by default.,High,Failed,No policy denies ingress traffic by default.,,kube-node-lease,,,,,2026-12-31,unsigned\r\n3ac1f453-4fd3-4943-809c-b11668b34a28,2026-12-31T23:22:53.771Z,managedk8s,security-hardened-k8s,v0.1.0,2000,Each namespace must deny ingress and egress traffic by default.,High,Failed,No policy denies ingress traffic by default.,,kube-public,,,,,2026-12-31,unsigned\r\n3ac1f453-4fd3-4943-809c-b11668b34a28,2026-12-31T23:22:53.771Z,managedk8s,security-hardened-k8s,v0.1.0,2000,Each namespace must deny ingress and egress traffic by default.,High,Failed,No policy denies ingress traffic by default.,,kube-system,,,,,2026-12-31,unsigned\r\n3ac1f453-4fd3-4943-809c-b11668b34a28,2026-12-31T23:22:53.771Z,managedk8s,security-hardened-k8s,v0.1.0,2001,Containers must not be able to gain privileges.,High,Passed,No container can gain privileges.,Deployment,diki-system,diki-operator,,,,,unsigned\r\n3ac1f453-4fd3-4943-809c-b11668b34a28,2026-12-31T23:22:53.771Z,managedk8s,security-hardened-k8s,v0.1.0,2001,Containers must not be able to gain privileges.,High,Passed,No container can gain privileges.,Job,diki-system,diki-run-85f2d4b7-ac77-424e-aa99-b9c0f61de883,,,,,unsigned\r\n3ac1f453-4fd3-4943-809c-b11668b34a28,2026-12-31T23:22:53.771Z,managedk8s,security-hardened-k8s,v0.1.0,2002,StorageClasses must delete volumes that are released.,Medium,Passed,There are no StorageClasses.,,,,,,,,unsigned\r\n3ac1f453-4fd3-4943-809c-b11668b34a28,2026-12-31T23:22:53.771Z,managedk8s,security-hardened-k8s,v0.1.0,2003,Pods must use only safe volume types.,Medium,Passed,All volumes have a safe type.,Deployment,diki-system,diki-operator,,,,,unsigned\r\n3ac1f453-4fd3-4943-809c-b11668b34a28,2026-12-31T23:22:53.771Z,managedk8s,security-hardened-k8s,v0.1.0,2003,Pods must use only safe volume types.,Medium,Passed,All volumes have a safe type.,Job,diki-system,diki-run-85f2d4b7-ac77-424e-aa99-b9c0f61de883,,,,,unsigned\r\n3ac1f453-4fd3-4943-809c-b11668b34a28,2026-12-31T23:22:53.771Z,managedk8s,security-hardened-k8s,v0.1.0,2004,Services must not be of type NodePort.,Medium,Passed,The Service has another type than NodePort.,Service,default,kubernetes,,,,,unsigned\r\n3ac1f453-4fd3-4943-809c-b11668b34a28,2026-12-31T23:22:53.771Z,managedk8s,security-hardened-k8s,v0.1.0,2004,Services must not be of type NodePort.,Medium,Passed,The Service has another type than NodePort.,Service,diki-system,diki-operator,,,,,unsigned\r\n3ac1f453-4fd3-4943-809c-b11668b34a28,2026-12-31T23:22:53.771Z,managedk8s,security-hardened-k8s,v0.1.0,2005,Images must come from trusted repositories.,High,Failed,No repository is trusted yet: the option allowedImages is not set.,,,,,,,2026-12-31,unsigned\r\n3ac1f453-4fd3-4943-809c-b11668b34a28,2026-12-31T23:22:53.771Z,managedk8s,security-hardened-k8s,v0.1.0,2006,Roles must not use wildcards in resources.,Medium,Accepted,,,,,,,,2026-12-31,unsigned\r\n3ac1f453-4fd3-4943-809c-b11668b34a28,2026-12-31T23:22:53.771Z,managedk8s,security-hardened-k8s,v0.1.0,2007,Roles must not use wildcards in verbs.,Medium,Accepted,,,,,,,,2026-12-31,unsigned\r\n3ac1f453-4fd3-4943-809c-b11668b34a28,2026-12-31T23:22:53.771Z,managedk8s,security-hardened-k8s,v0.1.0,2008,Pods must not use directories of the host.,High,Passed,No volume is a hostPath.,Deployment,diki-system,diki-operator,,,,,unsigned\r\n3ac1f453-4fd3-4943-809c-b11668b34a28,2026-12-31T23:22:53.771Z,managedk8s,security-hardened-k8s,v0.1.0,2008,Pods must not use directories of the host.,High,Passed,No volume is a hostPath.,Job,diki-system,diki-run-85f2d4b7-ac77-424e-aa99-b9c0f61de883,,,,,unsigned\r\n"
  logged:
    - report requested
