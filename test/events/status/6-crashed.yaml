writes:
  - patch ComplianceScan
  - status Running
function: status
time: '2026-12-30T04:53:10.500Z'
request:
  headers:
    content-type: application/json
    ce-id: ed8f69c2-d960-4da8-85d1-58c84056ba31
    ce-time: '2026-12-30T04:53:10.167Z'
    ce-type: cloud.gardener.diki.scan.changed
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
        resourceVersion: '344'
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
            status: 'True'
            lastProbeTime: '2026-12-30T04:53:10Z'
            lastTransitionTime: '2026-12-30T04:53:10Z'
            reason: JobSuspended
            message: Job suspended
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
          resourceVersion: '346'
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
          phase: Pending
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
        creationTimestamp: '2026-12-30T04:53:10Z'
        generation: 1
        name: crashed
        resourceVersion: '343'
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
        phase: Pending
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
          annotations:
            diki.gardener.cloud/ran-as: b9d6bcb6-d81d-4094-b6a3-90f54b3a705b
          resourceVersion: '343'
      - null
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
          resourceVersion: '347'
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
          phase: Pending
          conditions:
            - type: PodScheduled
              status: 'True'
              lastProbeTime: null
              lastTransitionTime: '2026-12-30T04:53:10Z'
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
        resourceVersion: '351'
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
        phase: Pending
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
          resourceVersion: '351'
        status:
          phase: Running
          conditions:
            - type: Completed
              status: 'False'
              reason: ComplianceScanRunning
              message: The scan is running.
              lastUpdateTime: '2026-12-30T04:53:10Z'
              lastTransitionTime: '2026-12-30T04:53:10Z'
          nextCheckTime: '2026-12-30T04:53:14Z'
      - status
response:
  status: 202
  body: ''
  logged: []
