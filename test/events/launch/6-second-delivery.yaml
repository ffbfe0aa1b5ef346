writes:
  - patch ConfigMap
  - patch Job
function: launch
time: '2026-12-30T04:53:23.411Z'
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
        uid: a1444f77-8751-418d-998e-fe3ec8fa87c0
        resourceVersion: '393'
        creationTimestamp: '2026-12-30T04:53:07Z'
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
        uid: a1444f77-8751-418d-998e-fe3ec8fa87c0
        resourceVersion: '393'
        creationTimestamp: '2026-12-30T04:53:07Z'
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
          uid: 0d529ce0-6ba9-4e37-b23b-57ca5985793b
          resourceVersion: '410'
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
        status:
          conditions:
            - type: Suspended
              status: 'True'
              lastProbeTime: '2026-12-30T04:53:23Z'
              lastTransitionTime: '2026-12-30T04:53:23Z'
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
                      uid: dd26f2c1cf229e19
                    owner: deliveries
                    takenAt: '2026-12-30T04:53:23.411Z'
                    jobUID: 0d529ce0-6ba9-4e37-b23b-57ca5985793b
                served:
                  - ''
                  - deliveries
          resourceVersion: '393'
      - null
  - call: host patch Job
    args:
      - name: diki-deliver
        namespace: diki-system
      - metadata:
          uid: 0d529ce0-6ba9-4e37-b23b-57ca5985793b
        spec:
          suspend: false
      - null
response:
  status: 202
  body: ''
  logged: []
