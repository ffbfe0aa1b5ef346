writes: []
function: reports
time: '2026-12-30T03:44:25.335Z'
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
          uid: ce6a5760-5154-46e2-9548-9a5041a8abd0
          groups:
            - system:serviceaccounts
            - system:serviceaccounts:default
            - system:authenticated
          extra:
            authentication.kubernetes.io/credential-id:
              - JTI=7dbdcc3f-955e-4064-a9f0-cad5e6dece88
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
          uid: ce6a5760-5154-46e2-9548-9a5041a8abd0
          extra:
            authentication.kubernetes.io/credential-id:
              - JTI=7dbdcc3f-955e-4064-a9f0-cad5e6dece88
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
          diki.gardener.cloud/ran-as: d7c59e42-d666-4e04-86a5-8ac0edbed0e6
        creationTimestamp: '2026-12-30T03:44:10Z'
        generation: 1
        name: completed
        resourceVersion: '317'
        uid: d7c59e42-d666-4e04-86a5-8ac0edbed0e6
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
        completionTime: '2026-12-30T03:44:11Z'
        conditions:
          - lastTransitionTime: '2026-12-30T03:44:11Z'
            lastUpdateTime: '2026-12-30T03:44:11Z'
            message: 'The scan completed. Rules: 5 passed, 2 failed, 0 errored, 0 with warnings, 2 accepted, 0 skipped.'
            reason: ComplianceScanCompleted
            status: 'True'
            type: Completed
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
                name: diki-report-d7c59e42-d666-4e04-86a5-8ac0edbed0e6
                namespace: kube-system
            outputName: builtin:configmap
            phase: Completed
        phase: Completed
        report:
          bytes: 4443
          sha256: d10657aa890e9f894a5bfb2b2080d86da6610e077dc3ac579e8bc0dedfbe844b
        rulesets:
          - coverage:
              incompleteRules: 0
            id: security-hardened-k8s
            provider: managedk8s
            results:
              findings:
                high: 11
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
                passed: 5
                skipped: 0
                warning: 0
            version: v0.1.0
        run:
          dikiVersion: v0.28.0
          engine: Builtin
          jobName: diki-run-d7c59e42-d666-4e04-86a5-8ac0edbed0e6
          jobUID: c1ee3430-c0d0-4584-a6af-548ceaf648a8
          rulesets:
            - id: security-hardened-k8s
              provider: managedk8s
              version: v0.1.0
          startTime: '2026-12-30T03:44:10Z'
        summary:
          accepted: 2
          errored: 0
          failed: 2
          passed: 5
          skipped: 0
          warning: 0
  - call: scanned get ConfigMap
    args:
      - name: diki-report-d7c59e42-d666-4e04-86a5-8ac0edbed0e6
        namespace: kube-system
    result:
      kind: ConfigMap
      apiVersion: v1
      metadata:
        name: diki-report-d7c59e42-d666-4e04-86a5-8ac0edbed0e6
        namespace: kube-system
        uid: 632fe2fc-f51c-4479-b704-471492051117
        resourceVersion: '304'
        creationTimestamp: '2026-12-30T03:44:11Z'
        labels:
          app.kubernetes.io/managed-by: diki-functions
          diki.gardener.cloud/scan-uid: d7c59e42-d666-4e04-86a5-8ac0edbed0e6
        annotations:
          diki.gardener.cloud/report-parts: '1'
          diki.gardener.cloud/report-sha256: d10657aa890e9f894a5bfb2b2080d86da6610e077dc3ac579e8bc0dedfbe844b
          diki.gardener.cloud/scan-name: completed
        ownerReferences:
          - apiVersion: diki.gardener.cloud/v1alpha1
            kind: ComplianceScan
            name: completed
            uid: d7c59e42-d666-4e04-86a5-8ac0edbed0e6
      immutable: true
      binaryData:
        report.json.gz: >-
          H4sIAAAAAAAAA91WTY/bNhD9KwTP0laSZdnWLdm0SFokXTRBD134MCZHFmGJVEnKW8Pwfy+oD6/stTd2EBdIsRcvqXnz5j1yhltqRYk0pVEQJX4Y+aPgSzBK4zgNg7vZbPoX9SgXK/EnaiOUpGnzn5/VklmhpPkpuAvvAurREi1wsEDT7dEnbiVTugS7Bwk9inIppEv8thaFFZJ6lKk1aliiC9B1gU1kCRKWyFdTQwyyWgu78XPQHCVy361GQRC4D/Efi9LSlD7lqkDqUVV16SmPk4hzDJPFKAnGo4zuvItwwxvhRjfCHd0IN74R7vhGuMkBrlTSwS6hMjR9pLbW7lOVZXT+PZJN/stk06sV23m0lhqB0/RxvvPoE4g1akduSwWnKQ3Ho1kI8YiPqUcrrdaCo6bpgA712uuILudJatSj632DWPctwQV9eNf0liChHs0EFi6jWYmKehQYw8oidyW1pj1ud/PdzuuI8UkQJzFEIdyS2OSrxCY9saGDj9uzlBryV7L5fYB7LFvDytkuYVE4VlbX6L0wrxHuuLLXYgf67nZzV51hIN3XEpqRwFRZFeiE8GjdhbDxDOPI50mS+DEGsT9NYOxPgQXIF8gDTNxRZkVtrFOmszILE+CzbOKHYTjz42Q68mfTceRPAxaMgyhg0XTh4jT+XaOxyN9uaEprg7pxRxv7GbGhZoRkh+OqPwQ03e527rj3vgzO+IE/XXUf2zXyW71ALdHi4DgNQs8Z2aF87rbJ+257gEfuOxnO2j7I04yxPezPwHLifpsKGJKyNpZwlBsi5FKjMQQkJ9j+tBqyTDCy2BCOGdSFvXPO4xodMZrS92KZu/GaI1u1GY0FW7t+8QuIovG3RGOa0Us/KVKpQjCHJgWa19NY0Mterz1fd1LaT6g7lAfr7mlgNsZi+WJvVS/Ql4qjXyAYPL1f1YtCsNN7Pe7c7V5VYy/rD1XkfN8qm7fK/vDcK2lBSNSmPThSWbJA4joAsYosQUhSabEWBS7RXH5YHsCYl0KyPhthIE+BD9VbCen4vsOqUJvSTbE960Y0VaEGq3S3fE7QDuZXtTiK17X0L2pSr+AfCRsNLrtV7n16XzghTH8rXYska1XUJRpic7AENBKNjb/8SN6PyEVdXi7wlxw1NoBSkcP8d/SQ6OiZ6IPiHb3aIFGy2BADWc+S2E31wvdrib0pin3ROayRQJvCYf8PXI+HLV6vBcPDy6SyplLySXF8UPq45X6DzaTLQ3Jw7V3ZHHWbw+YgDxKd0LYLfma9Go61c03rXPDFrhypNn6G+FDCsteMqRJJplVJrHYTkRONlTLCKi2uaUCnO/kea0OE2WfYoE2JzZG0TzYCRaGekHe0hGmMNGiPb1HyXMIfqhi67q7Skyg4A83dxCAajao1u+4qvekfl8MqjjhMLuewRr347vmnpzpJn54Ljax1rrkFOZJcmSveHKfHSNeahCHQ4D2AzX/UPtL+/QtzKnS6WxEAAA==
response:
  status: 200
  body: "cluster,time,provider,ruleset,version,rule,title,severity,status,message,kind,namespace,name,details,file,line,first_seen,signature\r\nf16ad9f7-1119-4683-9852-80c05020c28b,2026-12-30T03:44:10.998Z,managedk8s,security-hardened-k8s,v0.1.0,2000,Each namespace must deny ingress and egress traffic by default.,High,Failed,No policy denies egress traffic by default.,,default,,,,,2026-12-30,unsigned\r\nf16ad9f7-1119-4683-9852-80c05020c28b,2026-12-30T03:44:10.998Z,managedk8s,security-hardened-k8s,v0.1.0,2000,Each namespace must deny ingress and egress traffic by default.,High,Failed,No policy denies egress traffic by default.,,diki-system,,,,,2026-12-30,unsigned\r\nf16ad9f7-1119-4683-9852-80c05020c28b,2026-12-30T03:44:10.998Z,managedk8s,security-hardened-k8s,v0.1.0,2000,Each namespace must deny ingress and egress traffic by default.,High,Failed,No policy denies egress traffic by default.,,kube-node-lease,,,,,2026-12-30,unsigned\r\nf16ad9f7-1119-4683-9852-80c05020c28b,2026-12-30T03:44:10.998Z,managedk8s,security-hardened-k8s,v0.1.0,2000,Each namespace must deny ingress and egress traffic by default.,High,Failed,No policy denies egress traffic by default.,,kube-public,,,,,2026-12-30,unsigned\r\nf16ad9f7-1119-4683-9852-80c05020c28b,2026-12-30T03:44:10.998Z,managedk8s,security-hardened-k8s,v0.1.0,2000,Each namespace must deny ingress and egress traffic by default.,High,Failed,No policy denies egress traffic by default.,,kube-system,,,,,2026-12-30,unsigned\r\nf16ad9f7-1119-4683-9852-80c05020c28b,2026-12-30T03:44:10.998Z,managedk8s,security-hardened-k8s,v0.1.0,2000,Each namespace must deny ingress and egress traffic by default.,High,Failed,No policy denies ingress traffic by default.,,default,,,,,2026-12-30,unsigned\r\nf16ad9f7-1119-4683-9852-80c05020c28b,2026-12-30T03:44:10.998Z,managedk8s,security-hardened-k8s,v0.1.0,2000,Each namespace must deny ingress and egress traffic by default.,High,Failed,No policy denies ingress traffic by default.,,diki-system,,,,,2026-12-30,unsigned\r\nf16ad9f7-1119-4683-9852-80c05020c28b,2026-12-30T03:44:10.998Z,managedk8s,security-hardened-k8s,v0.1.0,2000,Each namespace must deny ingress and egress traffic by default.,High,Failed,No policy denies ingress traffic by default.,,kube-node-lease,,,,,2026-12-30,unsigned\r\nf16ad9f7-1119-4683-9852-80c05020c28b,2026-12-30T03:44:10.998Z,managedk8s,security-hardened-k8s,v0.1.0,2000,Each namespace must deny ingress and egress traffic by default.,High,Failed,No policy denies ingress traffic by default.,,kube-public,,,,,2026-12-30,unsigned\r\nf16ad9f7-1119-4683-9852-80c05020c28b,2026-12-30T03:44:10.998Z,managedk8s,security-hardened-k8s,v0.1.0,2000,Each namespace must deny ingress and egress traffic by default.,High,Failed,No policy denies ingress traffic by default.,,kube-system,,,,,2026-12-30,unsigned\r\nf16ad9f7-1119-4683-9852-80c05020c28b,2026-12-30T03:44:10.998Z,managedk8s,security-hardened-k8s,v0.1.0,2001,Containers must not be able to gain privileges.,High,Passed,No container can gain privileges.,Deployment,diki-system,diki-operator,,,,,unsigned\r\nf16ad9f7-1119-4683-9852-80c05020c28b,2026-12-30T03:44:10.998Z,managedk8s,security-hardened-k8s,v0.1.0,2001,Containers must not be able to gain privileges.,High,Passed,No container can gain privileges.,Job,diki-system,diki-run-d7c59e42-d666-4e04-86a5-8ac0edbed0e6,,,,,unsigned\r\nf16ad9f7-1119-4683-9852-80c05020c28b,2026-12-30T03:44:10.998Z,managedk8s,security-hardened-k8s,v0.1.0,2002,StorageClasses must delete volumes that are released.,Medium,Passed,There are no StorageClasses.,,,,,,,,unsigned\r\nf16ad9f7-1119-4683-9852-80c05020c28b,2026-12-30T03:44:10.998Z,managedk8s,security-hardened-k8s,v0.1.0,2003,Pods must use only safe volume types.,Medium,Passed,All volumes have a safe type.,Deployment,diki-system,diki-operator,,,,,unsigned\r\nf16ad9f7-1119-4683-9852-80c05020c28b,2026-12-30T03:44:10.998Z,managedk8s,security-hardened-k8s,v0.1.0,2003,Pods must use only safe volume types.,Medium,Passed,All volumes have a safe type.,Job,diki-system,diki-run-d7c59e42-d666-4e04-86a5-8ac0edbed0e6,,,,,unsigned\r\nf16ad9f7-1119-4683-9852-80c05020c28b,2026-12-30T03:44:10.998Z,managedk8s,security-hardened-k8s,v0.1.0,2004,Services must not be of type NodePort.,Medium,Passed,The Service has another type than NodePort.,Service,default,kubernetes,,,,,unsigned\r\nf16ad9f7-1119-4683-9852-80c05020c28b,2026-12-30T03:44:10.998Z,managedk8s,security-hardened-k8s,v0.1.0,2004,Services must not be of type NodePort.,Medium,Passed,The Service has another type than NodePort.,Service,diki-system,diki-operator,,,,,unsigned\r\nf16ad9f7-1119-4683-9852-80c05020c28b,2026-12-30T03:44:10.998Z,managedk8s,security-hardened-k8s,v0.1.0,2005,Images must come from trusted repositories.,High,Failed,No repository is trusted yet: the option allowedImages is not set.,,,,,,,2026-12-30,unsigned\r\nf16ad9f7-1119-4683-9852-80c05020c28b,2026-12-30T03:44:10.998Z,managedk8s,security-hardened-k8s,v0.1.0,2006,Roles must not use wildcards in resources.,Medium,Accepted,,,,,,,,2026-12-30,unsigned\r\nf16ad9f7-1119-4683-9852-80c05020c28b,2026-12-30T03:44:10.998Z,managedk8s,security-hardened-k8s,v0.1.0,2007,Roles must not use wildcards in verbs.,Medium,Accepted,,,,,,,,2026-12-30,unsigned\r\nf16ad9f7-1119-4683-9852-80c05020c28b,2026-12-30T03:44:10.998Z,managedk8s,security-hardened-k8s,v0.1.0,2008,Pods must not use directories of the host.,High,Passed,No volume is a hostPath.,Deployment,diki-system,diki-operator,,,,,unsigned\r\nf16ad9f7-1119-4683-9852-80c05020c28b,2026-12-30T03:44:10.998Z,managedk8s,security-hardened-k8s,v0.1.0,2008,Pods must not use directories of the host.,High,Passed,No volume is a hostPath.,Job,diki-system,diki-run-d7c59e42-d666-4e04-86a5-8ac0edbed0e6,,,,,unsigned\r\n"
  logged:
    - report requested
