writes:
  - status Completed
  - create Event
  - delete Job
  - status wakeUps
function: status
time: '2026-12-31T23:22:59.228Z'
request:
  headers:
    content-type: application/json
    ce-id: cddb9ad7-590a-4740-a11b-a4cb7d7d164d
    ce-time: '2026-12-31T23:22:58.832Z'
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
        resourceVersion: '312'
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
          - type: SuccessCriteriaMet
            status: 'True'
            lastProbeTime: '2026-12-31T23:22:58Z'
            lastTransitionTime: '2026-12-31T23:22:58Z'
            reason: CompletionsReached
            message: Reached expected number of succeeded pods
          - type: Complete
            status: 'True'
            lastProbeTime: '2026-12-31T23:22:58Z'
            lastTransitionTime: '2026-12-31T23:22:58Z'
            reason: CompletionsReached
            message: Reached expected number of succeeded pods
        startTime: '2026-12-31T23:22:51Z'
        completionTime: '2026-12-31T23:22:58Z'
        succeeded: 1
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
          resourceVersion: '310'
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
          phase: Succeeded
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
                terminated:
                  exitCode: 0
                  reason: Completed
                  startedAt: '2026-12-31T23:22:52Z'
                  finishedAt: '2026-12-31T23:22:53Z'
              lastState: {}
              ready: false
              restartCount: 0
              image: diki-functions
              imageID: diki-functions@sha256:9b601d13fa2eb38178e43c2a0f15e37fccb5c63a119e54325981e703121324af
          containerStatuses:
            - name: report-exporter
              state:
                terminated:
                  exitCode: 0
                  reason: Completed
                  startedAt: '2026-12-31T23:22:53Z'
                  finishedAt: '2026-12-31T23:22:57Z'
              lastState: {}
              ready: false
              restartCount: 0
              image: diki-functions
              imageID: diki-functions@sha256:9b601d13fa2eb38178e43c2a0f15e37fccb5c63a119e54325981e703121324af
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
        resourceVersion: '314'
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
    result:
      - kind: PartialObjectMetadata
        apiVersion: meta.k8s.io/v1
        metadata:
          name: diki-delivery-85f2d4b7-ac77-424e-aa99-b9c0f61de883
          namespace: diki-system
          uid: f80a4733-3f11-434c-8352-ff03f15f705f
          resourceVersion: '311'
          creationTimestamp: '2026-12-31T23:22:56Z'
          labels:
            app.kubernetes.io/managed-by: diki-functions
            diki.gardener.cloud/delivery-of: 85f2d4b7-ac77-424e-aa99-b9c0f61de883
            diki.gardener.cloud/instance: diki
            diki.gardener.cloud/internal: 'true'
          annotations:
            diki.gardener.cloud/scan-name: completed
            diki.gardener.cloud/signals:
              $json:
                events:
                  - type: cloud.gardener.diki.run.changed
                    subject:
                      name: completed
                      uid: 85f2d4b7-ac77-424e-aa99-b9c0f61de883
                samples: []
            diki.gardener.cloud/state:
              $json:
                scan:
                  name: completed
                  uid: 85f2d4b7-ac77-424e-aa99-b9c0f61de883
                sha256: 9b5273e50b642bad5a7c781f444693c3038562cc6b63ded80b4b5e6d374edc67
                parts: 1
                since: 1798759374855
                rows:
                  - output: builtin:configmap
                    state: Delivered
                    attempts: 1
                    outcome:
                      output: builtin:configmap
                      result: Delivered
                      details:
                        configMapRef:
                          name: diki-report-85f2d4b7-ac77-424e-aa99-b9c0f61de883
                          namespace: kube-system
                lastJob: scan
            kubernetes.io/description: 'Internal to diki-functions, and may change in any release: a report, and the outputs that still lack it. Deleting it gives those up.'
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
        resourceVersion: '309'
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
        outcomes:
          accepted: 2
          errored: 0
          failed: 2
          passed: 5
          skipped: 0
          warning: 0
        outputs:
          - details:
              configMapRef:
                name: diki-report-85f2d4b7-ac77-424e-aa99-b9c0f61de883
                namespace: kube-system
            outputName: builtin:configmap
            phase: Completed
        phase: Running
        report:
          bytes: 4720
          sha256: 9b5273e50b642bad5a7c781f444693c3038562cc6b63ded80b4b5e6d374edc67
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
          jobName: diki-run-85f2d4b7-ac77-424e-aa99-b9c0f61de883
          jobUID: 64f25f9f-7614-4d6f-8009-2da629fe11fd
          rulesets:
            - id: security-hardened-k8s
              provider: managedk8s
              version: v0.1.0
          startTime: '2026-12-31T23:22:48Z'
        summary:
          accepted: 2
          errored: 0
          failed: 2
          passed: 6
          skipped: 0
          warning: 0
  - call: scanned patch ComplianceScan
    args:
      - name: completed
      - metadata:
          resourceVersion: '309'
        status:
          phase: Completed
          notifications:
            pending:
              - builtin:broker
          conditions:
            - type: Completed
              status: 'True'
              reason: ComplianceScanCompleted
              message: 'The scan completed. Rules: 5 passed, 2 failed, 0 errored, 0 with warnings, 2 accepted, 0 skipped.'
              lastUpdateTime: '2026-12-31T23:22:59Z'
              lastTransitionTime: '2026-12-31T23:22:59Z'
          completionTime: '2026-12-31T23:22:59Z'
          nextCheckTime: null
      - status
  - call: scanned create Event
    args:
      - metadata:
          name: diki-85f2d4b7-ac77-424e-aa99-b9c0f61de883.249993b2a84f
          namespace: default
        involvedObject:
          apiVersion: diki.gardener.cloud/v1alpha1
          kind: ComplianceScan
          name: completed
          uid: 85f2d4b7-ac77-424e-aa99-b9c0f61de883
        type: Normal
        reason: ComplianceScanCompleted
        message: 'The scan completed. Rules: 5 passed, 2 failed, 0 errored, 0 with warnings, 2 accepted, 0 skipped.'
        source:
          component: diki-functions
        firstTimestamp: '2026-12-31T23:22:59Z'
        lastTimestamp: '2026-12-31T23:22:59Z'
        count: 1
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
        resourceVersion: '312'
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
          - type: SuccessCriteriaMet
            status: 'True'
            lastProbeTime: '2026-12-31T23:22:58Z'
            lastTransitionTime: '2026-12-31T23:22:58Z'
            reason: CompletionsReached
            message: Reached expected number of succeeded pods
          - type: Complete
            status: 'True'
            lastProbeTime: '2026-12-31T23:22:58Z'
            lastTransitionTime: '2026-12-31T23:22:58Z'
            reason: CompletionsReached
            message: Reached expected number of succeeded pods
        startTime: '2026-12-31T23:22:51Z'
        completionTime: '2026-12-31T23:22:58Z'
        succeeded: 1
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
          resourceVersion: '310'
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
          phase: Succeeded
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
                terminated:
                  exitCode: 0
                  reason: Completed
                  startedAt: '2026-12-31T23:22:52Z'
                  finishedAt: '2026-12-31T23:22:53Z'
              lastState: {}
              ready: false
              restartCount: 0
              image: diki-functions
              imageID: diki-functions@sha256:9b601d13fa2eb38178e43c2a0f15e37fccb5c63a119e54325981e703121324af
          containerStatuses:
            - name: report-exporter
              state:
                terminated:
                  exitCode: 0
                  reason: Completed
                  startedAt: '2026-12-31T23:22:53Z'
                  finishedAt: '2026-12-31T23:22:57Z'
              lastState: {}
              ready: false
              restartCount: 0
              image: diki-functions
              imageID: diki-functions@sha256:9b601d13fa2eb38178e43c2a0f15e37fccb5c63a119e54325981e703121324af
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
        resourceVersion: '314'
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
    result:
      - kind: PartialObjectMetadata
        apiVersion: meta.k8s.io/v1
        metadata:
          name: diki-delivery-85f2d4b7-ac77-424e-aa99-b9c0f61de883
          namespace: diki-system
          uid: f80a4733-3f11-434c-8352-ff03f15f705f
          resourceVersion: '311'
          creationTimestamp: '2026-12-31T23:22:56Z'
          labels:
            app.kubernetes.io/managed-by: diki-functions
            diki.gardener.cloud/delivery-of: 85f2d4b7-ac77-424e-aa99-b9c0f61de883
            diki.gardener.cloud/instance: diki
            diki.gardener.cloud/internal: 'true'
          annotations:
            diki.gardener.cloud/scan-name: completed
            diki.gardener.cloud/signals:
              $json:
                events:
                  - type: cloud.gardener.diki.run.changed
                    subject:
                      name: completed
                      uid: 85f2d4b7-ac77-424e-aa99-b9c0f61de883
                samples: []
            diki.gardener.cloud/state:
              $json:
                scan:
                  name: completed
                  uid: 85f2d4b7-ac77-424e-aa99-b9c0f61de883
                sha256: 9b5273e50b642bad5a7c781f444693c3038562cc6b63ded80b4b5e6d374edc67
                parts: 1
                since: 1798759374855
                rows:
                  - output: builtin:configmap
                    state: Delivered
                    attempts: 1
                    outcome:
                      output: builtin:configmap
                      result: Delivered
                      details:
                        configMapRef:
                          name: diki-report-85f2d4b7-ac77-424e-aa99-b9c0f61de883
                          namespace: kube-system
                lastJob: scan
            kubernetes.io/description: 'Internal to diki-functions, and may change in any release: a report, and the outputs that still lack it. Deleting it gives those up.'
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
        resourceVersion: '315'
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
        completionTime: '2026-12-31T23:22:59Z'
        conditions:
          - lastTransitionTime: '2026-12-31T23:22:59Z'
            lastUpdateTime: '2026-12-31T23:22:59Z'
            message: 'The scan completed. Rules: 5 passed, 2 failed, 0 errored, 0 with warnings, 2 accepted, 0 skipped.'
            reason: ComplianceScanCompleted
            status: 'True'
            type: Completed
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
        notifications:
          pending:
            - builtin:broker
        outcomes:
          accepted: 2
          errored: 0
          failed: 2
          passed: 5
          skipped: 0
          warning: 0
        outputs:
          - details:
              configMapRef:
                name: diki-report-85f2d4b7-ac77-424e-aa99-b9c0f61de883
                namespace: kube-system
            outputName: builtin:configmap
            phase: Completed
        phase: Completed
        report:
          bytes: 4720
          sha256: 9b5273e50b642bad5a7c781f444693c3038562cc6b63ded80b4b5e6d374edc67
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
          jobName: diki-run-85f2d4b7-ac77-424e-aa99-b9c0f61de883
          jobUID: 64f25f9f-7614-4d6f-8009-2da629fe11fd
          rulesets:
            - id: security-hardened-k8s
              provider: managedk8s
              version: v0.1.0
          startTime: '2026-12-31T23:22:48Z'
        summary:
          accepted: 2
          errored: 0
          failed: 2
          passed: 6
          skipped: 0
          warning: 0
  - call: host delete Job
    args:
      - name: diki-run-85f2d4b7-ac77-424e-aa99-b9c0f61de883
        namespace: diki-system
        uid: 64f25f9f-7614-4d6f-8009-2da629fe11fd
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
        resourceVersion: '315'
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
        completionTime: '2026-12-31T23:22:59Z'
        conditions:
          - lastTransitionTime: '2026-12-31T23:22:59Z'
            lastUpdateTime: '2026-12-31T23:22:59Z'
            message: 'The scan completed. Rules: 5 passed, 2 failed, 0 errored, 0 with warnings, 2 accepted, 0 skipped.'
            reason: ComplianceScanCompleted
            status: 'True'
            type: Completed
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
        notifications:
          pending:
            - builtin:broker
        outcomes:
          accepted: 2
          errored: 0
          failed: 2
          passed: 5
          skipped: 0
          warning: 0
        outputs:
          - details:
              configMapRef:
                name: diki-report-85f2d4b7-ac77-424e-aa99-b9c0f61de883
                namespace: kube-system
            outputName: builtin:configmap
            phase: Completed
        phase: Completed
        report:
          bytes: 4720
          sha256: 9b5273e50b642bad5a7c781f444693c3038562cc6b63ded80b4b5e6d374edc67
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
          jobName: diki-run-85f2d4b7-ac77-424e-aa99-b9c0f61de883
          jobUID: 64f25f9f-7614-4d6f-8009-2da629fe11fd
          rulesets:
            - id: security-hardened-k8s
              provider: managedk8s
              version: v0.1.0
          startTime: '2026-12-31T23:22:48Z'
        summary:
          accepted: 2
          errored: 0
          failed: 2
          passed: 6
          skipped: 0
          warning: 0
  - call: scanned patch ComplianceScan
    args:
      - name: completed
      - metadata:
          resourceVersion: '315'
        status:
          wakeUps:
            publish: '1970-01-01T00:00:00Z'
      - status
response:
  status: 202
  body: ''
  logged:
    - 'The scan completed. Rules: 5 passed, 2 failed, 0 errored, 0 with warnings, 2 accepted, 0 skipped.'
