writes: []
function: reports
time: '2026-12-30T04:53:25.495Z'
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
          uid: bbec156b-3ef7-4ad2-8c13-bf3f7d0d906e
          groups:
            - system:serviceaccounts
            - system:serviceaccounts:default
            - system:authenticated
          extra:
            authentication.kubernetes.io/credential-id:
              - JTI=a80063ed-39b9-465a-9709-9e2b846acb2d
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
          uid: bbec156b-3ef7-4ad2-8c13-bf3f7d0d906e
          extra:
            authentication.kubernetes.io/credential-id:
              - JTI=a80063ed-39b9-465a-9709-9e2b846acb2d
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
          diki.gardener.cloud/ran-as: cbef61e2-978f-4247-b654-b70b9f34c064
        creationTimestamp: '2026-12-30T04:53:06Z'
        generation: 1
        name: completed
        resourceVersion: '327'
        uid: cbef61e2-978f-4247-b654-b70b9f34c064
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
        completionTime: '2026-12-30T04:53:09Z'
        conditions:
          - lastTransitionTime: '2026-12-30T04:53:09Z'
            lastUpdateTime: '2026-12-30T04:53:09Z'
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
                name: diki-report-cbef61e2-978f-4247-b654-b70b9f34c064
                namespace: kube-system
            outputName: builtin:configmap
            phase: Completed
        phase: Completed
        report:
          bytes: 4720
          sha256: 0beb3359366979914ff27ab4740c5cbd1b26057c2b40eec0bd96675e95b9b509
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
          jobName: diki-run-cbef61e2-978f-4247-b654-b70b9f34c064
          jobUID: cfad1bae-c00f-46ed-b6e5-4fd69c84d3a4
          rulesets:
            - id: security-hardened-k8s
              provider: managedk8s
              version: v0.1.0
          startTime: '2026-12-30T04:53:06Z'
        summary:
          accepted: 2
          errored: 0
          failed: 2
          passed: 6
          skipped: 0
          warning: 0
  - call: scanned get ConfigMap
    args:
      - name: diki-report-cbef61e2-978f-4247-b654-b70b9f34c064
        namespace: kube-system
    result:
      kind: ConfigMap
      apiVersion: v1
      metadata:
        name: diki-report-cbef61e2-978f-4247-b654-b70b9f34c064
        namespace: kube-system
        uid: 6184c66c-61d5-403e-86a5-f9cc5098c032
        resourceVersion: '311'
        creationTimestamp: '2026-12-30T04:53:09Z'
        labels:
          app.kubernetes.io/managed-by: diki-functions
          diki.gardener.cloud/scan-uid: cbef61e2-978f-4247-b654-b70b9f34c064
        annotations:
          diki.gardener.cloud/report-parts: '1'
          diki.gardener.cloud/report-sha256: 0beb3359366979914ff27ab4740c5cbd1b26057c2b40eec0bd96675e95b9b509
          diki.gardener.cloud/scan-name: completed
        ownerReferences:
          - apiVersion: diki.gardener.cloud/v1alpha1
            kind: ComplianceScan
            name: completed
            uid: cbef61e2-978f-4247-b654-b70b9f34c064
      immutable: true
      binaryData:
        report.json.gz: >-
          H4sIAAAAAAAAA91WTXPbNhD9K5g9ky5FUR/mzXHaSdqJ62kyPdSjAwgsRYxAgAVAuRqP/nsH/JAoRXatJEqnHV9kkvve232LXTyBEyVCCnEUT8NRHI6jT1GSTsZpNL+Kk8kfEAAXK/E7Giu0grT5L8xrxZzQyv4QXY2uIgigREc5dRTSp6NP/JNcm5K6HcgoAFRLoTzxm1pIJxQEwPQaDV2iDzC1xCaypIouka/mllhktRFuExbUcFTIQ/80jqLIf4h/OVQOUngstEQIQFcdPfBkGnOOo2k2nkaTcQ7b4FW4owvhxhfCHV8IN7kQ7uRCuNMDXKWVh13SykL6AK42/lOd57D4FmSz70k2P7ti2wBqZZBySB8W2wAkzVD6k7UN4JGKNRov9AkEhxRGk/H1iCZjPoEAKqPXgqOBdCANgvZoouc/KRMCWO+GxbofDz7o/dtmzkRTCCAXKD2jXYkKAqCMYeWQ+/RaAx+etovtNuiE8VmUTBMaj+glhc3+UdisFzZ08+HpWUmN+DPV/DrAPS5bo8q3gKKZ9KqcqTH4zLymcMeZvRQ7qO92u/DZWUaV/1rRZj0wXVYSfSECqJsQlmE+HWEcXs/meZjEySzMppMkzGZRdp2PExZNE9/WTNbW+cp0Vk6zLBknSRaOMrwOkywehTTjcTjP+Ww2oXNMWObjDP5Zo3XI32wghdqiadwx1n1EbKRZodjh6uqbwLf31rd+78ugxw/86bL70D4jv9QZGoUOB+00CH3OyA7lY/eavOteD/DIbVeGZ20f8DQrbQf7I2UF8b9tRRmSsraOcFQbItTSoLWEKk6w/ekMzXPBSLYhHHNaS3flncc1emGQwjuxLPyqLZCtWkbrqKv97Lin1jb+lmhts4bhhlRaCubBlED7MoujZtmXayWUT+QO3aM2q/sGZJ9RFxT6LLqnTW797cJurMMStgvfxufo6yvy7wj8iQp5JPBOf2kFDzjbT8CzDZ+v6gxDpTmGEqnF0++rOpOCnX735Xm8vtLfOZHFbmc0F7idpbdaOSoUGtueIKUdyZD4UUicJksqFKmMWAuJS7RfdWruNGE9G2FUnQI/0YtvsZJ6U/rVvm9E3226QkOdNi91YrCD+VlnR/GmVuGrpvWLnX5Q2Hgw9Zz2l/Zb6Qth+/HkdwVZa1mXaIkrqCPUIDHY+MuPyvsBuajL1xf4U4EGG0ClySH/FRwKHe+F3mveyastEq3khlia9yqJ21Sf+X6usBspd0kXdI2EthQe+3/gejLcdWYtGB4eJp03mZI7zfFem+Pd8wU2k46HFNTvOe0KNC2HK6g6IDpR2y54r3o13O/PDabngl/tylHVJnuI9yVd9jVjukSSG10SZ/zVgBODlbbCaSPOGUCnp/UOa0OE3TFs0KXEFUjauyuhUupH5J0sYRsjLbrjUzTdp/CblkPX/VF6FJIzarjfCsSg1bVh5x2lm/6WPcziSMPs9RrWaLJvzj8/NUl6ei4Msta55hQUSAptv+7ydaf70SQsoQ3ePXXFf3WOtH9/A3JQSBlwEgAA
response:
  status: 200
  body: "cluster,time,provider,ruleset,version,rule,title,severity,status,message,kind,namespace,name,details,file,line,first_seen,signature\r\n6bb4344b-1be9-4b21-abd2-8fd775a8e4cb,2026-12-30T04:53:08.245Z,managedk8s,security-hardened-k8s,v0.1.0,2000,Each namespace must deny ingress and egress traffic by default.,High,Passed,A policy denies egress traffic by default.,NetworkPolicy,diki-system,default-deny,,,,,unsigned\r\n6bb4344b-1be9-4b21-abd2-8fd775a8e4cb,2026-12-30T04:53:08.245Z,managedk8s,security-hardened-k8s,v0.1.0,2000,Each namespace must deny ingress and egress traffic by default.,High,Passed,A policy denies ingress traffic by default.,NetworkPolicy,diki-system,default-deny,,,,,unsigned\r\n6bb4344b-1be9-4b21-abd2-8fd775a8e4cb,2026-12-30T04:53:08.245Z,managedk8s,security-hardened-k8s,v0.1.0,2000,Each namespace must deny ingress and egress traffic by default.,High,Failed,No policy denies egress traffic by default.,,default,,,,,2026-12-30,unsigned\r\n6bb4344b-1be9-4b21-abd2-8fd775a8e4cb,2026-12-30T04:53:08.245Z,managedk8s,security-hardened-k8s,v0.1.0,2000,Each namespace must deny ingress and egress traffic by default.,High,Failed,No policy denies egress traffic by default.,,kube-node-lease,,,,,2026-12-30,unsigned\r\n6bb4344b-1be9-4b21-abd2-8fd775a8e4cb,2026-12-30T04:53:08.245Z,managedk8s,security-hardened-k8s,v0.1.0,2000,Each namespace must deny ingress and egress traffic by default.,High,Failed,No policy denies egress traffic by default.,,kube-public,,,,,2026-12-30,unsigned\r\n6bb4344b-1be9-4b21-abd2-8fd775a8e4cb,2026-12-30T04:53:08.245Z,managedk8s,security-hardened-k8s,v0.1.0,2000,Each namespace must deny ingress and egress traffic by default.,High,Failed,No policy denies egress traffic by default.,,kube-system,,,,,2026-12-30,unsigned\r\n6bb4344b-1be9-4b21-abd2-8fd775a8e4cb,2026-12-30T04:53:08.245Z,managedk8s,security-hardened-k8s,v0.1.0,2000,Each namespace must deny ingress and egress traffic by default.,High,Failed,No policy denies ingress traffic by default.,,default,,,,,2026-12-30,unsigned\r\n6bb4344b-1be9-4b21-abd2-8fd775a8e4cb,2026-12-30T04:53:08.245Z,managedk8s,security-hardened-k8s,v0.1.0,2000,Each namespace must deny ingress and egress traffic by default.,High,Failed,No policy denies ingress traffic by default.,,kube-node-lease,,,,,2026-12-30,unsigned\r\n6bb4344b-1be9-4b21-abd2-8fd775a8e4cb,2026-12-30T04:53:08.245Z,managedk8s,security-hardened-k8s,v0.1.0,2000,Each namespace must deny ingress and egress traffic by default.,High,Failed,No policy denies ingress traffic by default.,,kube-public,,,,,2026-12-30,unsigned\r\n6bb4344b-1be9-4b21-abd2-8fd775a8e4cb,2026-12-30T04:53:08.245Z,managedk8s,security-hardened-k8s,v0.1.0,2000,Each namespace must deny ingress and egress traffic by default.,High,Failed,No policy denies ingress traffic by default.,,kube-system,,,,,2026-12-30,unsigned\r\n6bb4344b-1be9-4b21-abd2-8fd775a8e4cb,2026-12-30T04:53:08.245Z,managedk8s,security-hardened-k8s,v0.1.0,2001,Containers must not be able to gain privileges.,High,Passed,No container can gain privileges.,Deployment,diki-system,diki-operator,,,,,unsigned\r\n6bb4344b-1be9-4b21-abd2-8fd775a8e4cb,2026-12-30T04:53:08.245Z,managedk8s,security-hardened-k8s,v0.1.0,2001,Containers must not be able to gain privileges.,High,Passed,No container can gain privileges.,Job,diki-system,diki-run-cbef61e2-978f-4247-b654-b70b9f34c064,,,,,unsigned\r\n6bb4344b-1be9-4b21-abd2-8fd775a8e4cb,2026-12-30T04:53:08.245Z,managedk8s,security-hardened-k8s,v0.1.0,2002,StorageClasses must delete volumes that are released.,Medium,Passed,There are no StorageClasses.,,,,,,,,unsigned\r\n6bb4344b-1be9-4b21-abd2-8fd775a8e4cb,2026-12-30T04:53:08.245Z,managedk8s,security-hardened-k8s,v0.1.0,2003,Pods must use only safe volume types.,Medium,Passed,All volumes have a safe type.,Deployment,diki-system,diki-operator,,,,,unsigned\r\n6bb4344b-1be9-4b21-abd2-8fd775a8e4cb,2026-12-30T04:53:08.245Z,managedk8s,security-hardened-k8s,v0.1.0,2003,Pods must use only safe volume types.,Medium,Passed,All volumes have a safe type.,Job,diki-system,diki-run-cbef61e2-978f-4247-b654-b70b9f34c064,,,,,unsigned\r\n6bb4344b-1be9-4b21-abd2-8fd775a8e4cb,2026-12-30T04:53:08.245Z,managedk8s,security-hardened-k8s,v0.1.0,2004,Services must not be of type NodePort.,Medium,Passed,The Service has another type than NodePort.,Service,default,kubernetes,,,,,unsigned\r\n6bb4344b-1be9-4b21-abd2-8fd775a8e4cb,2026-12-30T04:53:08.245Z,managedk8s,security-hardened-k8s,v0.1.0,2004,Services must not be of type NodePort.,Medium,Passed,The Service has another type than NodePort.,Service,diki-system,diki-operator,,,,,unsigned\r\n6bb4344b-1be9-4b21-abd2-8fd775a8e4cb,2026-12-30T04:53:08.245Z,managedk8s,security-hardened-k8s,v0.1.0,2005,Images must come from trusted repositories.,High,Failed,No repository is trusted yet: the option allowedImages is not set.,,,,,,,2026-12-30,unsigned\r\n6bb4344b-1be9-4b21-abd2-8fd775a8e4cb,2026-12-30T04:53:08.245Z,managedk8s,security-hardened-k8s,v0.1.0,2006,Roles must not use wildcards in resources.,Medium,Accepted,,,,,,,,2026-12-30,unsigned\r\n6bb4344b-1be9-4b21-abd2-8fd775a8e4cb,2026-12-30T04:53:08.245Z,managedk8s,security-hardened-k8s,v0.1.0,2007,Roles must not use wildcards in verbs.,Medium,Accepted,,,,,,,,2026-12-30,unsigned\r\n6bb4344b-1be9-4b21-abd2-8fd775a8e4cb,2026-12-30T04:53:08.245Z,managedk8s,security-hardened-k8s,v0.1.0,2008,Pods must not use directories of the host.,High,Passed,No volume is a hostPath.,Deployment,diki-system,diki-operator,,,,,unsigned\r\n6bb4344b-1be9-4b21-abd2-8fd775a8e4cb,2026-12-30T04:53:08.245Z,managedk8s,security-hardened-k8s,v0.1.0,2008,Pods must not use directories of the host.,High,Passed,No volume is a hostPath.,Job,diki-system,diki-run-cbef61e2-978f-4247-b654-b70b9f34c064,,,,,unsigned\r\n"
  logged:
    - report requested
