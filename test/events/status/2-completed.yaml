writes: []
function: status
time: '2026-12-31T23:22:53.496Z'
request:
  headers:
    content-type: application/json
    ce-id: b9a2a51d-6245-4b63-803a-1bfda34c5944
    ce-time: '2026-12-31T23:22:53.068Z'
    ce-type: cloud.gardener.diki.run.changed
    ce-source: /recording
    ce-specversion: '1.0'
    ce-subject: completed
    ce-dikicluster: diki-system/diki
  body:
    $json:
      name: completed
      uid: 85f2d4b7-ac77-424e-aa99-b9c0f61de883
calls:
  - call: host get Job
    args:
      - name: diki-run-85f2d4b7-ac77-424e-aa99-b9c0f61de883
        namespace: diki-system
    result:
      kind: Job
      apiVersion: batch/v1
      metadata:
        name: diki-run-85f2d4b7-ac77-424e-aa99-b9c0f61de883
        namespace: diki-system
        uid: 64f25f9f-7614-4d6f-8009-2da629fe11fd
        resourceVersion: '292'
        generation: 2
        creationTimestamp: '2026-12-31T23:22:50Z'
        labels:
          app.kubernetes.io/managed-by: diki-functions
          diki.gardener.cloud/instance: diki
          diki.gardener.cloud/internal: 'true'
          diki.gardener.cloud/scan-uid: 85f2d4b7-ac77-424e-aa99-b9c0f61de883
        annotations:
          diki.gardener.cloud/plan-sha256: 96a223574c2d1efd7f87ddfcd3da6ae2313fc14064c7a6c13b9a30ac85183dbe
          diki.gardener.cloud/scan-name: completed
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
            batch.kubernetes.io/controller-uid: 64f25f9f-7614-4d6f-8009-2da629fe11fd
        manualSelector: false
        template:
          metadata:
            labels:
              app.kubernetes.io/managed-by: diki-functions
              batch.kubernetes.io/controller-uid: 64f25f9f-7614-4d6f-8009-2da629fe11fd
              batch.kubernetes.io/job-name: diki-run-85f2d4b7-ac77-424e-aa99-b9c0f61de883
              controller-uid: 64f25f9f-7614-4d6f-8009-2da629fe11fd
              diki.gardener.cloud/instance: diki
              diki.gardener.cloud/internal: 'true'
              diki.gardener.cloud/scan-uid: 85f2d4b7-ac77-424e-aa99-b9c0f61de883
              job-name: diki-run-85f2d4b7-ac77-424e-aa99-b9c0f61de883
            annotations:
              cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
              diki.gardener.cloud/scan-name: completed
              kubernetes.io/description: 'Internal to diki-functions, and may change in any release: part of one scan''s run, and deleted when that ends.'
          spec:
            volumes:
              - name: config
                configMap:
                  name: diki-run-85f2d4b7-ac77-424e-aa99-b9c0f61de883
                  defaultMode: 420
              - name: output
                emptyDir: {}
              - name: deliveries
                projected:
                  sources:
                    - serviceAccountToken:
                        audience: diki.gardener.cloud/scans/85f2d4b7-ac77-424e-aa99-b9c0f61de883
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
            lastProbeTime: '2026-12-31T23:22:51Z'
            lastTransitionTime: '2026-12-31T23:22:51Z'
            reason: JobResumed
            message: Job resumed
        startTime: '2026-12-31T23:22:51Z'
        active: 1
        terminating: 0
        uncountedTerminatedPods: {}
        ready: 0
  - call: host list Pod
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/scan-uid=85f2d4b7-ac77-424e-aa99-b9c0f61de883
    result:
      - metadata:
          name: diki-run-85f2d4b7-ac77-424e-aa99-b9c0f61de883-5c5c8
          generateName: diki-run-85f2d4b7-ac77-424e-aa99-b9c0f61de883-
          namespace: diki-system
          uid: d8dc2ab7-f514-467b-9fc7-8842822a873e
          resourceVersion: '294'
          generation: 1
          creationTimestamp: '2026-12-31T23:22:51Z'
          labels:
            app.kubernetes.io/managed-by: diki-functions
            batch.kubernetes.io/controller-uid: 64f25f9f-7614-4d6f-8009-2da629fe11fd
            batch.kubernetes.io/job-name: diki-run-85f2d4b7-ac77-424e-aa99-b9c0f61de883
            controller-uid: 64f25f9f-7614-4d6f-8009-2da629fe11fd
            diki.gardener.cloud/instance: diki
            diki.gardener.cloud/internal: 'true'
            diki.gardener.cloud/scan-uid: 85f2d4b7-ac77-424e-aa99-b9c0f61de883
            job-name: diki-run-85f2d4b7-ac77-424e-aa99-b9c0f61de883
          annotations:
            cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
            diki.gardener.cloud/scan-name: completed
            kubernetes.io/description: 'Internal to diki-functions, and may change in any release: part of one scan''s run, and deleted when that ends.'
          ownerReferences:
            - apiVersion: batch/v1
              kind: Job
              name: diki-run-85f2d4b7-ac77-424e-aa99-b9c0f61de883
              uid: 64f25f9f-7614-4d6f-8009-2da629fe11fd
              controller: true
              blockOwnerDeletion: true
          finalizers:
            - batch.kubernetes.io/job-tracking
        spec:
          volumes:
            - name: config
              configMap:
                name: diki-run-85f2d4b7-ac77-424e-aa99-b9c0f61de883
                defaultMode: 420
            - name: output
              emptyDir: {}
            - name: deliveries
              projected:
                sources:
                  - serviceAccountToken:
                      audience: diki.gardener.cloud/scans/85f2d4b7-ac77-424e-aa99-b9c0f61de883
                      expirationSeconds: 3600
                      path: token
                defaultMode: 420
            - name: kube-api-access-88jp4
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
                - name: kube-api-access-88jp4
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
                - name: kube-api-access-88jp4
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
              lastTransitionTime: '2026-12-31T23:22:51Z'
            - type: Ready
              status: 'False'
              lastProbeTime: null
              lastTransitionTime: '2026-12-31T23:22:51Z'
          podIP: 127.206.152.130
          podIPs:
            - ip: 127.206.152.130
          startTime: '2026-12-31T23:22:51Z'
          initContainerStatuses:
            - name: diki-scan
              state:
                running:
                  startedAt: '2026-12-31T23:22:52Z'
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
        resourceVersion: '277'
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
  - call: host list ConfigMap
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/delivery-of=85f2d4b7-ac77-424e-aa99-b9c0f61de883
        metadataOnly: true
    result: []
  - call: scanned get ComplianceScan
    args:
      - name: completed
    result:
      apiVersion: diki.gardener.cloud/v1alpha1
      kind: ComplianceScan
      metadata:
        annotations:
          diki.gardener.cloud/ran-as: 85f2d4b7-ac77-424e-aa99-b9c0f61de883
        creationTimestamp: '2026-12-31T23:22:48Z'
        generation: 1
        name: completed
        resourceVersion: '296'
        uid: 85f2d4b7-ac77-424e-aa99-b9c0f61de883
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
          - lastTransitionTime: '2026-12-31T23:22:51Z'
            lastUpdateTime: '2026-12-31T23:22:51Z'
            message: The scan is running.
            reason: ComplianceScanRunning
            status: 'False'
            type: Completed
        phase: Running
        run:
          dikiVersion: v0.28.0
          engine: Builtin
          jobName: diki-run-85f2d4b7-ac77-424e-aa99-b9c0f61de883
          jobUID: 64f25f9f-7614-4d6f-8009-2da629fe11fd
          rulesets:
            - id: security-hardened-k8s
              provider: managedk8s
              version: v0.1.0
          startTime: '2026-12-31T23:22:48Z'
response:
  status: 202
  body: ''
  logged: []
