writes:
  - patch ConfigMap
  - patch Job
function: launch
time: '2026-12-30T03:44:24.072Z'
request:
  headers:
    content-type: application/json
    ce-id: 3305c033-4582-4fe3-9bcf-046f5144e497
    ce-time: '2026-12-30T03:44:24.035Z'
    ce-type: cloud.gardener.diki.run.changed
    ce-source: /recording
    ce-specversion: '1.0'
    ce-subject: diki-deliver
    ce-dikicluster: diki-system/diki
  body:
    $json:
      name: diki-deliver
      uid: ea7e80c6bd7cab7c
calls:
  - call: scanned get ComplianceScan
    args:
      - name: diki-deliver
  - call: host get ConfigMap
    args:
      - name: diki-slots
        namespace: diki-system
    result:
      kind: ConfigMap
      apiVersion: v1
      metadata:
        name: diki-slots
        namespace: diki-system
        uid: 888fc13e-12c5-412c-9203-e2c420117dca
        resourceVersion: '384'
        creationTimestamp: '2026-12-30T03:44:10Z'
        labels:
          app.kubernetes.io/managed-by: diki-functions
          diki.gardener.cloud/instance: diki
          diki.gardener.cloud/internal: 'true'
        annotations:
          diki.gardener.cloud/state:
            $json:
              permits: []
              served:
                - ''
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: the Jobs that may run now. It is rebuilt if deleted.'
  - call: host get ConfigMap
    args:
      - name: diki-slots
        namespace: diki-system
    result:
      kind: ConfigMap
      apiVersion: v1
      metadata:
        name: diki-slots
        namespace: diki-system
        uid: 888fc13e-12c5-412c-9203-e2c420117dca
        resourceVersion: '384'
        creationTimestamp: '2026-12-30T03:44:10Z'
        labels:
          app.kubernetes.io/managed-by: diki-functions
          diki.gardener.cloud/instance: diki
          diki.gardener.cloud/internal: 'true'
        annotations:
          diki.gardener.cloud/state:
            $json:
              permits: []
              served:
                - ''
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: the Jobs that may run now. It is rebuilt if deleted.'
  - call: host list Job
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki
    result:
      - metadata:
          name: diki-deliver
          namespace: diki-system
          uid: 25e6330d-31df-4e56-8517-e6f2cbf9a108
          resourceVersion: '404'
          generation: 1
          creationTimestamp: '2026-12-30T03:44:24Z'
          labels:
            app.kubernetes.io/managed-by: diki-functions
            diki.gardener.cloud/delivery-of: ea7e80c6bd7cab7c
            diki.gardener.cloud/instance: diki
            diki.gardener.cloud/internal: 'true'
          annotations:
            diki.gardener.cloud/reports: 631f6617-b375-4e82-89a2-c366811e271f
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
              batch.kubernetes.io/controller-uid: 25e6330d-31df-4e56-8517-e6f2cbf9a108
          manualSelector: false
          template:
            metadata:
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
        status:
          conditions:
            - type: Suspended
              status: 'True'
              lastProbeTime: '2026-12-30T03:44:24Z'
              lastTransitionTime: '2026-12-30T03:44:24Z'
              reason: JobSuspended
              message: Job suspended
          terminating: 0
          uncountedTerminatedPods: {}
          ready: 0
  - call: host list Pod
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki
    result: []
  - call: scanned list ComplianceScan
    args:
      - fieldSelector: status.phase=Pending
        metadataOnly: true
        cached: true
    result: []
  - call: host patch ConfigMap
    args:
      - name: diki-slots
        namespace: diki-system
      - metadata:
          labels:
            app.kubernetes.io/managed-by: diki-functions
            diki.gardener.cloud/internal: 'true'
            diki.gardener.cloud/instance: diki
          annotations:
            kubernetes.io/description: 'Internal to diki-functions, and may change in any release: the Jobs that may run now. It is rebuilt if deleted.'
            diki.gardener.cloud/state:
              $json:
                permits:
                  - scan:
                      name: diki-deliver
                      uid: ea7e80c6bd7cab7c
                    party: deliveries
                    takenAt: '2026-12-30T03:44:24.072Z'
                    jobUID: 25e6330d-31df-4e56-8517-e6f2cbf9a108
                served:
                  - ''
                  - deliveries
          resourceVersion: '384'
      - null
  - call: host patch Job
    args:
      - name: diki-deliver
        namespace: diki-system
      - metadata:
          uid: 25e6330d-31df-4e56-8517-e6f2cbf9a108
        spec:
          suspend: false
      - null
response:
  status: 202
  body: ''
  logged: []
