writes: []
function: reports
time: '2027-01-01T03:48:15.703Z'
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
          uid: 3c6ef045-8df1-4b16-afe8-b7fe335bcd85
          groups:
            - system:serviceaccounts
            - system:serviceaccounts:default
            - system:authenticated
          extra:
            authentication.kubernetes.io/credential-id:
              - JTI=0d5b70e2-f01e-429f-ab8e-37a93b8b4836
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
          uid: 3c6ef045-8df1-4b16-afe8-b7fe335bcd85
          extra:
            authentication.kubernetes.io/credential-id:
              - JTI=0d5b70e2-f01e-429f-ab8e-37a93b8b4836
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
          diki.gardener.cloud/ran-as: d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
        creationTimestamp: '2027-01-01T03:48:02Z'
        generation: 1
        name: completed
        resourceVersion: '316'
        uid: d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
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
        completionTime: '2027-01-01T03:48:03Z'
        conditions:
          - lastTransitionTime: '2027-01-01T03:48:03Z'
            lastUpdateTime: '2027-01-01T03:48:03Z'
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
                name: diki-report-d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
                namespace: kube-system
            outputName: builtin:configmap
            phase: Completed
        phase: Completed
        report:
          bytes: 5647
          sha256: e7fc6cd0b239441570d80db192e1740dd35811bd370b6fbb9fd4475e25a21d1d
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
          jobName: diki-run-d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
          jobUID: d6d34953-b342-4945-8bb6-dbb076eb620f
          rulesets:
            - id: security-hardened-k8s
              provider: managedk8s
              version: v0.1.0
          startTime: '2027-01-01T03:48:02Z'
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
      - name: diki-report-d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
        namespace: kube-system
    result:
      kind: ConfigMap
      apiVersion: v1
      metadata:
        name: diki-report-d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
        namespace: kube-system
        uid: 986e342a-131a-4f12-a1fa-b3a41fd28d8d
        resourceVersion: '298'
        creationTimestamp: '2027-01-01T03:48:03Z'
        labels:
          app.kubernetes.io/managed-by: diki-functions
          diki.gardener.cloud/scan-uid: d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
        annotations:
          diki.gardener.cloud/report-parts: '1'
          diki.gardener.cloud/report-sha256: e7fc6cd0b239441570d80db192e1740dd35811bd370b6fbb9fd4475e25a21d1d
          diki.gardener.cloud/scan-name: completed
        ownerReferences:
          - apiVersion: diki.gardener.cloud/v1alpha1
            kind: ComplianceScan
            name: completed
            uid: d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
      immutable: true
      binaryData:
        report.json.gz: >-
          H4sIAAAAAAAAA91X227bOBD9FYLPUipfYjt6a9NdtFs0GzRFHzbww0gcWYQpUktSzhqB/30xujiy6xh22hTYhQFDFjln5szdj9zLAnnMh9FwGkaDMBp8jUbxeBZHo4vhbPQXD7iQS/kNrZNG87j+FWaVTr002r2JLoYXEQ94gR4EeODx494VepMZW4DfggwCjnohNSl+V0nlpeYBT80KLSyQBGylsJYsQMMCxXLmmMO0stKvwxysQI0ipLfDKIroIv7jUXse84fcKOQBN2WrnovxZCgEDibJaBJdjjK+CU7CHbwS7vCVcEevhDt+JdzLV8Kd7OBqowl2AaXj8T33laWrJsv4/Gcom/5KZbOzPbYJeKUtguDx/XwT8AxSXxeWko4e7u8feQk+5zH3FrJMpjzgK1AV1SYuLDrHN8GRO1K3l+bBKVDHbx0EA6XMA4qPBSxw74i6EyFj3VOk+wYLwvG2ws18HrygjVSuAsXjKODJ+jM61/ajG8NKo2S6ZgK1RMcaPqylwBI6yKBS/qI25bv7LbPDAsPNORXTmjg6pxpamfE5Sb2VIesoXVB8klrUiX1tjf7DJDzg7wELo+/Q0zOWyqwLys6AN8e3RjTfX7EoFXjK1y9YKplCI9P+oAy+NtpboxRaHvA7tCuZ0vU7Dx6zSjX377yhIXGtwDkqKgUJKorxJuAPIFdoycBHrqGea24pS2YyRpnQeIMiy+Nt0WyT5J4fdMebWmgecCl4zAeXo6sBjEfikge8tGYlBVoe95zaASJV6EFEyvftOF1FF4N6gJLQx/f1JK6NzCQq0RLgAYc0xdKjoMAcsTO+f9zMN1Swz/CfvoT/dMtfTKPxZAzDAbwm/+kL+U87/v1mS93iGUNrSmfa+GcPdz9mta3UoTUkimylRvR95tTx2ed7TLbn9c1mTuxcCpput1FOTVEqJPcEvGpERsk4SZMovBxhFI4TGIZXVyIKZ6M0m00GmFwlI5o6qaqcJ888NqomM4iGSSJCjHAUjgc4DWE6HIdZIsYJJDAcXk5IzuLfFVJLeEfJVLm6ZjNpnb9DrE1zUqe7m+VTrj1u6qbSxaXxZq1/Jz4tu8/NO/apStBq9NhLsp7oc4FsUe7aY/ahPe7hsevWDc+GvaenHhVb2N8gzRk9uxJSZEXlPPX89bbjgxbHpkXAHa6QDOMx/yAXOW3COabLRqPz4Csa7bfgXB3foptK/O3pMyngHuyic9dSaiJyg/7B2OVtDfLEqBUKiUX7tubWLf9u7TwWfDOnND7HvmMz8PUN/B2k2jPwnKm+a+COzuYK77pu935ZJRhqIzBUCA4Pn5dVomR6+OzlPE739C8mUlPpqmjwFFIa/SA1WtdUkDaeJcioFTJv2AKkZqWVK6lwge6HqubGsLTTxlLQh8AP5OLObtMlImWbKdGCN/ZYJgZbmGYr6svbSocndeujmb7j2GGv6/XWJXRde6JZwVZGVQU65nPwDCwyi3V8xZ57P6OQVXG6g7/maLEG1Ibt6r/gu4aOngy9NaI1r3LIjFZr5iDrrGR+XX4X93MNe6vUlnQOK2TQqCDs/0HUx/1ZVy/Pu8VkspopuzECb43dnz0vCDNr9bAcaM4Zn6NtdPgc9I6iA7592vBbq5f9+f5cY3pO+OSo7Hnt8gmi+YfZ+Cw1BbLMmoJ5S6uBYBZL46Q3Vp7TgA536y3Wmkm31bBGHzOfI2t2V7bzx5cuUiAd+v0qmjxR+GJUP+pUSg9SiRSsoKnALDpT2fS8Unrb7d59Fns2TE+3YYU2+en6Z4c6SadeSItpE7m6CnJkuXE/tnzdmK41ScegxrsFn/9X+0jz+RckTx4+DxYAAA==
response:
  status: 200
  body: "cluster,time,provider,ruleset,version,rule,title,severity,status,message,kind,namespace,name,details,file,line,first_seen,signature\r\n68a02bbd-e0e3-41e7-a724-fbd4baba2256,2027-01-01T03:48:03.283Z,managedk8s,security-hardened-k8s,v0.1.0,2000,Each namespace must deny ingress and egress traffic by default.,High,Passed,A policy denies egress traffic by default.,NetworkPolicy,diki-system,default-deny,,,,,unsigned\r\n68a02bbd-e0e3-41e7-a724-fbd4baba2256,2027-01-01T03:48:03.283Z,managedk8s,security-hardened-k8s,v0.1.0,2000,Each namespace must deny ingress and egress traffic by default.,High,Passed,A policy denies ingress traffic by default.,NetworkPolicy,diki-system,default-deny,,,,,unsigned\r\n68a02bbd-e0e3-41e7-a724-fbd4baba2256,2027-01-01T03:48:03.283Z,managedk8s,security-hardened-k8s,v0.1.0,2000,Each namespace must deny ingress and egress traffic by default.,High,Failed,No policy denies egress traffic by default.,,default,,,,,2027-01-01,unsigned\r\n68a02bbd-e0e3-41e7-a724-fbd4baba2256,2027-01-01T03:48:03.283Z,managedk8s,security-hardened-k8s,v0.1.0,2000,Each namespace must deny ingress and egress traffic by default.,High,Failed,No policy denies egress traffic by default.,,kube-node-lease,,,,,2027-01-01,unsigned\r\n68a02bbd-e0e3-41e7-a724-fbd4baba2256,2027-01-01T03:48:03.283Z,managedk8s,security-hardened-k8s,v0.1.0,2000,Each namespace must deny ingress and egress traffic by default.,High,Failed,No policy denies egress traffic by default.,,kube-public,,,,,2027-01-01,unsigned\r\n68a02bbd-e0e3-41e7-a724-fbd4baba2256,2027-01-01T03:48:03.283Z,managedk8s,security-hardened-k8s,v0.1.0,2000,Each namespace must deny ingress and egress traffic by default.,High,Failed,No policy denies egress traffic by default.,,kube-system,,,,,2027-01-01,unsigned\r\n68a02bbd-e0e3-41e7-a724-fbd4baba2256,2027-01-01T03:48:03.283Z,managedk8s,security-hardened-k8s,v0.1.0,2000,Each namespace must deny ingress and egress traffic by default.,High,Failed,No policy denies ingress traffic by default.,,default,,,,,2027-01-01,unsigned\r\n68a02bbd-e0e3-41e7-a724-fbd4baba2256,2027-01-01T03:48:03.283Z,managedk8s,security-hardened-k8s,v0.1.0,2000,Each namespace must deny ingress and egress traffic by default.,High,Failed,No policy denies ingress traffic by default.,,kube-node-lease,,,,,2027-01-01,unsigned\r\n68a02bbd-e0e3-41e7-a724-fbd4baba2256,2027-01-01T03:48:03.283Z,managedk8s,security-hardened-k8s,v0.1.0,2000,Each namespace must deny ingress and egress traffic by default.,High,Failed,No policy denies ingress traffic by default.,,kube-public,,,,,2027-01-01,unsigned\r\n68a02bbd-e0e3-41e7-a724-fbd4baba2256,2027-01-01T03:48:03.283Z,managedk8s,security-hardened-k8s,v0.1.0,2000,Each namespace must deny ingress and egress traffic by default.,High,Failed,No policy denies ingress traffic by default.,,kube-system,,,,,2027-01-01,unsigned\r\n68a02bbd-e0e3-41e7-a724-fbd4baba2256,2027-01-01T03:48:03.283Z,managedk8s,security-hardened-k8s,v0.1.0,2001,Containers must not be able to gain privileges.,High,Passed,No container can gain privileges.,Deployment,diki-system,diki-operator,,,,,unsigned\r\n68a02bbd-e0e3-41e7-a724-fbd4baba2256,2027-01-01T03:48:03.283Z,managedk8s,security-hardened-k8s,v0.1.0,2001,Containers must not be able to gain privileges.,High,Passed,No container can gain privileges.,Job,diki-system,diki-run-d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3,,,,,unsigned\r\n68a02bbd-e0e3-41e7-a724-fbd4baba2256,2027-01-01T03:48:03.283Z,managedk8s,security-hardened-k8s,v0.1.0,2002,StorageClasses must delete volumes that are released.,Medium,Passed,There are no StorageClasses.,,,,,,,,unsigned\r\n68a02bbd-e0e3-41e7-a724-fbd4baba2256,2027-01-01T03:48:03.283Z,managedk8s,security-hardened-k8s,v0.1.0,2003,Pods must use only safe volume types.,Medium,Passed,All volumes have a safe type.,Deployment,diki-system,diki-operator,,,,,unsigned\r\n68a02bbd-e0e3-41e7-a724-fbd4baba2256,2027-01-01T03:48:03.283Z,managedk8s,security-hardened-k8s,v0.1.0,2003,Pods must use only safe volume types.,Medium,Passed,All volumes have a safe type.,Job,diki-system,diki-run-d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3,,,,,unsigned\r\n68a02bbd-e0e3-41e7-a724-fbd4baba2256,2027-01-01T03:48:03.283Z,managedk8s,security-hardened-k8s,v0.1.0,2004,Services must not be of type NodePort.,Medium,Passed,The Service has another type than NodePort.,Service,default,kubernetes,,,,,unsigned\r\n68a02bbd-e0e3-41e7-a724-fbd4baba2256,2027-01-01T03:48:03.283Z,managedk8s,security-hardened-k8s,v0.1.0,2004,Services must not be of type NodePort.,Medium,Passed,The Service has another type than NodePort.,Service,diki-system,diki-operator,,,,,unsigned\r\n68a02bbd-e0e3-41e7-a724-fbd4baba2256,2027-01-01T03:48:03.283Z,managedk8s,security-hardened-k8s,v0.1.0,2005,Images must come from trusted repositories.,High,Failed,No repository is trusted yet: the option allowedImages is not set.,,,,,,,2027-01-01,unsigned\r\n68a02bbd-e0e3-41e7-a724-fbd4baba2256,2027-01-01T03:48:03.283Z,managedk8s,security-hardened-k8s,v0.1.0,2006,Roles must not use wildcards in resources.,Medium,Accepted,,,,,,,,2027-01-01,unsigned\r\n68a02bbd-e0e3-41e7-a724-fbd4baba2256,2027-01-01T03:48:03.283Z,managedk8s,security-hardened-k8s,v0.1.0,2007,Roles must not use wildcards in verbs.,Medium,Accepted,,,,,,,,2027-01-01,unsigned\r\n68a02bbd-e0e3-41e7-a724-fbd4baba2256,2027-01-01T03:48:03.283Z,managedk8s,security-hardened-k8s,v0.1.0,2008,Pods must not use directories of the host.,High,Passed,No volume is a hostPath.,Deployment,diki-system,diki-operator,,,,,unsigned\r\n68a02bbd-e0e3-41e7-a724-fbd4baba2256,2027-01-01T03:48:03.283Z,managedk8s,security-hardened-k8s,v0.1.0,2008,Pods must not use directories of the host.,High,Passed,No volume is a hostPath.,Job,diki-system,diki-run-d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3,,,,,unsigned\r\n"
  logged:
    - report requested
