writes:
  - create ConfigMap
  - patch ConfigMap
function: export
time: '2027-01-01T01:55:45.685Z'
request:
  headers:
    ce-specversion: '1.0'
    ce-type: cloud.gardener.diki.report.owed
    ce-dikijob: f1d3a7b28d7b853e
    ce-dikirows: '0'
    ce-source: /diki-functions/report-exporter
    ce-id: 5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
    ce-subject: second-delivery
    ce-dikicluster: diki-system/diki
    content-type: application/gzip
    authorization: Bearer token
  body:
    $json:
      time: '2027-01-01T01:55:35.077Z'
      dikiVersion: diki-functions/0.2.0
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
          facts:
            lists:
              - - path: traffic
                  value: egress
                - path: traffic
                  value: ingress
              - - path: traffic
                  value: egress
              - - path: traffic
                  value: ingress
              - - path: allowedImages
              - - path: ''
                  degree: 1
                  isVague: true
            rules:
              managedk8s security-hardened-k8s 2000:
                usual: 0
                byMessage:
                  No policy denies egress traffic by default.: 1
                  No policy denies ingress traffic by default.: 2
              managedk8s security-hardened-k8s 2005:
                usual: 3
              managedk8s security-hardened-k8s 2006:
                usual: 4
              managedk8s security-hardened-k8s 2007:
                usual: 4
          listedKinds:
            - CronJob
            - DaemonSet
            - Deployment
            - Job
            - Pod
            - PodTemplate
            - ReplicaSet
            - ReplicationController
            - Service
            - StatefulSet
            - StorageClass
          labels: {}
          waivers:
            - name: skip of rule 2006
              by: options
              rules:
                - security-hardened-k8s/2006
              id: 15391a43d5
              provider: managedk8s
              ruleset: security-hardened-k8s
              version: v0.1.0
              ruleID: '2006'
              field: skip
              accepted:
                security-hardened-k8s/2006:
                  - {}
            - name: skip of rule 2007
              by: options
              rules:
                - security-hardened-k8s/2007
              id: d70464a21a
              provider: managedk8s
              ruleset: security-hardened-k8s
              version: v0.1.0
              ruleID: '2007'
              field: skip
              accepted:
                security-hardened-k8s/2007:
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
            uid: 5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
          cluster:
            id: 46bcb5f6-b462-4dbb-8248-bcd6528b1994
          requestedBy: user
          firstSeen:
            since: '2027-01-01'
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
                    - status: Passed
                      message: A policy denies egress traffic by default.
                      targets:
                        - kind: NetworkPolicy
                          name: default-deny
                          namespace: diki-system
                    - status: Passed
                      message: A policy denies ingress traffic by default.
                      targets:
                        - kind: NetworkPolicy
                          name: default-deny
                          namespace: diki-system
                    - status: Failed
                      message: No policy denies egress traffic by default.
                      targets:
                        - namespace: default
                        - namespace: kube-node-lease
                        - namespace: kube-public
                        - namespace: kube-system
                    - status: Failed
                      message: No policy denies ingress traffic by default.
                      targets:
                        - namespace: default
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
                          name: diki-run-5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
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
                          name: diki-run-5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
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
                          name: diki-run-5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
                          namespace: diki-system
calls:
  - call: host create TokenReview
    args:
      - metadata:
          name: ''
        spec:
          token: (a token)
          audiences:
            - diki.gardener.cloud/scans/f1d3a7b28d7b853e
    result:
      status:
        authenticated: true
        user:
          username: system:serviceaccount:diki-system:diki-runner
          uid: 8158782e-3b07-44c5-80b1-f42227c4de26
          groups:
            - system:serviceaccounts
            - system:serviceaccounts:diki-system
            - system:authenticated
          extra:
            authentication.kubernetes.io/credential-id:
              - JTI=5c1786f1-e8de-4b91-b1fc-9a595c3f2eaf
            authentication.kubernetes.io/node-name:
              - stand-in-node
            authentication.kubernetes.io/node-uid:
              - 63887a82-cf39-4b52-9f08-e1a8a948852b
            authentication.kubernetes.io/pod-name:
              - diki-deliver-b8cqx
            authentication.kubernetes.io/pod-uid:
              - dce4bb0d-b124-4c9c-8472-2f263f7fc744
        audiences:
          - diki.gardener.cloud/scans/f1d3a7b28d7b853e
  - call: host get Pod
    args:
      - name: diki-deliver-b8cqx
        namespace: diki-system
    result:
      kind: Pod
      apiVersion: v1
      metadata:
        name: diki-deliver-b8cqx
        generateName: diki-deliver-
        namespace: diki-system
        uid: dce4bb0d-b124-4c9c-8472-2f263f7fc744
        resourceVersion: '412'
        generation: 1
        creationTimestamp: '2027-01-01T01:55:45Z'
        labels:
          app.kubernetes.io/managed-by: diki-functions
          batch.kubernetes.io/controller-uid: 3cfe2eb3-b0de-466b-a467-8153ad183b1f
          batch.kubernetes.io/job-name: diki-deliver
          controller-uid: 3cfe2eb3-b0de-466b-a467-8153ad183b1f
          diki.gardener.cloud/delivery-of: f1d3a7b28d7b853e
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
            uid: 3cfe2eb3-b0de-466b-a467-8153ad183b1f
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
                    name: diki-deliver-f1d3a7b28d7b853e
                    items:
                      - key: backlog.json
                        path: backlog.json
                      - key: host-kubeconfig
                        path: host-kubeconfig
                - configMap:
                    name: diki-delivery-5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
                    items:
                      - key: report.json.gz
                        path: diki-delivery-5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6/report.json.gz
                      - key: report.json.sigstore.json
                        path: diki-delivery-5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6/report.json.sigstore.json
                    optional: true
              defaultMode: 420
          - name: deliveries
            projected:
              sources:
                - serviceAccountToken:
                    audience: diki.gardener.cloud/scans/f1d3a7b28d7b853e
                    expirationSeconds: 3600
                    path: token
              defaultMode: 420
          - name: kube-api-access-wsqn7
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
              - name: kube-api-access-wsqn7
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
            lastTransitionTime: '2027-01-01T01:55:45Z'
          - type: Ready
            status: 'True'
            lastProbeTime: null
            lastTransitionTime: '2027-01-01T01:55:45Z'
        podIP: 127.28.42.48
        podIPs:
          - ip: 127.28.42.48
        startTime: '2027-01-01T01:55:45Z'
        containerStatuses:
          - name: report-exporter
            state:
              running:
                startedAt: '2027-01-01T01:55:45Z'
            lastState: {}
            ready: true
            restartCount: 0
            image: diki-functions
            imageID: diki-functions@sha256:9b601d13fa2eb38178e43c2a0f15e37fccb5c63a119e54325981e703121324af
        qosClass: Burstable
  - call: host get Secret
    args:
      - name: diki-deliver-f1d3a7b28d7b853e
        namespace: diki-system
    result:
      kind: Secret
      apiVersion: v1
      metadata:
        name: diki-deliver-f1d3a7b28d7b853e
        namespace: diki-system
        uid: e0aae494-90fe-4eb6-aff1-7f71bc123eed
        resourceVersion: '404'
        creationTimestamp: '2027-01-01T01:55:45Z'
        labels:
          app.kubernetes.io/managed-by: diki-functions
          diki.gardener.cloud/delivery-of: f1d3a7b28d7b853e
          diki.gardener.cloud/instance: diki
          diki.gardener.cloud/internal: 'true'
        annotations:
          diki.gardener.cloud/scan-name: diki-deliver
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: sends reports that outputs still lack.'
        ownerReferences:
          - apiVersion: batch/v1
            kind: Job
            name: diki-deliver
            uid: 3cfe2eb3-b0de-466b-a467-8153ad183b1f
      immutable: true
      data:
        backlog.json: >-
          eyJpZCI6ImYxZDNhN2IyOGQ3Yjg1M2UiLCJyZWNvcmRzIjpbeyJzY2FuIjp7Im5hbWUiOiJzZWNvbmQtZGVsaXZlcnkiLCJ1aWQiOiI1ZmZhM2QyNy0wYWE4LTQ3YTEtODNkMy1jYzM4NDdhZDQzYTYifSwic2hhMjU2IjoiOGQxYzAzN2VkMTNiYjQwNzEzODY1MTg0M2VlMmRhNzY3MTNlZWMxYjc4ZDliNjJjYjJmN2Q5NDdkNzZiMzgzNiIsInBhcnRzIjoxLCJzaW5jZSI6MTc5ODc2ODUzNTI1OCwicm93cyI6W3sib3V0cHV0IjoibGF0ZSIsInN0YXRlIjoiUGVuZGluZyIsImlzUmVhZGFibGUiOnRydWUsImF0dGVtcHRzIjoxLCJvdXRjb21lIjp7Im91dHB1dCI6ImxhdGUiLCJyZXN1bHQiOiJSZWplY3RlZCIsIm1lc3NhZ2UiOiJ0aGUgbmFtZXNwYWNlIGxhdGUgZG9lcyBub3QgZXhpc3QuIENyZWF0ZSBpdCwgb3IgbmFtZSBhbm90aGVyLiJ9LCJuZXh0VHJ5IjoxNzk4NzY4NTQ1NDI3LCJyZWFzb24iOiJSZWplY3RlZCJ9LHsib3V0cHV0IjoiYnVpbHRpbjpjb25maWdtYXAiLCJzdGF0ZSI6IkRlbGl2ZXJlZCIsImlzRXh0cmEiOnRydWUsImF0dGVtcHRzIjoxLCJvdXRjb21lIjp7Im91dHB1dCI6ImJ1aWx0aW46Y29uZmlnbWFwIiwicmVzdWx0IjoiRGVsaXZlcmVkIiwiZGV0YWlscyI6eyJjb25maWdNYXBSZWYiOnsibmFtZSI6ImRpa2ktcmVwb3J0LTVmZmEzZDI3LTBhYTgtNDdhMS04M2QzLWNjMzg0N2FkNDNhNiIsIm5hbWVzcGFjZSI6Imt1YmUtc3lzdGVtIn19fX1dLCJsYXN0Sm9iIjoic2NhbiJ9XSwib3V0cHV0cyI6WyJsYXRlIl0sImluc3RhbGwiOiJkaWtpLXN5c3RlbS9kaWtpIiwiZmFsbGJhY2tOYW1lc3BhY2UiOiJrdWJlLXN5c3RlbSIsInNwYXJlTmFtZXNwYWNlIjoiZGlraS1zeXN0ZW0iLCJkZWFkbGluZVNlY29uZHMiOjYwMH0=
        deliveries.json: >-
          W3sibmFtZSI6ImxhdGUiLCJvcHRpb25hbCI6ZmFsc2UsIm91dHB1dCI6eyJjb25maWdNYXAiOnsibmFtZVByZWZpeCI6ImNvbXBsaWFuY2Utc2Nhbi1yZXBvcnQtIiwibmFtZXNwYWNlIjoibGF0ZSJ9fSwidGltZW91dFNlY29uZHMiOjYwLCJzZW5kZXIiOnsibmFtZSI6ImRpa2ktc2VuZGVyIiwibmFtZXNwYWNlIjoiZGlraS1zeXN0ZW0ifX1d
        host-kubeconfig: >-
          YXBpVmVyc2lvbjogdjEKa2luZDogQ29uZmlnCmN1cnJlbnQtY29udGV4dDogZGVmYXVsdApjb250ZXh0czoKICAtIG5hbWU6IGRlZmF1bHQKICAgIGNvbnRleHQ6CiAgICAgIGNsdXN0ZXI6IGRlZmF1bHQKICAgICAgdXNlcjogZGVmYXVsdApjbHVzdGVyczoKICAtIG5hbWU6IGRlZmF1bHQKICAgIGNsdXN0ZXI6CiAgICAgIHNlcnZlcjogaHR0cHM6Ly9rdWJlcm5ldGVzLmRlZmF1bHQuc3ZjCiAgICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eTogL3Zhci9ydW4vc2VjcmV0cy9rdWJlcm5ldGVzLmlvL3NlcnZpY2VhY2NvdW50L2NhLmNydAp1c2VyczoKICAtIG5hbWU6IGRlZmF1bHQKICAgIHVzZXI6CiAgICAgIHRva2VuRmlsZTogL3Zhci9ydW4vc2VjcmV0cy9rdWJlcm5ldGVzLmlvL3NlcnZpY2VhY2NvdW50L3Rva2VuCg==
      type: Opaque
  - call: host get ConfigMap
    args:
      - name: diki-delivery-5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
        namespace: diki-system
    result:
      kind: ConfigMap
      apiVersion: v1
      metadata:
        name: diki-delivery-5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
        namespace: diki-system
        uid: 8c9523a4-9e60-476a-ac30-82cf6cc970cc
        resourceVersion: '384'
        creationTimestamp: '2027-01-01T01:55:35Z'
        labels:
          app.kubernetes.io/managed-by: diki-functions
          diki.gardener.cloud/delivery-of: 5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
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
                    uid: 5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
              dueAt: 1798768545427
              samples:
                - metric: reports_owed
                  labels:
                    output: late
                  value: 1
                - metric: delivery_pending_seconds
                  labels:
                    output: late
                  since: '2027-01-01T01:55:35Z'
                  asOf: '8998201231464742'
          diki.gardener.cloud/state:
            $json:
              scan:
                name: second-delivery
                uid: 5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
              sha256: 8d1c037ed13bb407138651843ee2da76713eec1b78d9b62cb2f7d947d76b3836
              parts: 1
              since: 1798768535258
              rows:
                - output: late
                  state: Pending
                  isReadable: true
                  attempts: 1
                  outcome:
                    output: late
                    result: Rejected
                    message: the namespace late does not exist. Create it, or name another.
                  nextTry: 1798768545427
                  reason: Rejected
                - output: builtin:configmap
                  state: Delivered
                  isExtra: true
                  attempts: 1
                  outcome:
                    output: builtin:configmap
                    result: Delivered
                    details:
                      configMapRef:
                        name: diki-report-5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
                        namespace: kube-system
              lastJob: scan
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: a report, and the outputs that still lack it. Deleting it gives those up.'
      immutable: true
      binaryData:
        report.json.gz: >-
          H4sIAAAAAAAAA91X227bOBD9FYLPUuq7Xb31sot2i2aDpujDBn4YiSOLME1qScpZI/C/L4aSHNl1DDttCuwiQCCLnDNz5q4H7uUKecIHvcE07vXjXv9rr5+Mx8lwfNWbTv/iERdyKb+hddJonoRfcV7pzEuj3ave1eCqxyO+Qg8CPPDk4eAKvcmNXYHfgfQjjnohNSl+W0nlpeYRz8waLSyQBGylMEiuQMMCxXLmmMOsstJv4gKsQI0ipreDXq9HF/Efj9rzhN8XRiGPuCkb9VyMJgMhsD9Jh5PeeJjzbXQWbv+FcAcvhDt8IdzRC+GOXwh3soerjSbYBZSOJ3fcV5aumjzn85+hbPorlc0u9tg24pW2CIInd/NtxHPIfCgsJR093N098BJ8wRPuLeS5zHjE16Aqqk1cWHSOb6MTd6RuLs2jc6BO3zoKBkqZexQfV7DAgyPqToSMoadI9w0WhONthdv5PHpGG6lcBYonvYinm8/oXNOPrg0rjZLZhgnUEh2r+bCGAkvpIIdK+atgynf3G2bHBQbbSyqmMXF4STU0MqNLknonQ9ZRuqD4JLUIif3OGv2HSXnE3wOujL5FT89YKrNZUXZGvD6+MaL+/xVXpQJP+foFSyUzqGWaH5TB74z21iiFlkf8Fu1aZnT91oPHvFL1/VtvaEi8U+AcFZWCFBXFeBvxe5BrtGTgA9cQ5ppbypKZnFEm1N6gyPJkVzS7JLnjR93xKgjNIy4FT3h/PHzdh9FQjHnES2vWUqDlScepLSBShR5FpHzfjdN176ofBigJfXwfJnEwMpeoREOARxyyDEuPggJzws7k7mE731LBPsF/+hz+0x1/Me2NJiMY9OEl+U+fyX/a8u82W+oWTxgaKF1o458d3MOYBVupQ2tIFdlKjej7zAnxOeR7Srbj9e12TuxcBpput1HGzGgRC1RUABse8SoIjvMchoI2O4BZPJpCP54NxTDOsuFsNAUxGsKEZk+mKufJPw+1wtEkzdJxPonT0WQQj0SaxrPBaBanmZiMB7O0//r1iOQs/l0hNYa3lFKVC5WbS+v8LWIw0Emd7e+Xjxn3sA2tpY1O7dOgfy9KDcfP9Tv2qUrRavTYSbWO6FPhbFBum2P2oTnu4LF3jRueDH5HTxgYO9jfICsYPbsSMmSrynnq/Jtd3wctTs2MiDtcIxnGE/5BLgrahwvMlrVG58FXNOBvwDkUYd9uZhN/c/5kirgHu2jdtZSaiFyjvzd2eRNAHhk1QjGxaN4Gbu0ngNs4jyu+nVMyX2LfqUn48gb+DlIdGHjJbN83cE9nfYW3vbd9v6xSjLURGCsEh8fPyypVMjt+9nwe53v6FxMJVNoq6j+GlBYAkBqtqytIG89SZNQQmTdsAVKz0sq1VLhA90NVc21Y1mpjGehj4EdycW/DaRORss2UaMEbeyoTox1MvRt15W2l47O69clM33PsoNP1OksTurY9KfTI1kZVK3TMF+AZWGQWQ3zFgXs/o5DV6nwHfy3QYgDUhu3rv+L7hg4fDb0xojGvcsiMVhvmIG+tZH5Tfhf3Sw17o9SOdAFrZFCrIOz/QdRH3VkXVuj9YjJ5YMqujcAbYw9nzzPCzBo9rACac8YXaGsdvgC9p+iIbx/3/MbqZXe+P9WYnhI+OyoHXhs/QtTfmbXPMrNClluzYt7SaiCYxdI46Y2VlzSg4916h7Vh0u00bNAnzBfI6g2W7X3+0kUKpEN/WEWTRwpfjOpGnUrpXiqRgRU0FZhFZyqbXVZKb9oNvMviwIbp+Tas0aY/Xf/sWCdp1QtpMasjF6qgQFYY92PL17VpW5N0DALeDfjiv9pH6r9/Acl5FyEVFgAA
  - call: scanned get ComplianceScan
    args:
      - name: second-delivery
    result:
      apiVersion: diki.gardener.cloud/v1alpha1
      kind: ComplianceScan
      metadata:
        annotations:
          diki.gardener.cloud/ran-as: 5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
        creationTimestamp: '2027-01-01T01:55:34Z'
        generation: 1
        name: second-delivery
        resourceVersion: '399'
        uid: 5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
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
        completionTime: '2027-01-01T01:55:35Z'
        conditions:
          - lastTransitionTime: '2027-01-01T01:55:34Z'
            lastUpdateTime: '2027-01-01T01:55:35Z'
            message: >-
              Output late failed: the namespace late does not exist. Create it, or name another. The report is kept in ConfigMaps (see builtin:configmap in
              status.outputs).
            reason: OutputFailed
            status: 'False'
            type: Completed
          - lastTransitionTime: '2027-01-01T01:55:35Z'
            lastUpdateTime: '2027-01-01T01:55:35Z'
            message: >-
              Output late failed: the namespace late does not exist. Create it, or name another. The report is kept in ConfigMaps (see builtin:configmap in
              status.outputs).
            reason: OutputFailed
            status: 'True'
            type: Failed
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
          - message: the namespace late does not exist. Create it, or name another.
            outputName: late
            phase: Failed
          - details:
              configMapRef:
                name: diki-report-5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
                namespace: kube-system
            optional: true
            outputName: builtin:configmap
            phase: Completed
        owed:
          nextTryTime: '2027-01-01T01:55:45Z'
          outputs:
            - late
          until: '2027-01-08T01:55:35Z'
        phase: Failed
        report:
          bytes: 5653
          sha256: 8d1c037ed13bb407138651843ee2da76713eec1b78d9b62cb2f7d947d76b3836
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
          jobName: diki-run-5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
          jobUID: f84a4438-7480-4146-a4e0-41d6f1e19934
          rulesets:
            - id: security-hardened-k8s
              provider: managedk8s
              version: v0.1.0
          startTime: '2027-01-01T01:55:34Z'
        summary:
          accepted: 2
          errored: 0
          failed: 2
          passed: 6
          skipped: 0
          warning: 0
        wakeUps:
          deliver: '2027-01-01T01:55:45Z'
  - call: scanned create ConfigMap
    args:
      - metadata:
          name: compliance-scan-report-5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
          namespace: late
          labels:
            app.kubernetes.io/managed-by: diki-functions
            diki.gardener.cloud/scan-uid: 5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
          annotations:
            diki.gardener.cloud/scan-name: second-delivery
            diki.gardener.cloud/report-sha256: 8d1c037ed13bb407138651843ee2da76713eec1b78d9b62cb2f7d947d76b3836
            diki.gardener.cloud/report-parts: '1'
          ownerReferences:
            - apiVersion: diki.gardener.cloud/v1alpha1
              kind: ComplianceScan
              name: second-delivery
              uid: 5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
        immutable: true
        binaryData:
          report.json.gz: (5653 characters)
  - call: host get ConfigMap
    args:
      - name: diki-receipts
        namespace: diki-system
    result:
      kind: ConfigMap
      apiVersion: v1
      metadata:
        name: diki-receipts
        namespace: diki-system
        uid: c45166c0-0088-40af-9825-f2763f778f79
        resourceVersion: '385'
        creationTimestamp: '2027-01-01T01:55:32Z'
        labels:
          app.kubernetes.io/managed-by: diki-functions
          diki.gardener.cloud/instance: diki
          diki.gardener.cloud/internal: 'true'
        annotations:
          diki.gardener.cloud/signals:
            $json:
              events:
                - type: cloud.gardener.diki.delivery.changed
                  subject:
                    name: receipts
                    uid: '0'
              dueAt: 253370764800000
          diki.gardener.cloud/state:
            $json: {}
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: what exporters have just delivered. Deleting it has those reports sent again.'
      binaryData:
        receipts.json.gz: H4sIAAAAAAAAA4uOBQApu0wNAgAAAA==
  - call: host patch ConfigMap
    args:
      - name: diki-receipts
        namespace: diki-system
        labels:
          app.kubernetes.io/managed-by: diki-functions
          diki.gardener.cloud/internal: 'true'
          diki.gardener.cloud/instance: diki
        annotations:
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: what exporters have just delivered. Deleting it has those reports sent again.'
          diki.gardener.cloud/state:
            $json: {}
          diki.gardener.cloud/signals:
            $json:
              events:
                - type: cloud.gardener.diki.delivery.changed
                  subject:
                    name: second-delivery
                    uid: 5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
        resourceVersion: '385'
      - metadata:
          name: diki-receipts
          namespace: diki-system
          labels:
            app.kubernetes.io/managed-by: diki-functions
            diki.gardener.cloud/internal: 'true'
            diki.gardener.cloud/instance: diki
          annotations:
            kubernetes.io/description: 'Internal to diki-functions, and may change in any release: what exporters have just delivered. Deleting it has those reports sent again.'
            diki.gardener.cloud/state:
              $json: {}
            diki.gardener.cloud/signals:
              $json:
                events:
                  - type: cloud.gardener.diki.delivery.changed
                    subject:
                      name: second-delivery
                      uid: 5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
          resourceVersion: '385'
        binaryData:
          receipts.json.gz: >-
            H4sIAAAAAAAAA42PsWrEMBBE/2VqCe5OvtioTpsm7XHFWrtKFGxJWHLgMPr3oIRAypTDwMx7twPFUYQ9EGkVWBRxKbJmWcKnbA8o7IFhcfWeDF9GfSKa9DDSWU+GjXbOTMNIPBh6QlP4SDMs/JkNjfNl4nGerkagkPbq0ioF9nb0kPcKi4VqLzcp+9Lz88+vMBRYKoWldDiXog9vL5Rfxf+BdWnNS6DoRHcNvUlOW9X/YlXfIyWTk1+O1tpdQWL39SGG8i6Mdv8C8dbEmiUBAAA=
response:
  status: 202
  body:
    $json: []
  logged:
    - output completed
