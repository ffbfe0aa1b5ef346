writes:
  - create Secret
function: deliver
time: '2026-12-30T04:53:23.322Z'
request:
  headers:
    content-type: application/json
    ce-id: 3543f66e-4e05-486f-aae7-b96c56eac509
    ce-time: '2026-12-30T04:53:23.321Z'
    ce-type: cloud.gardener.diki.run.changed
    ce-source: /recording
    ce-specversion: '1.0'
    ce-subject: diki-deliver
    ce-dikicluster: diki-system/diki
  body:
    $json:
      name: diki-deliver
      uid: dd26f2c1cf229e19
calls:
  - call: host get Job
    args:
      - name: diki-deliver
        namespace: diki-system
    result:
      kind: Job
      apiVersion: batch/v1
      metadata:
        name: diki-deliver
        namespace: diki-system
        uid: 0d529ce0-6ba9-4e37-b23b-57ca5985793b
        resourceVersion: '409'
        generation: 1
        creationTimestamp: '2026-12-30T04:53:23Z'
        labels:
          app.kubernetes.io/managed-by: diki-functions
          diki.gardener.cloud/delivery-of: dd26f2c1cf229e19
          diki.gardener.cloud/instance: diki
          diki.gardener.cloud/internal: 'true'
        annotations:
          diki.gardener.cloud/reports: a2708fef-7c2d-4118-bc56-f7f8bddfeff3
          diki.gardener.cloud/scan-name: diki-deliver
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: sends reports that outputs still lack.'
      spec:
        parallelism: 1
        completions: 1
        activeDeadlineSeconds: 600
        podFailurePolicy:
          rules:
            - action: FailJob
              onPodConditions:
                - type: DisruptionTarget
                  status: 'True'
        backoffLimit: 0
        selector:
          matchLabels:
            batch.kubernetes.io/controller-uid: 0d529ce0-6ba9-4e37-b23b-57ca5985793b
        manualSelector: false
        template:
          metadata:
            labels:
              app.kubernetes.io/managed-by: diki-functions
              batch.kubernetes.io/controller-uid: 0d529ce0-6ba9-4e37-b23b-57ca5985793b
              batch.kubernetes.io/job-name: diki-deliver
              controller-uid: 0d529ce0-6ba9-4e37-b23b-57ca5985793b
              diki.gardener.cloud/delivery-of: dd26f2c1cf229e19
              diki.gardener.cloud/instance: diki
              diki.gardener.cloud/internal: 'true'
              job-name: diki-deliver
            annotations:
              cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
              diki.gardener.cloud/scan-name: diki-deliver
              kubernetes.io/description: 'Internal to diki-functions, and may change in any release: sends reports that outputs still lack.'
          spec:
            volumes:
              - name: backlog
                projected:
                  sources:
                    - secret:
                        name: diki-deliver-dd26f2c1cf229e19
                        items:
                          - key: backlog.json
                            path: backlog.json
                          - key: host-kubeconfig
                            path: host-kubeconfig
                    - configMap:
                        name: diki-delivery-a2708fef-7c2d-4118-bc56-f7f8bddfeff3
                        items:
                          - key: report.json.gz
                            path: diki-delivery-a2708fef-7c2d-4118-bc56-f7f8bddfeff3/report.json.gz
                          - key: report.json.sigstore.json
                            path: diki-delivery-a2708fef-7c2d-4118-bc56-f7f8bddfeff3/report.json.sigstore.json
                        optional: true
                  defaultMode: 420
              - name: deliveries
                projected:
                  sources:
                    - serviceAccountToken:
                        audience: diki.gardener.cloud/scans/dd26f2c1cf229e19
                        expirationSeconds: 3600
                        path: token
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
            securityContext:
              fsGroup: 65532
            schedulerName: default-scheduler
            enableServiceLinks: false
        ttlSecondsAfterFinished: 604800
        completionMode: NonIndexed
        suspend: true
        podReplacementPolicy: Failed
      status: {}
  - call: host list Pod
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/delivery-of=dd26f2c1cf229e19
    result: []
  - call: host get Secret
    args:
      - name: diki-deliver-dd26f2c1cf229e19
        namespace: diki-system
  - call: host list ConfigMap
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/delivery-of
        metadataOnly: true
    result:
      - kind: PartialObjectMetadata
        apiVersion: meta.k8s.io/v1
        metadata:
          name: diki-delivery-a2708fef-7c2d-4118-bc56-f7f8bddfeff3
          namespace: diki-system
          uid: c97379dd-c0fa-4687-a9a6-4938f0640ca9
          resourceVersion: '395'
          creationTimestamp: '2026-12-30T04:53:12Z'
          labels:
            app.kubernetes.io/managed-by: diki-functions
            diki.gardener.cloud/delivery-of: a2708fef-7c2d-4118-bc56-f7f8bddfeff3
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
                      uid: a2708fef-7c2d-4118-bc56-f7f8bddfeff3
                dueAt: 1798606403281
                samples:
                  - metric: reports_owed
                    labels:
                      output: late
                    value: 1
                  - metric: delivery_pending_seconds
                    labels:
                      output: late
                    since: '2026-12-30T04:53:12Z'
                    asOf: '8998201393607101'
            diki.gardener.cloud/state:
              $json:
                scan:
                  name: second-delivery
                  uid: a2708fef-7c2d-4118-bc56-f7f8bddfeff3
                sha256: 0e517942d7a7795380e3147e214824f607181df9886201276fdbee724274e9d7
                parts: 1
                since: 1798606392899
                rows:
                  - output: late
                    state: Pending
                    isReadable: true
                    attempts: 1
                    nextTry: 1798606403281
                    reason: Rejected
                  - output: builtin:configmap
                    state: Delivered
                    attempts: 1
                lastJob: scan
            kubernetes.io/description: 'Internal to diki-functions, and may change in any release: a report, and the outputs that still lack it. Deleting it gives those up.'
  - call: scanned get ReportOutput
    args:
      - name: late
    result:
      apiVersion: diki.gardener.cloud/v1alpha1
      kind: ReportOutput
      metadata:
        creationTimestamp: '2026-12-30T04:53:11Z'
        generation: 1
        name: late
        resourceVersion: '365'
        uid: 3f69bdac-c2f0-425e-b0a7-7f1f3e0cf064
      spec:
        output:
          configMap:
            namePrefix: compliance-scan-report-
            namespace: late
  - call: host create Secret
    args:
      - metadata:
          name: diki-deliver-dd26f2c1cf229e19
          namespace: diki-system
          labels:
            app.kubernetes.io/managed-by: diki-functions
            diki.gardener.cloud/internal: 'true'
            diki.gardener.cloud/instance: diki
            diki.gardener.cloud/delivery-of: dd26f2c1cf229e19
          annotations:
            kubernetes.io/description: 'Internal to diki-functions, and may change in any release: sends reports that outputs still lack.'
            diki.gardener.cloud/scan-name: diki-deliver
          ownerReferences:
            - apiVersion: batch/v1
              kind: Job
              name: diki-deliver
              uid: 0d529ce0-6ba9-4e37-b23b-57ca5985793b
        immutable: true
        data:
          backlog.json: >-
            eyJpZCI6ImRkMjZmMmMxY2YyMjllMTkiLCJyZWNvcmRzIjpbeyJzY2FuIjp7Im5hbWUiOiJzZWNvbmQtZGVsaXZlcnkiLCJ1aWQiOiJhMjcwOGZlZi03YzJkLTQxMTgtYmM1Ni1mN2Y4YmRkZmVmZjMifSwic2hhMjU2IjoiMGU1MTc5NDJkN2E3Nzk1MzgwZTMxNDdlMjE0ODI0ZjYwNzE4MWRmOTg4NjIwMTI3NmZkYmVlNzI0Mjc0ZTlkNyIsInBhcnRzIjoxLCJzaW5jZSI6MTc5ODYwNjM5Mjg5OSwicm93cyI6W3sib3V0cHV0IjoibGF0ZSIsInN0YXRlIjoiUGVuZGluZyIsImlzUmVhZGFibGUiOnRydWUsImF0dGVtcHRzIjoxLCJuZXh0VHJ5IjoxNzk4NjA2NDAzMjgxLCJyZWFzb24iOiJSZWplY3RlZCJ9LHsib3V0cHV0IjoiYnVpbHRpbjpjb25maWdtYXAiLCJzdGF0ZSI6IkRlbGl2ZXJlZCIsImF0dGVtcHRzIjoxfV0sImxhc3RKb2IiOiJzY2FuIn1dLCJvdXRwdXRzIjpbImxhdGUiXSwiaW5zdGFsbCI6ImRpa2ktc3lzdGVtL2Rpa2kiLCJmYWxsYmFja05hbWVzcGFjZSI6Imt1YmUtc3lzdGVtIiwic3BhcmVOYW1lc3BhY2UiOiJkaWtpLXN5c3RlbSIsImRlYWRsaW5lU2Vjb25kcyI6NjAwfQ==
          host-kubeconfig: >-
            YXBpVmVyc2lvbjogdjEKa2luZDogQ29uZmlnCmN1cnJlbnQtY29udGV4dDogZGVmYXVsdApjb250ZXh0czoKICAtIG5hbWU6IGRlZmF1bHQKICAgIGNvbnRleHQ6CiAgICAgIGNsdXN0ZXI6IGRlZmF1bHQKICAgICAgdXNlcjogZGVmYXVsdApjbHVzdGVyczoKICAtIG5hbWU6IGRlZmF1bHQKICAgIGNsdXN0ZXI6CiAgICAgIHNlcnZlcjogaHR0cHM6Ly9rdWJlcm5ldGVzLmRlZmF1bHQuc3ZjCiAgICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eTogL3Zhci9ydW4vc2VjcmV0cy9rdWJlcm5ldGVzLmlvL3NlcnZpY2VhY2NvdW50L2NhLmNydAp1c2VyczoKICAtIG5hbWU6IGRlZmF1bHQKICAgIHVzZXI6CiAgICAgIHRva2VuRmlsZTogL3Zhci9ydW4vc2VjcmV0cy9rdWJlcm5ldGVzLmlvL3NlcnZpY2VhY2NvdW50L3Rva2VuCg==
          deliveries.json: >-
            W3sibmFtZSI6ImxhdGUiLCJvcHRpb25hbCI6ZmFsc2UsIm91dHB1dCI6eyJjb25maWdNYXAiOnsibmFtZVByZWZpeCI6ImNvbXBsaWFuY2Utc2Nhbi1yZXBvcnQtIiwibmFtZXNwYWNlIjoibGF0ZSJ9fSwidGltZW91dFNlY29uZHMiOjYwLCJzZW5kZXIiOnsibmFtZSI6ImRpa2ktc2VuZGVyIiwibmFtZXNwYWNlIjoiZGlraS1zeXN0ZW0ifX1d
response:
  status: 202
  body: ''
  logged: []
