writes:
  - patch ConfigMap
  - patch Job
function: launch
time: '2027-01-01T01:55:45.486Z'
request:
  headers:
    content-type: application/json
    ce-id: 8dabd541-1438-4262-a760-7f3677fa3f3e
    ce-time: '2027-01-01T01:55:45.462Z'
    ce-type: cloud.gardener.diki.run.changed
    ce-source: /recording
    ce-specversion: '1.0'
    ce-subject: diki-deliver
    ce-dikicluster: diki-system/diki
  body:
    $json:
      name: diki-deliver
      uid: f1d3a7b28d7b853e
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
        uid: 91c0c194-f722-48cd-b1ba-d0fef417f30d
        resourceVersion: '386'
        creationTimestamp: '2027-01-01T01:55:32Z'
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
        uid: 91c0c194-f722-48cd-b1ba-d0fef417f30d
        resourceVersion: '386'
        creationTimestamp: '2027-01-01T01:55:32Z'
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
          uid: 3cfe2eb3-b0de-466b-a467-8153ad183b1f
          resourceVersion: '403'
          generation: 1
          creationTimestamp: '2027-01-01T01:55:45Z'
          labels:
            app.kubernetes.io/managed-by: diki-functions
            diki.gardener.cloud/delivery-of: f1d3a7b28d7b853e
            diki.gardener.cloud/instance: diki
            diki.gardener.cloud/internal: 'true'
          annotations:
            diki.gardener.cloud/reports: 5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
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
              batch.kubernetes.io/controller-uid: 3cfe2eb3-b0de-466b-a467-8153ad183b1f
          manualSelector: false
          template:
            metadata:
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
              lastProbeTime: '2027-01-01T01:55:45Z'
              lastTransitionTime: '2027-01-01T01:55:45Z'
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
                      uid: f1d3a7b28d7b853e
                    owner: deliveries
                    takenAt: '2027-01-01T01:55:45.486Z'
                    jobUID: 3cfe2eb3-b0de-466b-a467-8153ad183b1f
                served:
                  - ''
                  - deliveries
          resourceVersion: '386'
      - null
  - call: host patch Job
    args:
      - name: diki-deliver
        namespace: diki-system
      - metadata:
          uid: 3cfe2eb3-b0de-466b-a467-8153ad183b1f
        spec:
          suspend: false
      - null
response:
  status: 202
  body: ''
  logged: []
