writes:
  - create ConfigMap
  - patch ConfigMap
function: export
time: '2026-12-31T23:23:33.183Z'
request:
  headers:
    ce-specversion: '1.0'
    ce-type: cloud.gardener.diki.report.owed
    ce-dikijob: 1c6aaf8b85d01061
    ce-dikirows: '0'
    ce-source: /diki-functions/report-exporter
    ce-id: d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
    ce-subject: second-delivery
    ce-dikicluster: diki-system/diki
    content-type: application/gzip
    authorization: Bearer token
  body:
    $json:
      time: '2026-12-31T23:23:17.356Z'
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
          labels: {}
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
            uid: d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
          cluster:
            id: 3ac1f453-4fd3-4943-809c-b11668b34a28
          requestedBy: user
          firstSeen:
            since: '2026-12-31'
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
                          name: diki-run-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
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
                          name: diki-run-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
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
                          name: diki-run-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
                          namespace: diki-system
calls:
  - call: host create TokenReview
    args:
      - metadata:
          name: ''
        spec:
          token: (a token)
          audiences:
            - diki.gardener.cloud/scans/1c6aaf8b85d01061
    result:
      status:
        authenticated: true
        user:
          username: system:serviceaccount:diki-system:diki-runner
          uid: 0534d0bc-c0c3-480a-9ea2-a682db508807
          groups:
            - system:serviceaccounts
            - system:serviceaccounts:diki-system
            - system:authenticated
          extra:
            authentication.kubernetes.io/credential-id:
              - JTI=171a9206-af97-4c6c-9d08-c9f5edf154fe
            authentication.kubernetes.io/node-name:
              - stand-in-node
            authentication.kubernetes.io/node-uid:
              - a4bce182-c29c-4a6d-8fbc-376c2eaa1850
            authentication.kubernetes.io/pod-name:
              - diki-deliver-v9p5g
            authentication.kubernetes.io/pod-uid:
              - 8306e563-3de5-451f-ad85-1ab0a8e46dff
        audiences:
          - diki.gardener.cloud/scans/1c6aaf8b85d01061
  - call: host get Pod
    args:
      - name: diki-deliver-v9p5g
        namespace: diki-system
    result:
      kind: Pod
      apiVersion: v1
      metadata:
        name: diki-deliver-v9p5g
        generateName: diki-deliver-
        namespace: diki-system
        uid: 8306e563-3de5-451f-ad85-1ab0a8e46dff
        resourceVersion: '427'
        generation: 1
        creationTimestamp: '2026-12-31T23:23:31Z'
        labels:
          app.kubernetes.io/managed-by: diki-functions
          batch.kubernetes.io/controller-uid: 819ad363-bec3-4fd0-81e9-d8eea46dced5
          batch.kubernetes.io/job-name: diki-deliver
          controller-uid: 819ad363-bec3-4fd0-81e9-d8eea46dced5
          diki.gardener.cloud/delivery-of: 1c6aaf8b85d01061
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
            uid: 819ad363-bec3-4fd0-81e9-d8eea46dced5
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
                    name: diki-deliver-1c6aaf8b85d01061
                    items:
                      - key: backlog.json
                        path: backlog.json
                      - key: host-kubeconfig
                        path: host-kubeconfig
                - configMap:
                    name: diki-delivery-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
                    items:
                      - key: report.json.gz
                        path: diki-delivery-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6/report.json.gz
                      - key: report.json.sigstore.json
                        path: diki-delivery-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6/report.json.sigstore.json
                    optional: true
              defaultMode: 420
          - name: deliveries
            projected:
              sources:
                - serviceAccountToken:
                    audience: diki.gardener.cloud/scans/1c6aaf8b85d01061
                    expirationSeconds: 3600
                    path: token
              defaultMode: 420
          - name: kube-api-access-mtkhh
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
              - name: kube-api-access-mtkhh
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
            lastTransitionTime: '2026-12-31T23:23:31Z'
          - type: Ready
            status: 'True'
            lastProbeTime: null
            lastTransitionTime: '2026-12-31T23:23:31Z'
        podIP: 127.206.152.133
        podIPs:
          - ip: 127.206.152.133
        startTime: '2026-12-31T23:23:31Z'
        containerStatuses:
          - name: report-exporter
            state:
              running:
                startedAt: '2026-12-31T23:23:31Z'
            lastState: {}
            ready: true
            restartCount: 0
            image: diki-functions
            imageID: diki-functions@sha256:9b601d13fa2eb38178e43c2a0f15e37fccb5c63a119e54325981e703121324af
        qosClass: Burstable
  - call: host get Secret
    args:
      - name: diki-deliver-1c6aaf8b85d01061
        namespace: diki-system
    result:
      kind: Secret
      apiVersion: v1
      metadata:
        name: diki-deliver-1c6aaf8b85d01061
        namespace: diki-system
        uid: a136fb0a-af1d-411b-93b2-0ef1be1064f5
        resourceVersion: '418'
        creationTimestamp: '2026-12-31T23:23:30Z'
        labels:
          app.kubernetes.io/managed-by: diki-functions
          diki.gardener.cloud/delivery-of: 1c6aaf8b85d01061
          diki.gardener.cloud/instance: diki
          diki.gardener.cloud/internal: 'true'
        annotations:
          diki.gardener.cloud/scan-name: diki-deliver
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: sends reports that outputs still lack.'
        ownerReferences:
          - apiVersion: batch/v1
            kind: Job
            name: diki-deliver
            uid: 819ad363-bec3-4fd0-81e9-d8eea46dced5
      immutable: true
      data:
        backlog.json: >-
          eyJpZCI6IjFjNmFhZjhiODVkMDEwNjEiLCJyZWNvcmRzIjpbeyJzY2FuIjp7Im5hbWUiOiJzZWNvbmQtZGVsaXZlcnkiLCJ1aWQiOiJkMGEyN2U1Mi1lZDU3LTRkZTItYmEzYy0yOGNhNmFmZDM1YjYifSwic2hhMjU2IjoiOTMxMmY5ODE2ZmRiNDUyNzZiZTA0MWIyMGMxM2I4Y2Q0MzUyNGMxNjU3Y2Y2NjZiZjQyM2IzMDc1N2M0Y2E2MiIsInBhcnRzIjoxLCJzaW5jZSI6MTc5ODc1OTM5ODg1Mywicm93cyI6W3sib3V0cHV0IjoibGF0ZSIsInN0YXRlIjoiUGVuZGluZyIsImlzUmVhZGFibGUiOnRydWUsImF0dGVtcHRzIjoxLCJvdXRjb21lIjp7Im91dHB1dCI6ImxhdGUiLCJyZXN1bHQiOiJSZWplY3RlZCIsIm1lc3NhZ2UiOiJ0aGUgbmFtZXNwYWNlIGxhdGUgZG9lcyBub3QgZXhpc3QuIENyZWF0ZSBpdCwgb3IgbmFtZSBhbm90aGVyLiJ9LCJuZXh0VHJ5IjoxNzk4NzU5NDA5NzM4LCJyZWFzb24iOiJSZWplY3RlZCJ9LHsib3V0cHV0IjoiYnVpbHRpbjpjb25maWdtYXAiLCJzdGF0ZSI6IkRlbGl2ZXJlZCIsImlzRXh0cmEiOnRydWUsImF0dGVtcHRzIjoxLCJvdXRjb21lIjp7Im91dHB1dCI6ImJ1aWx0aW46Y29uZmlnbWFwIiwicmVzdWx0IjoiRGVsaXZlcmVkIiwiZGV0YWlscyI6eyJjb25maWdNYXBSZWYiOnsibmFtZSI6ImRpa2ktcmVwb3J0LWQwYTI3ZTUyLWVkNTctNGRlMi1iYTNjLTI4Y2E2YWZkMzViNiIsIm5hbWVzcGFjZSI6Imt1YmUtc3lzdGVtIn19fX1dLCJsYXN0Sm9iIjoic2NhbiJ9XSwib3V0cHV0cyI6WyJsYXRlIl0sImluc3RhbGwiOiJkaWtpLXN5c3RlbS9kaWtpIiwiZmFsbGJhY2tOYW1lc3BhY2UiOiJrdWJlLXN5c3RlbSIsInNwYXJlTmFtZXNwYWNlIjoiZGlraS1zeXN0ZW0iLCJkZWFkbGluZVNlY29uZHMiOjYwMH0=
        deliveries.json: >-
          W3sibmFtZSI6ImxhdGUiLCJvcHRpb25hbCI6ZmFsc2UsIm91dHB1dCI6eyJjb25maWdNYXAiOnsibmFtZVByZWZpeCI6ImNvbXBsaWFuY2Utc2Nhbi1yZXBvcnQtIiwibmFtZXNwYWNlIjoibGF0ZSJ9fSwidGltZW91dFNlY29uZHMiOjYwLCJzZW5kZXIiOnsibmFtZSI6ImRpa2ktc2VuZGVyIiwibmFtZXNwYWNlIjoiZGlraS1zeXN0ZW0ifX1d
        host-kubeconfig: >-
          YXBpVmVyc2lvbjogdjEKa2luZDogQ29uZmlnCmN1cnJlbnQtY29udGV4dDogZGVmYXVsdApjb250ZXh0czoKICAtIG5hbWU6IGRlZmF1bHQKICAgIGNvbnRleHQ6CiAgICAgIGNsdXN0ZXI6IGRlZmF1bHQKICAgICAgdXNlcjogZGVmYXVsdApjbHVzdGVyczoKICAtIG5hbWU6IGRlZmF1bHQKICAgIGNsdXN0ZXI6CiAgICAgIHNlcnZlcjogaHR0cHM6Ly9rdWJlcm5ldGVzLmRlZmF1bHQuc3ZjCiAgICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eTogL3Zhci9ydW4vc2VjcmV0cy9rdWJlcm5ldGVzLmlvL3NlcnZpY2VhY2NvdW50L2NhLmNydAp1c2VyczoKICAtIG5hbWU6IGRlZmF1bHQKICAgIHVzZXI6CiAgICAgIHRva2VuRmlsZTogL3Zhci9ydW4vc2VjcmV0cy9rdWJlcm5ldGVzLmlvL3NlcnZpY2VhY2NvdW50L3Rva2VuCg==
      type: Opaque
  - call: host get ConfigMap
    args:
      - name: diki-delivery-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
        namespace: diki-system
    result:
      kind: ConfigMap
      apiVersion: v1
      metadata:
        name: diki-delivery-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
        namespace: diki-system
        uid: e1f85fec-f7d3-47a4-af96-854a5363b601
        resourceVersion: '398'
        creationTimestamp: '2026-12-31T23:23:19Z'
        labels:
          app.kubernetes.io/managed-by: diki-functions
          diki.gardener.cloud/delivery-of: d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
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
                    uid: d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
              dueAt: 1798759409738
              samples:
                - metric: reports_owed
                  labels:
                    output: late
                  value: 1
                - metric: delivery_pending_seconds
                  labels:
                    output: late
                  since: '2026-12-31T23:23:18Z'
                  asOf: '8998201240601147'
          diki.gardener.cloud/state:
            $json:
              scan:
                name: second-delivery
                uid: d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
              sha256: 9312f9816fdb45276be041b20c13b8cd43524c1657cf666bf423b30757c4ca62
              parts: 1
              since: 1798759398853
              rows:
                - output: late
                  state: Pending
                  isReadable: true
                  attempts: 1
                  outcome:
                    output: late
                    result: Rejected
                    message: the namespace late does not exist. Create it, or name another.
                  nextTry: 1798759409738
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
                        name: diki-report-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
                        namespace: kube-system
              lastJob: scan
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: a report, and the outputs that still lack it. Deleting it gives those up.'
      immutable: true
      binaryData:
        report.json.gz: >-
          H4sIAAAAAAAAA91WW2/bNhT+KwSfpUwXW3b0lqYb2g3NgrXYwwI/HJFHFmGa1EjKmRH4vw/UxZZdJ0vapsOGvDgUz/d9584H6sQaaU6TKMnCOAnT+FOS5kmax7OLdJr9QQPKxUr8jsYKrWje/heWjWJOaGV/iC6Si4gGdI0OODig+cPJFX9SarMGtweJA4pqKZQnftMI6YSiAWV6gwaW6A1MI7G1XIOCJfLV3BKLrDHCbcMKDEeFPPSnSRRF/iL+5VA5mtP7SkukAdV1T0/5JEs4xzgr0iyapiXdBc/CjV8JN3kl3PSVcCevhDt9JdzsCFdp5WGXUFua31HXGH9VlyVdfAuy2fckm784YruANsogcJrfLXYBlVCg9J21C+g9iA0aL/SBCk5zGk/TyxgmKZ/SgNZGbwRHQ/ORNBp0rYme/6xMGtDNflhsoou4HQ/e6P3bds5EGQ1oKVB6RrsSNQ0oMIa1Q+7d6xJ497Bb7HZBL4zPokk2gSSG1xQ2+0dhs0HYOJt3D49KasW/UM2vI9zTsLWqfAkoKKRX5UyDwWfJawN36tlTtqP47nYL751loPxtBe16sMi04iFH6UtmSwPadIYRJDOcJiHy6SyccEzCAlIWJnMGGZQ8nRaZL24mG+t8fPqEpsDicjJNw0nJ03ByOUnDeXTJwiKOs2xepBNI5t7O4J8NWof8zZbmtLFo2hwZ6z4itgKtUOx4gQ2l4It85xtgyM6o0o+y1Pv4oTsjvzQFGoUOR0U1Mn0snT3Kx/4zedd/HuGR6z4MjyZ/xNMutj3sj8Aq4n/bGhiSdWMd4ai2RKilQWsJKE6w++kMlKVgpNgSjiU00l34/OMGvTCa03diWfmFWyFbdYzWgWv8BLkFa5G3C93adhnTK1JrKZgHUwLt0ywOzHII10oo78gNunttVrctyMGj3ij0XvSnrW/DG8NurcM13S18Mb9E3xCRf0fgTyDkicAb/aURPOLsrlDPNj5fNQWGSnMMJYLF89/rppCCnf/25X48P9Lf2ZHFfnO0z7h9Sq+1ciAUGtt1kNKOFEj8QCROkyUIRWojNkLiEu1Xdc2NJmxgIwzUOfAztfgWa6m3a7/gD4Xoq03XaMBp81QlBnuYn3VxYm8aFT5rWj9Z6UeBTUZTz2n/dL+WPhB2GE8SHZKNls0aLXEVOAIGicE2v/wkvB+Qi2b9/AB/qtBgC6g0Oea/oMdC04PQW817eY1FopXcEgvloJK4bf1Z3l8q7ErKvdMVbJBAR+Gx/wdZn4x3ndkIhsfNpMvWU3KjOd5qc7p7viDNpOchFfg9p12FpuNwFagjojOx7Y0Pqlfj/f7YYHrM+NlZOYna9ADxfg3LIWZMr5GURq+JM/5pwInBWlvhtBEvGUDnp/Uea0uE3TNs0eXEVUi6FywBKfU98l6WsG0iLbrTLsoOLvym5TjrvpXuheQMDPdbgRi0ujHsZa10Nby1x16caJg9X8MGTfHN+efnJslAz4VB1mWu7YIKSaXt1z2+bvQwmoQl0OLdgqv+q3Ok+/sblQ+kfHYSAAA=
  - call: scanned get ComplianceScan
    args:
      - name: second-delivery
    result:
      apiVersion: diki.gardener.cloud/v1alpha1
      kind: ComplianceScan
      metadata:
        annotations:
          diki.gardener.cloud/ran-as: d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
        creationTimestamp: '2026-12-31T23:23:14Z'
        generation: 1
        name: second-delivery
        resourceVersion: '413'
        uid: d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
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
        completionTime: '2026-12-31T23:23:20Z'
        conditions:
          - lastTransitionTime: '2026-12-31T23:23:15Z'
            lastUpdateTime: '2026-12-31T23:23:20Z'
            message: >-
              Output late failed: the namespace late does not exist. Create it, or name another. The report is kept in ConfigMaps (see builtin:configmap in
              status.outputs).
            reason: OutputFailed
            status: 'False'
            type: Completed
          - lastTransitionTime: '2026-12-31T23:23:20Z'
            lastUpdateTime: '2026-12-31T23:23:20Z'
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
                name: diki-report-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
                namespace: kube-system
            optional: true
            outputName: builtin:configmap
            phase: Completed
        owed:
          nextTryTime: '2026-12-31T23:23:29Z'
          outputs:
            - late
          until: '2027-01-07T23:23:18Z'
        phase: Failed
        report:
          bytes: 4726
          sha256: 9312f9816fdb45276be041b20c13b8cd43524c1657cf666bf423b30757c4ca62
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
          jobName: diki-run-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
          jobUID: cfbc16b5-b5c8-4b7e-a6c6-7693e769d3ad
          rulesets:
            - id: security-hardened-k8s
              provider: managedk8s
              version: v0.1.0
          startTime: '2026-12-31T23:23:14Z'
        summary:
          accepted: 2
          errored: 0
          failed: 2
          passed: 6
          skipped: 0
          warning: 0
        wakeUps:
          deliver: '2026-12-31T23:23:29Z'
  - call: scanned create ConfigMap
    args:
      - metadata:
          name: compliance-scan-report-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
          namespace: late
          labels:
            app.kubernetes.io/managed-by: diki-functions
            diki.gardener.cloud/scan-uid: d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
          annotations:
            diki.gardener.cloud/scan-name: second-delivery
            diki.gardener.cloud/report-sha256: 9312f9816fdb45276be041b20c13b8cd43524c1657cf666bf423b30757c4ca62
            diki.gardener.cloud/report-parts: '1'
          ownerReferences:
            - apiVersion: diki.gardener.cloud/v1alpha1
              kind: ComplianceScan
              name: second-delivery
              uid: d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
        immutable: true
        binaryData:
          report.json.gz: (4726 characters)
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
        uid: 799046e8-4dc7-49ab-abbc-b00324be125c
        resourceVersion: '399'
        creationTimestamp: '2026-12-31T23:22:49Z'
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
                    uid: d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
        resourceVersion: '399'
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
                      uid: d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
          resourceVersion: '399'
        binaryData:
          receipts.json.gz: >-
            H4sIAAAAAAAAA42PsU7EMBAF/+XVtpTkSC5yTUtz7emKjXcDRo5txQ4SivzvyCAkSspp3pu5n8iWAsyJQJvAIIuNgTWLdx+yf0LhcAwD7mi4yjho4fGqn1gGvdDF6mG2NNHKl3GZUBXe4wKD3k5E67zMI3d9N/VQiEexcZMMcz8bpKPAwFMRKOySD9/4+edXGAoshZzPTc7GsLrXF0o3Wf/I2rgl7yhY0S1D75LiXvS/XNX3SE5k5dej1vpQkNB6VxdcfhNGfXwBdmFk5CUBAAA=
response:
  status: 202
  body:
    $json: []
  logged:
    - output completed
