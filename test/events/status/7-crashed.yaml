writes:
  - status Failed
  - create Event
  - delete Job
function: status
time: '2026-12-30T04:53:10.792Z'
request:
  headers:
    content-type: application/json
    ce-id: ef580ddf-0718-49f5-b201-153c8f9a2da8
    ce-time: '2026-12-30T04:53:10.694Z'
    ce-type: cloud.gardener.diki.run.changed
    ce-source: /recording
    ce-specversion: '1.0'
    ce-subject: crashed
    ce-dikicluster: diki-system/diki
  body:
    $json:
      name: crashed
      uid: b9d6bcb6-d81d-4094-b6a3-90f54b3a705b
calls:
  - call: host get Job
    args:
      - name: diki-run-b9d6bcb6-d81d-4094-b6a3-90f54b3a705b
        namespace: diki-system
    result:
      kind: Job
      apiVersion: batch/v1
      metadata:
        name: diki-run-b9d6bcb6-d81d-4094-b6a3-90f54b3a705b
        namespace: diki-system
        uid: 393d3da9-215c-4aa7-8493-3a66972c41a6
        resourceVersion: '348'
        generation: 2
        creationTimestamp: '2026-12-30T04:53:10Z'
        labels:
          app.kubernetes.io/managed-by: diki-functions
          diki.gardener.cloud/instance: diki
          diki.gardener.cloud/internal: 'true'
          diki.gardener.cloud/scan-uid: b9d6bcb6-d81d-4094-b6a3-90f54b3a705b
        annotations:
          diki.gardener.cloud/plan-sha256: 148c007c1e8abc5ba6ededf0814822252f68ce23855269c1575d9ff303a8cf8c
          diki.gardener.cloud/scan-name: crashed
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: part of one scan''s run, and deleted when that ends.'
      spec:
        parallelism: 1
        completions: 1
        activeDeadlineSeconds: 1800
        podFailurePolicy:
          rules:
            - action: FailJob
              onPodConditions:
                - type: DisruptionTarget
                  status: 'True'
        backoffLimit: 0
        selector:
          matchLabels:
            batch.kubernetes.io/controller-uid: 393d3da9-215c-4aa7-8493-3a66972c41a6
        manualSelector: false
        template:
          metadata:
            labels:
              app.kubernetes.io/managed-by: diki-functions
              batch.kubernetes.io/controller-uid: 393d3da9-215c-4aa7-8493-3a66972c41a6
              batch.kubernetes.io/job-name: diki-run-b9d6bcb6-d81d-4094-b6a3-90f54b3a705b
              controller-uid: 393d3da9-215c-4aa7-8493-3a66972c41a6
              diki.gardener.cloud/instance: diki
              diki.gardener.cloud/internal: 'true'
              diki.gardener.cloud/scan-uid: b9d6bcb6-d81d-4094-b6a3-90f54b3a705b
              job-name: diki-run-b9d6bcb6-d81d-4094-b6a3-90f54b3a705b
            annotations:
              cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
              diki.gardener.cloud/scan-name: crashed
              kubernetes.io/description: 'Internal to diki-functions, and may change in any release: part of one scan''s run, and deleted when that ends.'
          spec:
            volumes:
              - name: config
                configMap:
                  name: diki-run-b9d6bcb6-d81d-4094-b6a3-90f54b3a705b
                  defaultMode: 420
              - name: output
                emptyDir: {}
              - name: deliveries
                projected:
                  sources:
                    - serviceAccountToken:
                        audience: diki.gardener.cloud/scans/b9d6bcb6-d81d-4094-b6a3-90f54b3a705b
                        expirationSeconds: 3600
                        path: token
                  defaultMode: 420
            initContainers:
              - name: diki-scan
                image: diki-functions
                args:
                  - run
                  - '--config=/config/config.yaml'
                  - '--all'
                  - '--output=/output/report.json'
                env:
                  - name: API_RETRY_SECONDS
                    value: '120'
                  - name: KUBELET_ACCOUNT
                    value: diki-system/diki-kubelet
                  - name: SCAN_JOB_NAMESPACE
                    value: diki-system
                resources:
                  limits:
                    memory: 2Gi
                  requests:
                    cpu: 100m
                    memory: 192Mi
                volumeMounts:
                  - name: config
                    readOnly: true
                    mountPath: /config
                  - name: output
                    mountPath: /output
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
            containers:
              - name: report-exporter
                image: diki-functions
                args:
                  - export
                  - '--plan=/config/plan.json'
                  - '--report=/output/report.json'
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
                  - name: config
                    readOnly: true
                    mountPath: /config
                  - name: output
                    readOnly: true
                    mountPath: /output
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
        suspend: false
        podReplacementPolicy: Failed
      status:
        conditions:
          - type: Suspended
            status: 'False'
            lastProbeTime: '2026-12-30T04:53:10Z'
            lastTransitionTime: '2026-12-30T04:53:10Z'
            reason: JobResumed
            message: Job resumed
        startTime: '2026-12-30T04:53:10Z'
        active: 1
        terminating: 0
        uncountedTerminatedPods: {}
        ready: 0
  - call: host list Pod
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/scan-uid=b9d6bcb6-d81d-4094-b6a3-90f54b3a705b
    result:
      - metadata:
          name: diki-run-b9d6bcb6-d81d-4094-b6a3-90f54b3a705b-8gfld
          generateName: diki-run-b9d6bcb6-d81d-4094-b6a3-90f54b3a705b-
          namespace: diki-system
          uid: 81913dc4-eeb8-447e-b130-bb8c9a6acabb
          resourceVersion: '353'
          generation: 1
          creationTimestamp: '2026-12-30T04:53:10Z'
          labels:
            app.kubernetes.io/managed-by: diki-functions
            batch.kubernetes.io/controller-uid: 393d3da9-215c-4aa7-8493-3a66972c41a6
            batch.kubernetes.io/job-name: diki-run-b9d6bcb6-d81d-4094-b6a3-90f54b3a705b
            controller-uid: 393d3da9-215c-4aa7-8493-3a66972c41a6
            diki.gardener.cloud/instance: diki
            diki.gardener.cloud/internal: 'true'
            diki.gardener.cloud/scan-uid: b9d6bcb6-d81d-4094-b6a3-90f54b3a705b
            job-name: diki-run-b9d6bcb6-d81d-4094-b6a3-90f54b3a705b
          annotations:
            cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
            diki.gardener.cloud/scan-name: crashed
            kubernetes.io/description: 'Internal to diki-functions, and may change in any release: part of one scan''s run, and deleted when that ends.'
          ownerReferences:
            - apiVersion: batch/v1
              kind: Job
              name: diki-run-b9d6bcb6-d81d-4094-b6a3-90f54b3a705b
              uid: 393d3da9-215c-4aa7-8493-3a66972c41a6
              controller: true
              blockOwnerDeletion: true
          finalizers:
            - batch.kubernetes.io/job-tracking
        spec:
          volumes:
            - name: config
              configMap:
                name: diki-run-b9d6bcb6-d81d-4094-b6a3-90f54b3a705b
                defaultMode: 420
            - name: output
              emptyDir: {}
            - name: deliveries
              projected:
                sources:
                  - serviceAccountToken:
                      audience: diki.gardener.cloud/scans/b9d6bcb6-d81d-4094-b6a3-90f54b3a705b
                      expirationSeconds: 3600
                      path: token
                defaultMode: 420
            - name: kube-api-access-c5qpr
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
          initContainers:
            - name: diki-scan
              image: diki-functions
              args:
                - run
                - '--config=/config/config.yaml'
                - '--all'
                - '--output=/output/report.json'
              env:
                - name: API_RETRY_SECONDS
                  value: '120'
                - name: KUBELET_ACCOUNT
                  value: diki-system/diki-kubelet
                - name: SCAN_JOB_NAMESPACE
                  value: diki-system
              resources:
                limits:
                  memory: 2Gi
                requests:
                  cpu: 100m
                  memory: 192Mi
              volumeMounts:
                - name: config
                  readOnly: true
                  mountPath: /config
                - name: output
                  mountPath: /output
                - name: kube-api-access-c5qpr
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
          containers:
            - name: report-exporter
              image: diki-functions
              args:
                - export
                - '--plan=/config/plan.json'
                - '--report=/output/report.json'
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
                - name: config
                  readOnly: true
                  mountPath: /config
                - name: output
                  readOnly: true
                  mountPath: /output
                - name: deliveries
                  readOnly: true
                  mountPath: /deliveries
                - name: kube-api-access-c5qpr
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
          phase: Failed
          conditions:
            - type: PodScheduled
              status: 'True'
              lastProbeTime: null
              lastTransitionTime: '2026-12-30T04:53:10Z'
            - type: Ready
              status: 'False'
              lastProbeTime: null
              lastTransitionTime: '2026-12-30T04:53:10Z'
          podIP: 127.202.70.159
          podIPs:
            - ip: 127.202.70.159
          startTime: '2026-12-30T04:53:10Z'
          initContainerStatuses:
            - name: diki-scan
              state:
                terminated:
                  exitCode: 1
                  reason: Error
                  message: out of luck
                  startedAt: '2026-12-30T04:53:10Z'
                  finishedAt: '2026-12-30T04:53:10Z'
              lastState: {}
              ready: false
              restartCount: 0
              image: diki-functions
              imageID: diki-functions@sha256:9b601d13fa2eb38178e43c2a0f15e37fccb5c63a119e54325981e703121324af
          containerStatuses:
            - name: report-exporter
              state:
                waiting:
                  reason: PodInitializing
              lastState: {}
              ready: false
              restartCount: 0
              image: diki-functions
              imageID: ''
          qosClass: Burstable
  - call: host list ConfigMap
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/delivery-of=b9d6bcb6-d81d-4094-b6a3-90f54b3a705b
        metadataOnly: true
    result: []
  - call: scanned get ComplianceScan
    args:
      - name: crashed
    result:
      apiVersion: diki.gardener.cloud/v1alpha1
      kind: ComplianceScan
      metadata:
        annotations:
          diki.gardener.cloud/ran-as: b9d6bcb6-d81d-4094-b6a3-90f54b3a705b
        creationTimestamp: '2026-12-30T04:53:10Z'
        generation: 1
        name: crashed
        resourceVersion: '354'
        uid: b9d6bcb6-d81d-4094-b6a3-90f54b3a705b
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
        conditions:
          - lastTransitionTime: '2026-12-30T04:53:10Z'
            lastUpdateTime: '2026-12-30T04:53:10Z'
            message: The scan is running.
            reason: ComplianceScanRunning
            status: 'False'
            type: Completed
        nextCheckTime: '2026-12-30T04:53:14Z'
        phase: Running
        run:
          dikiVersion: v0.28.0
          engine: Builtin
          jobName: diki-run-b9d6bcb6-d81d-4094-b6a3-90f54b3a705b
          jobUID: 393d3da9-215c-4aa7-8493-3a66972c41a6
          rulesets:
            - id: security-hardened-k8s
              provider: managedk8s
              version: v0.1.0
          startTime: '2026-12-30T04:53:10Z'
  - call: scanned patch ComplianceScan
    args:
      - name: crashed
      - metadata:
          resourceVersion: '354'
        status:
          phase: Failed
          notifications:
            pending:
              - builtin:broker
          conditions:
            - type: Completed
              status: 'False'
              reason: EngineFailed
              message: 'The container diki-scan ended with exit code 1: out of luck Fix that and create a new scan.'
              lastUpdateTime: '2026-12-30T04:53:10Z'
              lastTransitionTime: '2026-12-30T04:53:10Z'
            - type: Failed
              status: 'True'
              reason: EngineFailed
              message: 'The container diki-scan ended with exit code 1: out of luck Fix that and create a new scan.'
              lastUpdateTime: '2026-12-30T04:53:10Z'
              lastTransitionTime: '2026-12-30T04:53:10Z'
          completionTime: '2026-12-30T04:53:10Z'
          nextCheckTime: null
      - status
  - call: scanned create Event
    args:
      - metadata:
          name: diki-b9d6bcb6-d81d-4094-b6a3-90f54b3a705b.88c90c9a55a7
          namespace: default
        involvedObject:
          apiVersion: diki.gardener.cloud/v1alpha1
          kind: ComplianceScan
          name: crashed
          uid: b9d6bcb6-d81d-4094-b6a3-90f54b3a705b
        type: Warning
        reason: EngineFailed
        message: 'The container diki-scan ended with exit code 1: out of luck Fix that and create a new scan.'
        source:
          component: diki-functions
        firstTimestamp: '2026-12-30T04:53:10Z'
        lastTimestamp: '2026-12-30T04:53:10Z'
        count: 1
  - call: host get Job
    args:
      - name: diki-run-b9d6bcb6-d81d-4094-b6a3-90f54b3a705b
        namespace: diki-system
    result:
      kind: Job
      apiVersion: batch/v1
      metadata:
        name: diki-run-b9d6bcb6-d81d-4094-b6a3-90f54b3a705b
        namespace: diki-system
        uid: 393d3da9-215c-4aa7-8493-3a66972c41a6
        resourceVersion: '348'
        generation: 2
        creationTimestamp: '2026-12-30T04:53:10Z'
        labels:
          app.kubernetes.io/managed-by: diki-functions
          diki.gardener.cloud/instance: diki
          diki.gardener.cloud/internal: 'true'
          diki.gardener.cloud/scan-uid: b9d6bcb6-d81d-4094-b6a3-90f54b3a705b
        annotations:
          diki.gardener.cloud/plan-sha256: 148c007c1e8abc5ba6ededf0814822252f68ce23855269c1575d9ff303a8cf8c
          diki.gardener.cloud/scan-name: crashed
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: part of one scan''s run, and deleted when that ends.'
      spec:
        parallelism: 1
        completions: 1
        activeDeadlineSeconds: 1800
        podFailurePolicy:
          rules:
            - action: FailJob
              onPodConditions:
                - type: DisruptionTarget
                  status: 'True'
        backoffLimit: 0
        selector:
          matchLabels:
            batch.kubernetes.io/controller-uid: 393d3da9-215c-4aa7-8493-3a66972c41a6
        manualSelector: false
        template:
          metadata:
            labels:
              app.kubernetes.io/managed-by: diki-functions
              batch.kubernetes.io/controller-uid: 393d3da9-215c-4aa7-8493-3a66972c41a6
              batch.kubernetes.io/job-name: diki-run-b9d6bcb6-d81d-4094-b6a3-90f54b3a705b
              controller-uid: 393d3da9-215c-4aa7-8493-3a66972c41a6
              diki.gardener.cloud/instance: diki
              diki.gardener.cloud/internal: 'true'
              diki.gardener.cloud/scan-uid: b9d6bcb6-d81d-4094-b6a3-90f54b3a705b
              job-name: diki-run-b9d6bcb6-d81d-4094-b6a3-90f54b3a705b
            annotations:
              cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
              diki.gardener.cloud/scan-name: crashed
              kubernetes.io/description: 'Internal to diki-functions, and may change in any release: part of one scan''s run, and deleted when that ends.'
          spec:
            volumes:
              - name: config
                configMap:
                  name: diki-run-b9d6bcb6-d81d-4094-b6a3-90f54b3a705b
                  defaultMode: 420
              - name: output
                emptyDir: {}
              - name: deliveries
                projected:
                  sources:
                    - serviceAccountToken:
                        audience: diki.gardener.cloud/scans/b9d6bcb6-d81d-4094-b6a3-90f54b3a705b
                        expirationSeconds: 3600
                        path: token
                  defaultMode: 420
            initContainers:
              - name: diki-scan
                image: diki-functions
                args:
                  - run
                  - '--config=/config/config.yaml'
                  - '--all'
                  - '--output=/output/report.json'
                env:
                  - name: API_RETRY_SECONDS
                    value: '120'
                  - name: KUBELET_ACCOUNT
                    value: diki-system/diki-kubelet
                  - name: SCAN_JOB_NAMESPACE
                    value: diki-system
                resources:
                  limits:
                    memory: 2Gi
                  requests:
                    cpu: 100m
                    memory: 192Mi
                volumeMounts:
                  - name: config
                    readOnly: true
                    mountPath: /config
                  - name: output
                    mountPath: /output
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
            containers:
              - name: report-exporter
                image: diki-functions
                args:
                  - export
                  - '--plan=/config/plan.json'
                  - '--report=/output/report.json'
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
                  - name: config
                    readOnly: true
                    mountPath: /config
                  - name: output
                    readOnly: true
                    mountPath: /output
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
        suspend: false
        podReplacementPolicy: Failed
      status:
        conditions:
          - type: Suspended
            status: 'False'
            lastProbeTime: '2026-12-30T04:53:10Z'
            lastTransitionTime: '2026-12-30T04:53:10Z'
            reason: JobResumed
            message: Job resumed
        startTime: '2026-12-30T04:53:10Z'
        active: 1
        terminating: 0
        uncountedTerminatedPods: {}
        ready: 0
  - call: host list Pod
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/scan-uid=b9d6bcb6-d81d-4094-b6a3-90f54b3a705b
    result:
      - metadata:
          name: diki-run-b9d6bcb6-d81d-4094-b6a3-90f54b3a705b-8gfld
          generateName: diki-run-b9d6bcb6-d81d-4094-b6a3-90f54b3a705b-
          namespace: diki-system
          uid: 81913dc4-eeb8-447e-b130-bb8c9a6acabb
          resourceVersion: '353'
          generation: 1
          creationTimestamp: '2026-12-30T04:53:10Z'
          labels:
            app.kubernetes.io/managed-by: diki-functions
            batch.kubernetes.io/controller-uid: 393d3da9-215c-4aa7-8493-3a66972c41a6
            batch.kubernetes.io/job-name: diki-run-b9d6bcb6-d81d-4094-b6a3-90f54b3a705b
            controller-uid: 393d3da9-215c-4aa7-8493-3a66972c41a6
            diki.gardener.cloud/instance: diki
            diki.gardener.cloud/internal: 'true'
            diki.gardener.cloud/scan-uid: b9d6bcb6-d81d-4094-b6a3-90f54b3a705b
            job-name: diki-run-b9d6bcb6-d81d-4094-b6a3-90f54b3a705b
          annotations:
            cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
            diki.gardener.cloud/scan-name: crashed
            kubernetes.io/description: 'Internal to diki-functions, and may change in any release: part of one scan''s run, and deleted when that ends.'
          ownerReferences:
            - apiVersion: batch/v1
              kind: Job
              name: diki-run-b9d6bcb6-d81d-4094-b6a3-90f54b3a705b
              uid: 393d3da9-215c-4aa7-8493-3a66972c41a6
              controller: true
              blockOwnerDeletion: true
          finalizers:
            - batch.kubernetes.io/job-tracking
        spec:
          volumes:
            - name: config
              configMap:
                name: diki-run-b9d6bcb6-d81d-4094-b6a3-90f54b3a705b
                defaultMode: 420
            - name: output
              emptyDir: {}
            - name: deliveries
              projected:
                sources:
                  - serviceAccountToken:
                      audience: diki.gardener.cloud/scans/b9d6bcb6-d81d-4094-b6a3-90f54b3a705b
                      expirationSeconds: 3600
                      path: token
                defaultMode: 420
            - name: kube-api-access-c5qpr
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
          initContainers:
            - name: diki-scan
              image: diki-functions
              args:
                - run
                - '--config=/config/config.yaml'
                - '--all'
                - '--output=/output/report.json'
              env:
                - name: API_RETRY_SECONDS
                  value: '120'
                - name: KUBELET_ACCOUNT
                  value: diki-system/diki-kubelet
                - name: SCAN_JOB_NAMESPACE
                  value: diki-system
              resources:
                limits:
                  memory: 2Gi
                requests:
                  cpu: 100m
                  memory: 192Mi
              volumeMounts:
                - name: config
                  readOnly: true
                  mountPath: /config
                - name: output
                  mountPath: /output
                - name: kube-api-access-c5qpr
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
          containers:
            - name: report-exporter
              image: diki-functions
              args:
                - export
                - '--plan=/config/plan.json'
                - '--report=/output/report.json'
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
                - name: config
                  readOnly: true
                  mountPath: /config
                - name: output
                  readOnly: true
                  mountPath: /output
                - name: deliveries
                  readOnly: true
                  mountPath: /deliveries
                - name: kube-api-access-c5qpr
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
          phase: Failed
          conditions:
            - type: PodScheduled
              status: 'True'
              lastProbeTime: null
              lastTransitionTime: '2026-12-30T04:53:10Z'
            - type: Ready
              status: 'False'
              lastProbeTime: null
              lastTransitionTime: '2026-12-30T04:53:10Z'
          podIP: 127.202.70.159
          podIPs:
            - ip: 127.202.70.159
          startTime: '2026-12-30T04:53:10Z'
          initContainerStatuses:
            - name: diki-scan
              state:
                terminated:
                  exitCode: 1
                  reason: Error
                  message: out of luck
                  startedAt: '2026-12-30T04:53:10Z'
                  finishedAt: '2026-12-30T04:53:10Z'
              lastState: {}
              ready: false
              restartCount: 0
              image: diki-functions
              imageID: diki-functions@sha256:9b601d13fa2eb38178e43c2a0f15e37fccb5c63a119e54325981e703121324af
          containerStatuses:
            - name: report-exporter
              state:
                waiting:
                  reason: PodInitializing
              lastState: {}
              ready: false
              restartCount: 0
              image: diki-functions
              imageID: ''
          qosClass: Burstable
  - call: host list ConfigMap
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/delivery-of=b9d6bcb6-d81d-4094-b6a3-90f54b3a705b
        metadataOnly: true
    result: []
  - call: scanned get ComplianceScan
    args:
      - name: crashed
    result:
      apiVersion: diki.gardener.cloud/v1alpha1
      kind: ComplianceScan
      metadata:
        annotations:
          diki.gardener.cloud/ran-as: b9d6bcb6-d81d-4094-b6a3-90f54b3a705b
        creationTimestamp: '2026-12-30T04:53:10Z'
        generation: 1
        name: crashed
        resourceVersion: '356'
        uid: b9d6bcb6-d81d-4094-b6a3-90f54b3a705b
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
        completionTime: '2026-12-30T04:53:10Z'
        conditions:
          - lastTransitionTime: '2026-12-30T04:53:10Z'
            lastUpdateTime: '2026-12-30T04:53:10Z'
            message: 'The container diki-scan ended with exit code 1: out of luck Fix that and create a new scan.'
            reason: EngineFailed
            status: 'False'
            type: Completed
          - lastTransitionTime: '2026-12-30T04:53:10Z'
            lastUpdateTime: '2026-12-30T04:53:10Z'
            message: 'The container diki-scan ended with exit code 1: out of luck Fix that and create a new scan.'
            reason: EngineFailed
            status: 'True'
            type: Failed
        notifications:
          pending:
            - builtin:broker
        phase: Failed
        run:
          dikiVersion: v0.28.0
          engine: Builtin
          jobName: diki-run-b9d6bcb6-d81d-4094-b6a3-90f54b3a705b
          jobUID: 393d3da9-215c-4aa7-8493-3a66972c41a6
          rulesets:
            - id: security-hardened-k8s
              provider: managedk8s
              version: v0.1.0
          startTime: '2026-12-30T04:53:10Z'
  - call: host delete Job
    args:
      - name: diki-run-b9d6bcb6-d81d-4094-b6a3-90f54b3a705b
        namespace: diki-system
        uid: 393d3da9-215c-4aa7-8493-3a66972c41a6
response:
  status: 202
  body: ''
  logged:
    - 'The container diki-scan ended with exit code 1: out of luck Fix that and create a new scan.'
