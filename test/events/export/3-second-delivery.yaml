writes:
  - create ConfigMap
  - status outputs
function: export
time: '2026-12-30T03:44:24.500Z'
request:
  headers:
    ce-specversion: '1.0'
    ce-type: cloud.gardener.diki.report.owed
    ce-dikijob: ea7e80c6bd7cab7c
    ce-dikirows: '0'
    ce-source: /diki-functions/report-exporter
    ce-id: 631f6617-b375-4e82-89a2-c366811e271f
    ce-subject: second-delivery
    ce-dikicluster: diki-system/diki
    content-type: application/gzip
    authorization: Bearer token
  body:
    $json:
      time: '2026-12-30T03:44:13.413Z'
      dikiVersion: diki-functions/0.1.0
      metadata:
        diki-functions:
          formatVersion: 1
          engine: Builtin
          coverage:
            rules:
              managedk8s security-hardened-k8s 2000:
                extent: whole
                options: d462dde16b36053f
              managedk8s security-hardened-k8s 2001:
                extent: whole
                options: d462dde16b36053f
              managedk8s security-hardened-k8s 2002:
                extent: whole
                options: d462dde16b36053f
              managedk8s security-hardened-k8s 2003:
                extent: whole
                options: d462dde16b36053f
              managedk8s security-hardened-k8s 2004:
                extent: whole
                options: d462dde16b36053f
              managedk8s security-hardened-k8s 2005:
                extent: whole
                options: d462dde16b36053f
              managedk8s security-hardened-k8s 2006:
                extent: none
                gaps:
                  - turned-off
                options: d462dde16b36053f
              managedk8s security-hardened-k8s 2007:
                extent: none
                gaps:
                  - turned-off
                options: d462dde16b36053f
              managedk8s security-hardened-k8s 2008:
                extent: whole
                options: d462dde16b36053f
            unread: []
          waivers:
            - id: 15391a43d5
              provider: managedk8s
              ruleset: security-hardened-k8s
              version: v0.1.0
              ruleID: '2006'
              field: skip
              accepted:
                '2006':
                  - {}
            - id: d70464a21a
              provider: managedk8s
              ruleset: security-hardened-k8s
              version: v0.1.0
              ruleID: '2007'
              field: skip
              accepted:
                '2007':
                  - {}
          options:
            - provider: managedk8s
              id: security-hardened-k8s
              version: v0.1.0
              ruleOptions:
                - ruleID: '2006'
                  skip:
                    enabled: true
                    id: 15391a43d5
                - ruleID: '2007'
                  skip:
                    enabled: true
                    id: d70464a21a
          scan:
            name: second-delivery
            uid: 631f6617-b375-4e82-89a2-c366811e271f
          cluster:
            id: f16ad9f7-1119-4683-9852-80c05020c28b
          requestedBy: user
          firstSeen:
            since: '2026-12-30'
            rules: {}
      providers:
        - id: managedk8s
          name: Managed Kubernetes
          rulesets:
            - id: security-hardened-k8s
              name: Security Hardened Kubernetes Cluster
              version: v0.1.0
              rules:
                - id: '2000'
                  name: Each namespace must deny ingress and egress traffic by default.
                  severity: High
                  checks:
                    - status: Failed
                      message: No policy denies egress traffic by default.
                      targets:
                        - namespace: default
                        - namespace: diki-system
                        - namespace: kube-node-lease
                        - namespace: kube-public
                        - namespace: kube-system
                    - status: Failed
                      message: No policy denies ingress traffic by default.
                      targets:
                        - namespace: default
                        - namespace: diki-system
                        - namespace: kube-node-lease
                        - namespace: kube-public
                        - namespace: kube-system
                - id: '2001'
                  name: Containers must not be able to gain privileges.
                  severity: High
                  checks:
                    - status: Passed
                      message: No container can gain privileges.
                      targets:
                        - kind: Deployment
                          name: diki-operator
                          namespace: diki-system
                        - kind: Job
                          name: diki-run-631f6617-b375-4e82-89a2-c366811e271f
                          namespace: diki-system
                - id: '2002'
                  name: StorageClasses must delete volumes that are released.
                  severity: Medium
                  checks:
                    - status: Passed
                      message: There are no StorageClasses.
                - id: '2003'
                  name: Pods must use only safe volume types.
                  severity: Medium
                  checks:
                    - status: Passed
                      message: All volumes have a safe type.
                      targets:
                        - kind: Deployment
                          name: diki-operator
                          namespace: diki-system
                        - kind: Job
                          name: diki-run-631f6617-b375-4e82-89a2-c366811e271f
                          namespace: diki-system
                - id: '2004'
                  name: Services must not be of type NodePort.
                  severity: Medium
                  checks:
                    - status: Passed
                      message: The Service has another type than NodePort.
                      targets:
                        - kind: Service
                          name: kubernetes
                          namespace: default
                        - kind: Service
                          name: diki-operator
                          namespace: diki-system
                - id: '2005'
                  name: Images must come from trusted repositories.
                  severity: High
                  checks:
                    - status: Failed
                      message: 'No repository is trusted yet: the option allowedImages is not set.'
                - id: '2006'
                  name: Roles must not use wildcards in resources.
                  severity: Medium
                  checks:
                    - status: Accepted
                      message: ''
                - id: '2007'
                  name: Roles must not use wildcards in verbs.
                  severity: Medium
                  checks:
                    - status: Accepted
                      message: ''
                - id: '2008'
                  name: Pods must not use directories of the host.
                  severity: High
                  checks:
                    - status: Passed
                      message: No volume is a hostPath.
                      targets:
                        - kind: Deployment
                          name: diki-operator
                          namespace: diki-system
                        - kind: Job
                          name: diki-run-631f6617-b375-4e82-89a2-c366811e271f
                          namespace: diki-system
calls:
  - call: host create TokenReview
    args:
      - metadata:
          name: ''
        spec:
          token: (a token)
          audiences:
            - diki.gardener.cloud/scans/ea7e80c6bd7cab7c
    result:
      status:
        authenticated: true
        user:
          username: system:serviceaccount:diki-system:diki-runner
          uid: 8d883129-f098-4abb-96ee-83bf15fce97a
          groups:
            - system:serviceaccounts
            - system:serviceaccounts:diki-system
            - system:authenticated
          extra:
            authentication.kubernetes.io/credential-id:
              - JTI=09a821f7-d7a3-4baf-bbfe-cfa27330e83f
            authentication.kubernetes.io/node-name:
              - stand-in-node
            authentication.kubernetes.io/node-uid:
              - 3da897a4-eeda-4e3d-abd1-82b265bba9f0
            authentication.kubernetes.io/pod-name:
              - diki-deliver-pq4r5
            authentication.kubernetes.io/pod-uid:
              - ba87d7e3-0597-42de-af80-8af46e58da1e
        audiences:
          - diki.gardener.cloud/scans/ea7e80c6bd7cab7c
  - call: host get Pod
    args:
      - name: diki-deliver-pq4r5
        namespace: diki-system
    result:
      kind: Pod
      apiVersion: v1
      metadata:
        name: diki-deliver-pq4r5
        generateName: diki-deliver-
        namespace: diki-system
        uid: ba87d7e3-0597-42de-af80-8af46e58da1e
        resourceVersion: '413'
        generation: 1
        creationTimestamp: '2026-12-30T03:44:24Z'
        labels:
          app.kubernetes.io/managed-by: diki-functions
          batch.kubernetes.io/controller-uid: 25e6330d-31df-4e56-8517-e6f2cbf9a108
          batch.kubernetes.io/job-name: diki-deliver
          controller-uid: 25e6330d-31df-4e56-8517-e6f2cbf9a108
          diki.gardener.cloud/delivery-of: ea7e80c6bd7cab7c
          diki.gardener.cloud/instance: diki
          diki.gardener.cloud/internal: 'true'
          job-name: diki-deliver
        annotations:
          cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
          diki.gardener.cloud/scan-name: diki-deliver
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: sends reports that outputs still lack.'
        ownerReferences:
          - apiVersion: batch/v1
            kind: Job
            name: diki-deliver
            uid: 25e6330d-31df-4e56-8517-e6f2cbf9a108
            controller: true
            blockOwnerDeletion: true
        finalizers:
          - batch.kubernetes.io/job-tracking
      spec:
        volumes:
          - name: backlog
            projected:
              sources:
                - secret:
                    name: diki-deliver-ea7e80c6bd7cab7c
                    items:
                      - key: backlog.json
                        path: backlog.json
                - configMap:
                    name: diki-delivery-631f6617-b375-4e82-89a2-c366811e271f
                    items:
                      - key: report.json.gz
                        path: diki-delivery-631f6617-b375-4e82-89a2-c366811e271f/report.json.gz
                      - key: report.json.sigstore.json
                        path: diki-delivery-631f6617-b375-4e82-89a2-c366811e271f/report.json.sigstore.json
                    optional: true
              defaultMode: 420
          - name: deliveries
            projected:
              sources:
                - serviceAccountToken:
                    audience: diki.gardener.cloud/scans/ea7e80c6bd7cab7c
                    expirationSeconds: 3600
                    path: token
              defaultMode: 420
          - name: kube-api-access-cwpwv
            projected:
              sources:
                - serviceAccountToken:
                    expirationSeconds: 3607
                    path: token
                - configMap:
                    name: kube-root-ca.crt
                    items:
                      - key: ca.crt
                        path: ca.crt
                - downwardAPI:
                    items:
                      - path: namespace
                        fieldRef:
                          apiVersion: v1
                          fieldPath: metadata.namespace
              defaultMode: 420
        containers:
          - name: report-exporter
            image: diki-functions
            args:
              - export
              - '--backlog=/backlog'
              - '--url=http://diki-export.diki-system.svc'
              - '--token=/deliveries/token'
              - '--receipt=/dev/termination-log'
            resources:
              limits:
                memory: 2Gi
              requests:
                cpu: 100m
                memory: 192Mi
            volumeMounts:
              - name: backlog
                readOnly: true
                mountPath: /backlog
              - name: deliveries
                readOnly: true
                mountPath: /deliveries
              - name: kube-api-access-cwpwv
                readOnly: true
                mountPath: /var/run/secrets/kubernetes.io/serviceaccount
            terminationMessagePath: /dev/termination-log
            terminationMessagePolicy: FallbackToLogsOnError
            imagePullPolicy: IfNotPresent
            securityContext:
              capabilities:
                drop:
                  - ALL
              runAsUser: 65532
              runAsGroup: 65532
              runAsNonRoot: true
              readOnlyRootFilesystem: true
              allowPrivilegeEscalation: false
              seccompProfile:
                type: RuntimeDefault
        restartPolicy: Never
        terminationGracePeriodSeconds: 15
        dnsPolicy: ClusterFirst
        serviceAccountName: diki-runner
        serviceAccount: diki-runner
        automountServiceAccountToken: true
        nodeName: stand-in-node
        securityContext:
          fsGroup: 65532
        schedulerName: default-scheduler
        tolerations:
          - key: node.kubernetes.io/not-ready
            operator: Exists
            effect: NoExecute
            tolerationSeconds: 300
          - key: node.kubernetes.io/unreachable
            operator: Exists
            effect: NoExecute
            tolerationSeconds: 300
        priority: 0
        enableServiceLinks: false
        preemptionPolicy: PreemptLowerPriority
      status:
        phase: Running
        conditions:
          - type: PodScheduled
            status: 'True'
            lastProbeTime: null
            lastTransitionTime: '2026-12-30T03:44:24Z'
          - type: Ready
            status: 'True'
            lastProbeTime: null
            lastTransitionTime: '2026-12-30T03:44:24Z'
        podIP: 127.157.216.155
        podIPs:
          - ip: 127.157.216.155
        startTime: '2026-12-30T03:44:24Z'
        containerStatuses:
          - name: report-exporter
            state:
              running:
                startedAt: '2026-12-30T03:44:24Z'
            lastState: {}
            ready: true
            restartCount: 0
            image: diki-functions
            imageID: diki-functions@sha256:9b601d13fa2eb38178e43c2a0f15e37fccb5c63a119e54325981e703121324af
        qosClass: Burstable
  - call: host get Secret
    args:
      - name: diki-deliver-ea7e80c6bd7cab7c
        namespace: diki-system
    result:
      kind: Secret
      apiVersion: v1
      metadata:
        name: diki-deliver-ea7e80c6bd7cab7c
        namespace: diki-system
        uid: 5c724777-2079-46d6-a260-ffa8ffd77324
        resourceVersion: '405'
        creationTimestamp: '2026-12-30T03:44:24Z'
        labels:
          app.kubernetes.io/managed-by: diki-functions
          diki.gardener.cloud/delivery-of: ea7e80c6bd7cab7c
          diki.gardener.cloud/instance: diki
          diki.gardener.cloud/internal: 'true'
        annotations:
          diki.gardener.cloud/scan-name: diki-deliver
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: sends reports that outputs still lack.'
        ownerReferences:
          - apiVersion: batch/v1
            kind: Job
            name: diki-deliver
            uid: 25e6330d-31df-4e56-8517-e6f2cbf9a108
      immutable: true
      data:
        backlog.json: >-
          eyJpZCI6ImVhN2U4MGM2YmQ3Y2FiN2MiLCJyZWNvcmRzIjpbeyJzY2FuIjp7Im5hbWUiOiJzZWNvbmQtZGVsaXZlcnkiLCJ1aWQiOiI2MzFmNjYxNy1iMzc1LTRlODItODlhMi1jMzY2ODExZTI3MWYifSwic2hhMjU2IjoiM2MwMjBmYmM5OTI3OTRmYzRhNmY2ZTNlYmZlMWRjOTY1YjA1Y2M1NTM2Mzk0Njk0MWM4ZjUwZWQ1Y2I3NGY4YiIsInBhcnRzIjoxLCJzaW5jZSI6MTc5ODYwMjI1MzcxMCwicm93cyI6W3sib3V0cHV0IjoibGF0ZSIsInN0YXRlIjoiUGVuZGluZyIsImlzUmVhZGFibGUiOnRydWUsImF0dGVtcHRzIjoxLCJuZXh0VHJ5IjoxNzk4NjAyMjY0MDAzLCJyZWFzb24iOiJSZWplY3RlZCJ9LHsib3V0cHV0IjoiYnVpbHRpbjpjb25maWdtYXAiLCJzdGF0ZSI6IkRlbGl2ZXJlZCIsImF0dGVtcHRzIjoxfV0sImxhc3RKb2IiOiJzY2FuIn1dLCJvdXRwdXRzIjpbImxhdGUiXSwiaW5zdGFsbCI6ImRpa2ktc3lzdGVtL2Rpa2kiLCJmYWxsYmFja05hbWVzcGFjZSI6Imt1YmUtc3lzdGVtIiwic3BhcmVOYW1lc3BhY2UiOiJkaWtpLXN5c3RlbSIsImRlYWRsaW5lU2Vjb25kcyI6NjAwfQ==
        deliveries.json: >-
          W3sibmFtZSI6ImxhdGUiLCJvcHRpb25hbCI6ZmFsc2UsIm91dHB1dCI6eyJjb25maWdNYXAiOnsibmFtZVByZWZpeCI6ImNvbXBsaWFuY2Utc2Nhbi1yZXBvcnQtIiwibmFtZXNwYWNlIjoibGF0ZSJ9fSwidGltZW91dFNlY29uZHMiOjYwLCJzZW5kZXIiOnsibmFtZSI6ImRpa2ktc2VuZGVyIiwibmFtZXNwYWNlIjoiZGlraS1zeXN0ZW0ifX1d
      type: Opaque
  - call: host get ConfigMap
    args:
      - name: diki-delivery-631f6617-b375-4e82-89a2-c366811e271f
        namespace: diki-system
    result:
      kind: ConfigMap
      apiVersion: v1
      metadata:
        name: diki-delivery-631f6617-b375-4e82-89a2-c366811e271f
        namespace: diki-system
        uid: 9a8a4944-1f00-4654-a4be-fd335169d7dd
        resourceVersion: '389'
        creationTimestamp: '2026-12-30T03:44:13Z'
        labels:
          app.kubernetes.io/managed-by: diki-functions
          diki.gardener.cloud/delivery-of: 631f6617-b375-4e82-89a2-c366811e271f
          diki.gardener.cloud/instance: diki
          diki.gardener.cloud/internal: 'true'
        annotations:
          diki.gardener.cloud/scan-name: second-delivery
          diki.gardener.cloud/signals:
            $json:
              events:
                - type: cloud.gardener.diki.run.changed
                  subject:
                    name: second-delivery
                    uid: 631f6617-b375-4e82-89a2-c366811e271f
              dueAt: 1798602264003
              samples:
                - metric: reports_owed
                  labels:
                    output: late
                  value: 1
          diki.gardener.cloud/state:
            $json:
              scan:
                name: second-delivery
                uid: 631f6617-b375-4e82-89a2-c366811e271f
              sha256: 3c020fbc992794fc4a6f6e3ebfe1dc965b05cc55363946941c8f50ed5cb74f8b
              parts: 1
              since: 1798602253710
              rows:
                - output: late
                  state: Pending
                  isReadable: true
                  attempts: 1
                  nextTry: 1798602264003
                  reason: Rejected
                - output: builtin:configmap
                  state: Delivered
                  attempts: 1
              lastJob: scan
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: a report, and the outputs that still lack it. Deleting it gives those up.'
      immutable: true
      binaryData:
        report.json.gz: >-
          H4sIAAAAAAAAA91W247bNhD9FWKepa1ulr16y6VF0iLpogn60IUfaHJkEZZIlaS8NQz/e0FdvLLX3tpFXCCFX2SSc+bMmeEMt2BFhZBBFESpH0Z+HHwN4ixJsjC+S8L4D/CAi5X4HbURSkLW/vPzRjIrlDQ/BHfhXQAeVGgpp5ZCtj064lZypStq9yChByiXQjrHbxtRWiHBA6bWqOkSnYFuSmwtKyrpEvlqZohB1mhhN35BNUeJ3HerURAE7iD+ZVFayOCpUCWCB6ru3QNP0ohzDNNFnAaTOIeddxFueCPc6Ea48Y1wkxvhTm6Emx7gSiUd7JLWBrJHsI12R1Wew/xbOJv+l85mVyu286CRGimH7HG+8+CJijVqR24LgkMG4SS+D2kS8wl4UGu1Fhw1ZCM64HXXEZ3Pk9TAg/W+QayHluCMPr5ve0uQgge5wNJ5NCtRgweUMawtchdSl7TH7W6+23k9MT4NkjShUUhvSWz6j8SmA7FxBh+3Zym15K9k8+sI91i2lpVLu6SL0rGyukHvRfJa4Y4je812pO9uN3fRGUalOy1pOxIMMiW5z7F0JbMBD5rWMI3DPE3Dqb+IpxM/wVnkz+5p5LM4TWdhiNE0bAualY2xTp8+oXmYUn6fT/0wDO/9JJ3F/v1sEvmzgAWTIApYNFs4O41/Nmgs8rcbyKAxqNscaWO/ILYEjZDscGgNpQDZdrdzRT9kZ1TpB1nqY/zUrZFfmgVqiRZHRTUyPZfOHuVLv00+9NsjPPKul+Fs8kd+2mG2h/2RsoK4b1NThqRqjCUc5YYIudRoDKGSE+w+raZ5LhhZbAjHnDalvXP5xzU6YpDBB7Es3JAtkK06j8ZS27iu8RMVrjjcEDemHcDwWZFalYI5NCnQvO7GUr0c9NrzdSXWHQFXmgfr7oFgNsZi9WJv1SzQl4qjXyI1eHq/bhalYKf3Bty5270qxkHW7yrI+b5hti+WffG8U9JSIVGbrnCksmSBxPUBYhVZUiFJrcValLhEc3mxPFBjXgrJBm+EUXkKfKzeSkjH9z3WpdpUbpbtWbeiqRo1tUr3y+cE7WF+Vosje91I/6Im9Qr+kbDR6LJb5V6p70onhBluZYkWyVqVTYWG2IJaQjUSjW1++ZG8n5CLprpc4K8FamwBpSKH/u/gkGj8TPRB8Z5eY5AoWW6IofnAkthN/SLv1xJ7U5b7oAu6RkI7Fw77f5D1ZNzi9VowPLxMKm8jJZ8Vxwelj1vuv0gz6f2Qgrr2rmyBuvNhCyoPHJ3Qtjd+Zr0aj7VzTeuc8cVZOVJt8gzxsaLLQTOmKiS5VhWx2k1ETjTWygirtLimAZ3u5HusDRFm72GDNiO2QNI93AgtS/WEvKclTJtIg/b4FqXPIfymynHW3VV6EiVnVHM3MYhGoxrNrrtKb4Yn5jiKIw7TyzmsUS++uf/ZqU4yuOdCI+sy196CAkmhzBVvjtNjpG9NwhDa4j1QW3yvfaT7/Q3R+oT4YREAAA==
  - call: scanned get ComplianceScan
    args:
      - name: second-delivery
    result:
      apiVersion: diki.gardener.cloud/v1alpha1
      kind: ComplianceScan
      metadata:
        annotations:
          diki.gardener.cloud/ran-as: 631f6617-b375-4e82-89a2-c366811e271f
        creationTimestamp: '2026-12-30T03:44:12Z'
        generation: 1
        name: second-delivery
        resourceVersion: '400'
        uid: 631f6617-b375-4e82-89a2-c366811e271f
      spec:
        outputs:
          - name: late
            optional: false
        rulesets:
          - id: security-hardened-k8s
            options:
              rules:
                configMapRef:
                  name: short
                  namespace: default
              useDefaults: false
      status:
        completionTime: '2026-12-30T03:44:14Z'
        conditions:
          - lastTransitionTime: '2026-12-30T03:44:12Z'
            lastUpdateTime: '2026-12-30T03:44:14Z'
            message: >-
              Output late failed: the namespace late does not exist. Create it, or name another. The report is kept in ConfigMaps (see builtin:configmap in
              status.outputs).
            reason: OutputFailed
            status: 'False'
            type: Completed
          - lastTransitionTime: '2026-12-30T03:44:14Z'
            lastUpdateTime: '2026-12-30T03:44:14Z'
            message: >-
              Output late failed: the namespace late does not exist. Create it, or name another. The report is kept in ConfigMaps (see builtin:configmap in
              status.outputs).
            reason: OutputFailed
            status: 'True'
            type: Failed
        notifications: {}
        outcomes:
          accepted: 2
          errored: 0
          failed: 2
          passed: 5
          skipped: 0
          warning: 0
        outputs:
          - message: the namespace late does not exist. Create it, or name another.
            outputName: late
            phase: Failed
          - details:
              configMapRef:
                name: diki-report-631f6617-b375-4e82-89a2-c366811e271f
                namespace: kube-system
            optional: true
            outputName: builtin:configmap
            phase: Completed
        owed:
          nextTryTime: '2026-12-30T03:44:24Z'
          outputs:
            - late
          until: '2027-01-06T03:44:13Z'
        phase: Failed
        report:
          bytes: 4449
          sha256: 3c020fbc992794fc4a6f6e3ebfe1dc965b05cc55363946941c8f50ed5cb74f8b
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
          jobName: diki-run-631f6617-b375-4e82-89a2-c366811e271f
          jobUID: 12bac635-86a9-4c6d-b4b7-1abe3f5d1a0a
          rulesets:
            - id: security-hardened-k8s
              provider: managedk8s
              version: v0.1.0
          startTime: '2026-12-30T03:44:12Z'
        summary:
          accepted: 2
          errored: 0
          failed: 2
          passed: 5
          skipped: 0
          warning: 0
  - call: scanned create ConfigMap
    args:
      - metadata:
          name: compliance-scan-report-631f6617-b375-4e82-89a2-c366811e271f
          namespace: late
          labels:
            app.kubernetes.io/managed-by: diki-functions
            diki.gardener.cloud/scan-uid: 631f6617-b375-4e82-89a2-c366811e271f
          annotations:
            diki.gardener.cloud/scan-name: second-delivery
            diki.gardener.cloud/report-sha256: 3c020fbc992794fc4a6f6e3ebfe1dc965b05cc55363946941c8f50ed5cb74f8b
            diki.gardener.cloud/report-parts: '1'
          ownerReferences:
            - apiVersion: diki.gardener.cloud/v1alpha1
              kind: ComplianceScan
              name: second-delivery
              uid: 631f6617-b375-4e82-89a2-c366811e271f
        immutable: true
        binaryData:
          report.json.gz: (4449 characters)
  - call: scanned get ComplianceScan
    args:
      - name: second-delivery
    result:
      apiVersion: diki.gardener.cloud/v1alpha1
      kind: ComplianceScan
      metadata:
        annotations:
          diki.gardener.cloud/ran-as: 631f6617-b375-4e82-89a2-c366811e271f
        creationTimestamp: '2026-12-30T03:44:12Z'
        generation: 1
        name: second-delivery
        resourceVersion: '400'
        uid: 631f6617-b375-4e82-89a2-c366811e271f
      spec:
        outputs:
          - name: late
            optional: false
        rulesets:
          - id: security-hardened-k8s
            options:
              rules:
                configMapRef:
                  name: short
                  namespace: default
              useDefaults: false
      status:
        completionTime: '2026-12-30T03:44:14Z'
        conditions:
          - lastTransitionTime: '2026-12-30T03:44:12Z'
            lastUpdateTime: '2026-12-30T03:44:14Z'
            message: >-
              Output late failed: the namespace late does not exist. Create it, or name another. The report is kept in ConfigMaps (see builtin:configmap in
              status.outputs).
            reason: OutputFailed
            status: 'False'
            type: Completed
          - lastTransitionTime: '2026-12-30T03:44:14Z'
            lastUpdateTime: '2026-12-30T03:44:14Z'
            message: >-
              Output late failed: the namespace late does not exist. Create it, or name another. The report is kept in ConfigMaps (see builtin:configmap in
              status.outputs).
            reason: OutputFailed
            status: 'True'
            type: Failed
        notifications: {}
        outcomes:
          accepted: 2
          errored: 0
          failed: 2
          passed: 5
          skipped: 0
          warning: 0
        outputs:
          - message: the namespace late does not exist. Create it, or name another.
            outputName: late
            phase: Failed
          - details:
              configMapRef:
                name: diki-report-631f6617-b375-4e82-89a2-c366811e271f
                namespace: kube-system
            optional: true
            outputName: builtin:configmap
            phase: Completed
        owed:
          nextTryTime: '2026-12-30T03:44:24Z'
          outputs:
            - late
          until: '2027-01-06T03:44:13Z'
        phase: Failed
        report:
          bytes: 4449
          sha256: 3c020fbc992794fc4a6f6e3ebfe1dc965b05cc55363946941c8f50ed5cb74f8b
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
          jobName: diki-run-631f6617-b375-4e82-89a2-c366811e271f
          jobUID: 12bac635-86a9-4c6d-b4b7-1abe3f5d1a0a
          rulesets:
            - id: security-hardened-k8s
              provider: managedk8s
              version: v0.1.0
          startTime: '2026-12-30T03:44:12Z'
        summary:
          accepted: 2
          errored: 0
          failed: 2
          passed: 5
          skipped: 0
          warning: 0
  - call: scanned patch ComplianceScan
    args:
      - name: second-delivery
      - metadata:
          resourceVersion: '400'
        status:
          outputs:
            - outputName: late
              phase: Completed
              details:
                configMapRef:
                  name: compliance-scan-report-631f6617-b375-4e82-89a2-c366811e271f
                  namespace: late
            - details:
                configMapRef:
                  name: diki-report-631f6617-b375-4e82-89a2-c366811e271f
                  namespace: kube-system
              optional: true
              outputName: builtin:configmap
              phase: Completed
      - status
response:
  status: 202
  body:
    $json:
      631f6617-b375-4e82-89a2-c366811e271f: 0-
  logged:
    - output completed
