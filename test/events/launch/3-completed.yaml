writes:
  - patch ConfigMap
function: launch
time: '2026-12-30T03:44:11.535Z'
request:
  headers:
    content-type: application/json
    ce-id: c582c72f-36ec-4015-908e-4d3e529ca5ce
    ce-time: '2026-12-30T03:44:11.535Z'
    ce-type: cloud.gardener.diki.scan.changed
    ce-source: /recording
    ce-specversion: '1.0'
    ce-subject: completed
    ce-dikicluster: diki-system/diki
  body:
    $json:
      name: completed
      uid: d7c59e42-d666-4e04-86a5-8ac0edbed0e6
calls:
  - call: scanned get ComplianceScan
    args:
      - name: completed
    result:
      apiVersion: diki.gardener.cloud/v1alpha1
      kind: ComplianceScan
      metadata:
        annotations:
          diki.gardener.cloud/ran-as: d7c59e42-d666-4e04-86a5-8ac0edbed0e6
        creationTimestamp: '2026-12-30T03:44:10Z'
        generation: 1
        name: completed
        resourceVersion: '308'
        uid: d7c59e42-d666-4e04-86a5-8ac0edbed0e6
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
        completionTime: '2026-12-30T03:44:11Z'
        conditions:
          - lastTransitionTime: '2026-12-30T03:44:11Z'
            lastUpdateTime: '2026-12-30T03:44:11Z'
            message: 'The scan completed. Rules: 5 passed, 2 failed, 0 errored, 0 with warnings, 2 accepted, 0 skipped.'
            reason: ComplianceScanCompleted
            status: 'True'
            type: Completed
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
                name: diki-report-d7c59e42-d666-4e04-86a5-8ac0edbed0e6
                namespace: kube-system
            outputName: builtin:configmap
            phase: Completed
        phase: Completed
        report:
          bytes: 4443
          sha256: d10657aa890e9f894a5bfb2b2080d86da6610e077dc3ac579e8bc0dedfbe844b
        rulesets:
          - coverage:
              incompleteRules: 0
            id: security-hardened-k8s
            provider: managedk8s
            results:
              findings:
                high: 11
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
                passed: 5
                skipped: 0
                warning: 0
            version: v0.1.0
        run:
          dikiVersion: v0.28.0
          engine: Builtin
          jobName: diki-run-d7c59e42-d666-4e04-86a5-8ac0edbed0e6
          jobUID: c1ee3430-c0d0-4584-a6af-548ceaf648a8
          rulesets:
            - id: security-hardened-k8s
              provider: managedk8s
              version: v0.1.0
          startTime: '2026-12-30T03:44:10Z'
        summary:
          accepted: 2
          errored: 0
          failed: 2
          passed: 5
          skipped: 0
          warning: 0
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
        resourceVersion: '286'
        creationTimestamp: '2026-12-30T03:44:10Z'
        labels:
          app.kubernetes.io/managed-by: diki-functions
          diki.gardener.cloud/instance: diki
          diki.gardener.cloud/internal: 'true'
        annotations:
          diki.gardener.cloud/state:
            $json:
              permits:
                - scan:
                    name: completed
                    uid: d7c59e42-d666-4e04-86a5-8ac0edbed0e6
                  party: ''
                  takenAt: '2026-12-30T03:44:10.268Z'
                  jobUID: c1ee3430-c0d0-4584-a6af-548ceaf648a8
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
        resourceVersion: '286'
        creationTimestamp: '2026-12-30T03:44:10Z'
        labels:
          app.kubernetes.io/managed-by: diki-functions
          diki.gardener.cloud/instance: diki
          diki.gardener.cloud/internal: 'true'
        annotations:
          diki.gardener.cloud/state:
            $json:
              permits:
                - scan:
                    name: completed
                    uid: d7c59e42-d666-4e04-86a5-8ac0edbed0e6
                  party: ''
                  takenAt: '2026-12-30T03:44:10.268Z'
                  jobUID: c1ee3430-c0d0-4584-a6af-548ceaf648a8
              served:
                - ''
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: the Jobs that may run now. It is rebuilt if deleted.'
  - call: host list Job
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki
    result:
      - metadata:
          name: diki-run-d7c59e42-d666-4e04-86a5-8ac0edbed0e6
          namespace: diki-system
          uid: c1ee3430-c0d0-4584-a6af-548ceaf648a8
          resourceVersion: '305'
          generation: 2
          creationTimestamp: '2026-12-30T03:44:10Z'
          labels:
            app.kubernetes.io/managed-by: diki-functions
            diki.gardener.cloud/instance: diki
            diki.gardener.cloud/internal: 'true'
            diki.gardener.cloud/scan-uid: d7c59e42-d666-4e04-86a5-8ac0edbed0e6
          annotations:
            diki.gardener.cloud/plan-sha256: 5f81df420e78ce56740aa7aa2d63eee67c5b2d21e495953b27f973c262d10ed9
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
              batch.kubernetes.io/controller-uid: c1ee3430-c0d0-4584-a6af-548ceaf648a8
          manualSelector: false
          template:
            metadata:
              labels:
                app.kubernetes.io/managed-by: diki-functions
                batch.kubernetes.io/controller-uid: c1ee3430-c0d0-4584-a6af-548ceaf648a8
                batch.kubernetes.io/job-name: diki-run-d7c59e42-d666-4e04-86a5-8ac0edbed0e6
                controller-uid: c1ee3430-c0d0-4584-a6af-548ceaf648a8
                diki.gardener.cloud/instance: diki
                diki.gardener.cloud/internal: 'true'
                diki.gardener.cloud/scan-uid: d7c59e42-d666-4e04-86a5-8ac0edbed0e6
                job-name: diki-run-d7c59e42-d666-4e04-86a5-8ac0edbed0e6
              annotations:
                cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
                diki.gardener.cloud/scan-name: completed
                kubernetes.io/description: 'Internal to diki-functions, and may change in any release: part of one scan''s run, and deleted when that ends.'
            spec:
              volumes:
                - name: config
                  configMap:
                    name: diki-run-d7c59e42-d666-4e04-86a5-8ac0edbed0e6
                    defaultMode: 420
                - name: output
                  emptyDir: {}
                - name: deliveries
                  projected:
                    sources:
                      - serviceAccountToken:
                          audience: diki.gardener.cloud/scans/d7c59e42-d666-4e04-86a5-8ac0edbed0e6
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
              lastProbeTime: '2026-12-30T03:44:10Z'
              lastTransitionTime: '2026-12-30T03:44:10Z'
              reason: JobResumed
              message: Job resumed
          startTime: '2026-12-30T03:44:10Z'
          active: 1
          terminating: 0
          uncountedTerminatedPods: {}
          ready: 1
  - call: host list Pod
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki
    result:
      - metadata:
          name: diki-run-d7c59e42-d666-4e04-86a5-8ac0edbed0e6-7k86p
          generateName: diki-run-d7c59e42-d666-4e04-86a5-8ac0edbed0e6-
          namespace: diki-system
          uid: 10ad7fc5-d145-4892-9fda-56a6484d54ca
          resourceVersion: '307'
          generation: 1
          creationTimestamp: '2026-12-30T03:44:10Z'
          labels:
            app.kubernetes.io/managed-by: diki-functions
            batch.kubernetes.io/controller-uid: c1ee3430-c0d0-4584-a6af-548ceaf648a8
            batch.kubernetes.io/job-name: diki-run-d7c59e42-d666-4e04-86a5-8ac0edbed0e6
            controller-uid: c1ee3430-c0d0-4584-a6af-548ceaf648a8
            diki.gardener.cloud/instance: diki
            diki.gardener.cloud/internal: 'true'
            diki.gardener.cloud/scan-uid: d7c59e42-d666-4e04-86a5-8ac0edbed0e6
            job-name: diki-run-d7c59e42-d666-4e04-86a5-8ac0edbed0e6
          annotations:
            cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
            diki.gardener.cloud/scan-name: completed
            kubernetes.io/description: 'Internal to diki-functions, and may change in any release: part of one scan''s run, and deleted when that ends.'
          ownerReferences:
            - apiVersion: batch/v1
              kind: Job
              name: diki-run-d7c59e42-d666-4e04-86a5-8ac0edbed0e6
              uid: c1ee3430-c0d0-4584-a6af-548ceaf648a8
              controller: true
              blockOwnerDeletion: true
          finalizers:
            - batch.kubernetes.io/job-tracking
        spec:
          volumes:
            - name: config
              configMap:
                name: diki-run-d7c59e42-d666-4e04-86a5-8ac0edbed0e6
                defaultMode: 420
            - name: output
              emptyDir: {}
            - name: deliveries
              projected:
                sources:
                  - serviceAccountToken:
                      audience: diki.gardener.cloud/scans/d7c59e42-d666-4e04-86a5-8ac0edbed0e6
                      expirationSeconds: 3600
                      path: token
                defaultMode: 420
            - name: kube-api-access-tbhrn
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
                - name: kube-api-access-tbhrn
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
                - name: kube-api-access-tbhrn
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
              lastTransitionTime: '2026-12-30T03:44:10Z'
            - type: Ready
              status: 'False'
              lastProbeTime: null
              lastTransitionTime: '2026-12-30T03:44:10Z'
          podIP: 127.157.216.152
          podIPs:
            - ip: 127.157.216.152
          startTime: '2026-12-30T03:44:10Z'
          initContainerStatuses:
            - name: diki-scan
              state:
                terminated:
                  exitCode: 0
                  reason: Completed
                  startedAt: '2026-12-30T03:44:10Z'
                  finishedAt: '2026-12-30T03:44:11Z'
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
                  message:
                    $json:
                      d7c59e42-d666-4e04-86a5-8ac0edbed0e6: '0'
                  startedAt: '2026-12-30T03:44:11Z'
                  finishedAt: '2026-12-30T03:44:11Z'
              lastState: {}
              ready: false
              restartCount: 0
              image: diki-functions
              imageID: diki-functions@sha256:9b601d13fa2eb38178e43c2a0f15e37fccb5c63a119e54325981e703121324af
          qosClass: Burstable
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
                permits: []
                served:
                  - ''
          resourceVersion: '286'
      - null
response:
  status: 202
  body: ''
  logged: []
