writes:
  - create ConfigMap
  - patch ConfigMap
function: export
time: '2027-01-01T03:48:14.957Z'
request:
  headers:
    ce-specversion: '1.0'
    ce-type: cloud.gardener.diki.report.owed
    ce-dikijob: d3a2297aec3b6fbf
    ce-dikirows: '0'
    ce-source: /diki-functions/report-exporter
    ce-id: 26904069-eddf-4909-bc59-a46a90a7eb6c
    ce-subject: second-delivery
    ce-dikicluster: diki-system/diki
    content-type: application/gzip
    authorization: Bearer token
  body:
    $json:
      time: '2027-01-01T03:48:04.382Z'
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
            uid: 26904069-eddf-4909-bc59-a46a90a7eb6c
          cluster:
            id: 68a02bbd-e0e3-41e7-a724-fbd4baba2256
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
                          name: diki-run-26904069-eddf-4909-bc59-a46a90a7eb6c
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
                          name: diki-run-26904069-eddf-4909-bc59-a46a90a7eb6c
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
                          name: diki-run-26904069-eddf-4909-bc59-a46a90a7eb6c
                          namespace: diki-system
calls:
  - call: host create TokenReview
    args:
      - metadata:
          name: ''
        spec:
          token: (a token)
          audiences:
            - diki.gardener.cloud/scans/d3a2297aec3b6fbf
    result:
      status:
        authenticated: true
        user:
          username: system:serviceaccount:diki-system:diki-runner
          uid: 867ed17c-6ea8-44ae-8630-e3b1ef992600
          groups:
            - system:serviceaccounts
            - system:serviceaccounts:diki-system
            - system:authenticated
          extra:
            authentication.kubernetes.io/credential-id:
              - JTI=9b89b50b-39a5-4a2a-ae49-b4fa160ec9a1
            authentication.kubernetes.io/node-name:
              - stand-in-node
            authentication.kubernetes.io/node-uid:
              - fc6c35e9-0beb-42fc-9aab-136c05ae1d60
            authentication.kubernetes.io/pod-name:
              - diki-deliver-sv794
            authentication.kubernetes.io/pod-uid:
              - 63f11437-93ad-43eb-be80-072dbc48efc2
        audiences:
          - diki.gardener.cloud/scans/d3a2297aec3b6fbf
  - call: host get Pod
    args:
      - name: diki-deliver-sv794
        namespace: diki-system
    result:
      kind: Pod
      apiVersion: v1
      metadata:
        name: diki-deliver-sv794
        generateName: diki-deliver-
        namespace: diki-system
        uid: 63f11437-93ad-43eb-be80-072dbc48efc2
        resourceVersion: '412'
        generation: 1
        creationTimestamp: '2027-01-01T03:48:14Z'
        labels:
          app.kubernetes.io/managed-by: diki-functions
          batch.kubernetes.io/controller-uid: 11e002f9-0fc5-4340-b560-e7634d112c85
          batch.kubernetes.io/job-name: diki-deliver
          controller-uid: 11e002f9-0fc5-4340-b560-e7634d112c85
          diki.gardener.cloud/delivery-of: d3a2297aec3b6fbf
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
            uid: 11e002f9-0fc5-4340-b560-e7634d112c85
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
                    name: diki-deliver-d3a2297aec3b6fbf
                    items:
                      - key: backlog.json
                        path: backlog.json
                      - key: host-kubeconfig
                        path: host-kubeconfig
                - configMap:
                    name: diki-delivery-26904069-eddf-4909-bc59-a46a90a7eb6c
                    items:
                      - key: report.json.gz
                        path: diki-delivery-26904069-eddf-4909-bc59-a46a90a7eb6c/report.json.gz
                      - key: report.json.sigstore.json
                        path: diki-delivery-26904069-eddf-4909-bc59-a46a90a7eb6c/report.json.sigstore.json
                    optional: true
              defaultMode: 420
          - name: deliveries
            projected:
              sources:
                - serviceAccountToken:
                    audience: diki.gardener.cloud/scans/d3a2297aec3b6fbf
                    expirationSeconds: 3600
                    path: token
              defaultMode: 420
          - name: kube-api-access-rng5f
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
              - name: kube-api-access-rng5f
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
            lastTransitionTime: '2027-01-01T03:48:14Z'
          - type: Ready
            status: 'True'
            lastProbeTime: null
            lastTransitionTime: '2027-01-01T03:48:14Z'
        podIP: 127.110.45.94
        podIPs:
          - ip: 127.110.45.94
        startTime: '2027-01-01T03:48:14Z'
        containerStatuses:
          - name: report-exporter
            state:
              running:
                startedAt: '2027-01-01T03:48:14Z'
            lastState: {}
            ready: true
            restartCount: 0
            image: diki-functions
            imageID: diki-functions@sha256:9b601d13fa2eb38178e43c2a0f15e37fccb5c63a119e54325981e703121324af
        qosClass: Burstable
  - call: host get Secret
    args:
      - name: diki-deliver-d3a2297aec3b6fbf
        namespace: diki-system
    result:
      kind: Secret
      apiVersion: v1
      metadata:
        name: diki-deliver-d3a2297aec3b6fbf
        namespace: diki-system
        uid: 3e53c6ae-b10a-422c-a973-83afa308c7d9
        resourceVersion: '404'
        creationTimestamp: '2027-01-01T03:48:14Z'
        labels:
          app.kubernetes.io/managed-by: diki-functions
          diki.gardener.cloud/delivery-of: d3a2297aec3b6fbf
          diki.gardener.cloud/instance: diki
          diki.gardener.cloud/internal: 'true'
        annotations:
          diki.gardener.cloud/scan-name: diki-deliver
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: sends reports that outputs still lack.'
        ownerReferences:
          - apiVersion: batch/v1
            kind: Job
            name: diki-deliver
            uid: 11e002f9-0fc5-4340-b560-e7634d112c85
      immutable: true
      data:
        backlog.json: >-
          eyJpZCI6ImQzYTIyOTdhZWMzYjZmYmYiLCJyZWNvcmRzIjpbeyJzY2FuIjp7Im5hbWUiOiJzZWNvbmQtZGVsaXZlcnkiLCJ1aWQiOiIyNjkwNDA2OS1lZGRmLTQ5MDktYmM1OS1hNDZhOTBhN2ViNmMifSwic2hhMjU2IjoiZGU2ZGU0MGRhZGE2NWM4ZmEzYjdhM2FhMWIyMmI3NzI2ZmIyMDM0ZGQ2NGNjOGQ0MGVhYjEwZmJiNTViYzVhMiIsInBhcnRzIjoxLCJzaW5jZSI6MTc5ODc3NTI4NDQ4Nywicm93cyI6W3sib3V0cHV0IjoibGF0ZSIsInN0YXRlIjoiUGVuZGluZyIsImlzUmVhZGFibGUiOnRydWUsImF0dGVtcHRzIjoxLCJvdXRjb21lIjp7Im91dHB1dCI6ImxhdGUiLCJyZXN1bHQiOiJSZWplY3RlZCIsIm1lc3NhZ2UiOiJ0aGUgbmFtZXNwYWNlIGxhdGUgZG9lcyBub3QgZXhpc3QuIENyZWF0ZSBpdCwgb3IgbmFtZSBhbm90aGVyLiJ9LCJuZXh0VHJ5IjoxNzk4Nzc1Mjk0NTc5LCJyZWFzb24iOiJSZWplY3RlZCJ9LHsib3V0cHV0IjoiYnVpbHRpbjpjb25maWdtYXAiLCJzdGF0ZSI6IkRlbGl2ZXJlZCIsImlzRXh0cmEiOnRydWUsImF0dGVtcHRzIjoxLCJvdXRjb21lIjp7Im91dHB1dCI6ImJ1aWx0aW46Y29uZmlnbWFwIiwicmVzdWx0IjoiRGVsaXZlcmVkIiwiZGV0YWlscyI6eyJjb25maWdNYXBSZWYiOnsibmFtZSI6ImRpa2ktcmVwb3J0LTI2OTA0MDY5LWVkZGYtNDkwOS1iYzU5LWE0NmE5MGE3ZWI2YyIsIm5hbWVzcGFjZSI6Imt1YmUtc3lzdGVtIn19fX1dLCJsYXN0Sm9iIjoic2NhbiJ9XSwib3V0cHV0cyI6WyJsYXRlIl0sImluc3RhbGwiOiJkaWtpLXN5c3RlbS9kaWtpIiwiZmFsbGJhY2tOYW1lc3BhY2UiOiJrdWJlLXN5c3RlbSIsInNwYXJlTmFtZXNwYWNlIjoiZGlraS1zeXN0ZW0iLCJkZWFkbGluZVNlY29uZHMiOjYwMH0=
        deliveries.json: >-
          W3sibmFtZSI6ImxhdGUiLCJvcHRpb25hbCI6ZmFsc2UsIm91dHB1dCI6eyJjb25maWdNYXAiOnsibmFtZVByZWZpeCI6ImNvbXBsaWFuY2Utc2Nhbi1yZXBvcnQtIiwibmFtZXNwYWNlIjoibGF0ZSJ9fSwidGltZW91dFNlY29uZHMiOjYwLCJzZW5kZXIiOnsibmFtZSI6ImRpa2ktc2VuZGVyIiwibmFtZXNwYWNlIjoiZGlraS1zeXN0ZW0ifX1d
        host-kubeconfig: >-
          YXBpVmVyc2lvbjogdjEKa2luZDogQ29uZmlnCmN1cnJlbnQtY29udGV4dDogZGVmYXVsdApjb250ZXh0czoKICAtIG5hbWU6IGRlZmF1bHQKICAgIGNvbnRleHQ6CiAgICAgIGNsdXN0ZXI6IGRlZmF1bHQKICAgICAgdXNlcjogZGVmYXVsdApjbHVzdGVyczoKICAtIG5hbWU6IGRlZmF1bHQKICAgIGNsdXN0ZXI6CiAgICAgIHNlcnZlcjogaHR0cHM6Ly9rdWJlcm5ldGVzLmRlZmF1bHQuc3ZjCiAgICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eTogL3Zhci9ydW4vc2VjcmV0cy9rdWJlcm5ldGVzLmlvL3NlcnZpY2VhY2NvdW50L2NhLmNydAp1c2VyczoKICAtIG5hbWU6IGRlZmF1bHQKICAgIHVzZXI6CiAgICAgIHRva2VuRmlsZTogL3Zhci9ydW4vc2VjcmV0cy9rdWJlcm5ldGVzLmlvL3NlcnZpY2VhY2NvdW50L3Rva2VuCg==
      type: Opaque
  - call: host get ConfigMap
    args:
      - name: diki-delivery-26904069-eddf-4909-bc59-a46a90a7eb6c
        namespace: diki-system
    result:
      kind: ConfigMap
      apiVersion: v1
      metadata:
        name: diki-delivery-26904069-eddf-4909-bc59-a46a90a7eb6c
        namespace: diki-system
        uid: 03ae515f-1876-4a92-82d6-c7df7c26aeff
        resourceVersion: '384'
        creationTimestamp: '2027-01-01T03:48:04Z'
        labels:
          app.kubernetes.io/managed-by: diki-functions
          diki.gardener.cloud/delivery-of: 26904069-eddf-4909-bc59-a46a90a7eb6c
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
                    uid: 26904069-eddf-4909-bc59-a46a90a7eb6c
              dueAt: 1798775294579
              samples:
                - metric: reports_owed
                  labels:
                    output: late
                  value: 1
                - metric: delivery_pending_seconds
                  labels:
                    output: late
                  since: '2027-01-01T03:48:04Z'
                  asOf: '8998201224715513'
          diki.gardener.cloud/state:
            $json:
              scan:
                name: second-delivery
                uid: 26904069-eddf-4909-bc59-a46a90a7eb6c
              sha256: de6de40dada65c8fa3b7a3aa1b22b7726fb2034dd64cc8d40eab10fbb55bc5a2
              parts: 1
              since: 1798775284487
              rows:
                - output: late
                  state: Pending
                  isReadable: true
                  attempts: 1
                  outcome:
                    output: late
                    result: Rejected
                    message: the namespace late does not exist. Create it, or name another.
                  nextTry: 1798775294579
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
                        name: diki-report-26904069-eddf-4909-bc59-a46a90a7eb6c
                        namespace: kube-system
              lastJob: scan
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: a report, and the outputs that still lack it. Deleting it gives those up.'
      immutable: true
      binaryData:
        report.json.gz: >-
          H4sIAAAAAAAAA91X227bOBD9FYLPUirLih3rrU130W7RbNAUfdjADyNxZBGmSS1JOWsE/vfF6OLYrmPYaVNgFwECWeScmTN3PXIvF8hTHkfxOIwGYTT4Gg3T5CqNkovhVfwXD7iQc/kNrZNG87T5FRa1zr002r2JLuKLiAd8gR4EeODp494VelMYuwC/ARkEHPVMalL8rpbKS80DnpslWpghCdhaYSO5AA0zFPMrxxzmtZV+FZZgBWoUIb2Noyiii/iPR+15yh9Ko5AH3FSdei6SUSwEDkbZcBRdDgu+Dk7CHbwSbvxKuMNXwk1eCffylXBHO7jaaIKdQeV4es99bemqKQo+/RnKxr9S2dXZHlsHvNYWQfD0froOeAG5bwpLSUcP9/ePvAJf8pR7C0Uhcx7wJaiaahNnFp3j6+DIHam7S9PgFKjjtw6CgVLmAcXHBcxw74i6EyFj01Ok+wYzwvG2xvV0GrygjdSuBsXTKODZ6jM61/WjG8Mqo2S+YgK1RMdaPqyjwDI6KKBW/qIx5bv7HbPDAvH6nIrpTByeUw2dTHJOUm9kyDpKFxSfpBZNYl9bo/8wGQ/4e8CF0Xfo6RkrZVYLys6At8e3RrT/v+KiUuApX79gpWQOrUz3gzL42mhvjVJoecDv0C5lTtfvPHgsatXev/OGhsS1AueoqBRkqCjG64A/gFyiJQMfuYZmrrm5rJgpGGVC6w2KLE83RbNJknt+0B1vGqFpwKXgKR9cDicDSIbikge8smYpBVqebjm1B0Sq0IOIlO+bcbqMLgbNACWhj++bSdwYWUhUoiPAAw55jpVHQYE5Ymd6/7ierqlgn+E/fgn/8Ya/GEfJKIF4AK/Jf/xC/uOe/3azpW7xjKENpTNt/HMLdz9mja3UoTVkimylRvR95jTx2ed7THbL6+v1lNi5HDTd7qOMudEiFKioAFY84HUjGI8mURKNJiEKUYTJJJqEWX45CSEZwSSCMWajnGZPrmrnyT+PrcLRFURxlokQIxyGyQDHIYzjJCwykWSQQRxfjkjO4t81UmN4RylVu6ZyC2mdv0NsDHRS57v75VPGPa6b1tJHp/Vpo38nSh3Hz+079qnO0Gr0uJVqW6LPhbNDueuO2YfueAuPXXdueDb4W3qagbGB/Q3yktGzqyBHtqidp86/2vR90OLYzAi4wyWSYTzlH+SspH24xHzeanQefE0D/hacQ9Hs291s4m9Pn0wB92BnvbvmUhORG/QPxs5vG5AnRp1QSCy6tw23/hPArZzHBV9PKZnPse/YJHx9A38HqfYMPGe27xq4o7O9wvve27+f1xmG2ggMFYLDw+dVnSmZHz57OY/TPf2LiTRU+ioaPIWUFgCQGq1rK0gbzzJk1BCZN2wGUrPKyqVUOEP3Q1VzY1jea2M56EPgB3JxZ8PpE5GyzVRowRt7LBODDUy7G23L21qHJ3Xro5m+49h4q+ttLU3o+vak0CNbGlUv0DFfgmdgkVls4iv23PsZhawXpzv4a4kWG0Bt2K7+C75r6PDJ0FsjOvNqh8xotWIOit5K5lfVd3E/17C3Sm1Il7BEBq0Kwv4fRD3ZnnXNCr1bTKZomLIbI/DW2P3Z84Iws04PK4HmnPEl2laHL0HvKDrg26c9v7N6vj3fn2tMzwmfHJU9r10+QbTfma3PcrNAVlizYN7SaiCYxco46Y2V5zSgw916g7Vi0m00rNCnzJfI2g2W7Xz+0kUKpEO/X0WjJwpfjNqOOpXSg1QiBytoKjCLztQ2P6+U3vYb+DaLPRvGp9uwRJv9dP1XhzpJr15Ii3kbuaYKSmSlcT+2fN2YvjVJx6DBuwVf/lf7SPv3L79eJp8VFgAA
  - call: scanned get ComplianceScan
    args:
      - name: second-delivery
    result:
      apiVersion: diki.gardener.cloud/v1alpha1
      kind: ComplianceScan
      metadata:
        annotations:
          diki.gardener.cloud/ran-as: 26904069-eddf-4909-bc59-a46a90a7eb6c
        creationTimestamp: '2027-01-01T03:48:04Z'
        generation: 1
        name: second-delivery
        resourceVersion: '399'
        uid: 26904069-eddf-4909-bc59-a46a90a7eb6c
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
        completionTime: '2027-01-01T03:48:04Z'
        conditions:
          - lastTransitionTime: '2027-01-01T03:48:04Z'
            lastUpdateTime: '2027-01-01T03:48:04Z'
            message: >-
              Output late failed: the namespace late does not exist. Create it, or name another. The report is kept in ConfigMaps (see builtin:configmap in
              status.outputs).
            reason: OutputFailed
            status: 'False'
            type: Completed
          - lastTransitionTime: '2027-01-01T03:48:04Z'
            lastUpdateTime: '2027-01-01T03:48:04Z'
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
                name: diki-report-26904069-eddf-4909-bc59-a46a90a7eb6c
                namespace: kube-system
            optional: true
            outputName: builtin:configmap
            phase: Completed
        owed:
          nextTryTime: '2027-01-01T03:48:14Z'
          outputs:
            - late
          until: '2027-01-08T03:48:04Z'
        phase: Failed
        report:
          bytes: 5653
          sha256: de6de40dada65c8fa3b7a3aa1b22b7726fb2034dd64cc8d40eab10fbb55bc5a2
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
          jobName: diki-run-26904069-eddf-4909-bc59-a46a90a7eb6c
          jobUID: d6e770bc-9bff-469a-a98c-6a219f5bd8a3
          rulesets:
            - id: security-hardened-k8s
              provider: managedk8s
              version: v0.1.0
          startTime: '2027-01-01T03:48:04Z'
        summary:
          accepted: 2
          errored: 0
          failed: 2
          passed: 6
          skipped: 0
          warning: 0
        wakeUps:
          deliver: '2027-01-01T03:48:14Z'
  - call: scanned create ConfigMap
    args:
      - metadata:
          name: compliance-scan-report-26904069-eddf-4909-bc59-a46a90a7eb6c
          namespace: late
          labels:
            app.kubernetes.io/managed-by: diki-functions
            diki.gardener.cloud/scan-uid: 26904069-eddf-4909-bc59-a46a90a7eb6c
          annotations:
            diki.gardener.cloud/scan-name: second-delivery
            diki.gardener.cloud/report-sha256: de6de40dada65c8fa3b7a3aa1b22b7726fb2034dd64cc8d40eab10fbb55bc5a2
            diki.gardener.cloud/report-parts: '1'
          ownerReferences:
            - apiVersion: diki.gardener.cloud/v1alpha1
              kind: ComplianceScan
              name: second-delivery
              uid: 26904069-eddf-4909-bc59-a46a90a7eb6c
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
        uid: 37eb7592-8a0b-4159-b197-8c88cf9e493e
        resourceVersion: '385'
        creationTimestamp: '2027-01-01T03:48:02Z'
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
                    uid: 26904069-eddf-4909-bc59-a46a90a7eb6c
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
                      uid: 26904069-eddf-4909-bc59-a46a90a7eb6c
          resourceVersion: '385'
        binaryData:
          receipts.json.gz: >-
            H4sIAAAAAAAAA42PsWoEIRRF/+XWCsPsrIvWadOkXbZ46jMxzKiMTiAM/nswIZAy5WnuPed+ojpKMCcSbQyDyi4nLz2v8YP3Twgc0cNgVnpaJqUlex/koictrbtqSYsiPdGNrXLoAu/ZwsBfaJ71jdhdrAo2QCAfzeWNK8z9HFCOBoOVGkNg53qsg59+ftlDwHOjuNYh53IK8fWZyguHP7Iub2WNlBzLkSF3Lnlv8l+u4nukFnL869F7fwhwGr0hpljf2KM/vgCPb+A0JQEAAA==
response:
  status: 202
  body:
    $json: []
  logged:
    - output completed
