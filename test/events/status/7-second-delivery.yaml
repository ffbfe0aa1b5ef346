writes:
  - status Failed
  - create Event
  - delete Job
  - status wakeUps
function: status
time: '2027-01-01T01:55:35.499Z'
request:
  headers:
    content-type: application/json
    ce-id: cb56ebe6-943c-46fe-b34c-3c776195a060
    ce-time: '2027-01-01T01:55:35.472Z'
    ce-type: cloud.gardener.diki.run.changed
    ce-source: /recording
    ce-specversion: '1.0'
    ce-subject: second-delivery
    ce-dikicluster: diki-system/diki
  body:
    $json:
      name: second-delivery
      uid: 5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
calls:
  - call: host get Job
    args:
      - name: diki-run-5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
        namespace: diki-system
    result:
      kind: Job
      apiVersion: batch/v1
      metadata:
        name: diki-run-5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
        namespace: diki-system
        uid: f84a4438-7480-4146-a4e0-41d6f1e19934
        resourceVersion: '371'
        generation: 2
        creationTimestamp: '2027-01-01T01:55:34Z'
        labels:
          app.kubernetes.io/managed-by: diki-functions
          diki.gardener.cloud/instance: diki
          diki.gardener.cloud/internal: 'true'
          diki.gardener.cloud/scan-uid: 5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
        annotations:
          diki.gardener.cloud/plan-sha256: c055cd56c9a30fe193099ca2d64fbaebac000c252a21ff27810e1bd1d3c3434d
          diki.gardener.cloud/scan-name: second-delivery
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
            batch.kubernetes.io/controller-uid: f84a4438-7480-4146-a4e0-41d6f1e19934
        manualSelector: false
        template:
          metadata:
            labels:
              app.kubernetes.io/managed-by: diki-functions
              batch.kubernetes.io/controller-uid: f84a4438-7480-4146-a4e0-41d6f1e19934
              batch.kubernetes.io/job-name: diki-run-5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
              controller-uid: f84a4438-7480-4146-a4e0-41d6f1e19934
              diki.gardener.cloud/instance: diki
              diki.gardener.cloud/internal: 'true'
              diki.gardener.cloud/scan-uid: 5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
              job-name: diki-run-5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
            annotations:
              cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
              diki.gardener.cloud/scan-name: second-delivery
              kubernetes.io/description: 'Internal to diki-functions, and may change in any release: part of one scan''s run, and deleted when that ends.'
          spec:
            volumes:
              - name: config
                configMap:
                  name: diki-run-5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
                  defaultMode: 420
              - name: output
                emptyDir: {}
              - name: deliveries
                projected:
                  sources:
                    - serviceAccountToken:
                        audience: diki.gardener.cloud/scans/5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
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
            lastProbeTime: '2027-01-01T01:55:34Z'
            lastTransitionTime: '2027-01-01T01:55:34Z'
            reason: JobResumed
            message: Job resumed
        startTime: '2027-01-01T01:55:34Z'
        active: 1
        terminating: 0
        uncountedTerminatedPods: {}
        ready: 0
  - call: host list Pod
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/scan-uid=5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
    result:
      - metadata:
          name: diki-run-5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6-wjhxr
          generateName: diki-run-5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6-
          namespace: diki-system
          uid: 9747e8c3-20b3-4154-b8ea-ea1f5c5fe069
          resourceVersion: '382'
          generation: 1
          creationTimestamp: '2027-01-01T01:55:34Z'
          labels:
            app.kubernetes.io/managed-by: diki-functions
            batch.kubernetes.io/controller-uid: f84a4438-7480-4146-a4e0-41d6f1e19934
            batch.kubernetes.io/job-name: diki-run-5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
            controller-uid: f84a4438-7480-4146-a4e0-41d6f1e19934
            diki.gardener.cloud/instance: diki
            diki.gardener.cloud/internal: 'true'
            diki.gardener.cloud/scan-uid: 5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
            job-name: diki-run-5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
          annotations:
            cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
            diki.gardener.cloud/scan-name: second-delivery
            kubernetes.io/description: 'Internal to diki-functions, and may change in any release: part of one scan''s run, and deleted when that ends.'
          ownerReferences:
            - apiVersion: batch/v1
              kind: Job
              name: diki-run-5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
              uid: f84a4438-7480-4146-a4e0-41d6f1e19934
              controller: true
              blockOwnerDeletion: true
          finalizers:
            - batch.kubernetes.io/job-tracking
        spec:
          volumes:
            - name: config
              configMap:
                name: diki-run-5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
                defaultMode: 420
            - name: output
              emptyDir: {}
            - name: deliveries
              projected:
                sources:
                  - serviceAccountToken:
                      audience: diki.gardener.cloud/scans/5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
                      expirationSeconds: 3600
                      path: token
                defaultMode: 420
            - name: kube-api-access-hjwmj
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
                - name: kube-api-access-hjwmj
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
                - name: kube-api-access-hjwmj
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
              lastTransitionTime: '2027-01-01T01:55:34Z'
            - type: Ready
              status: 'False'
              lastProbeTime: null
              lastTransitionTime: '2027-01-01T01:55:34Z'
          podIP: 127.28.42.47
          podIPs:
            - ip: 127.28.42.47
          startTime: '2027-01-01T01:55:34Z'
          initContainerStatuses:
            - name: diki-scan
              state:
                terminated:
                  exitCode: 0
                  reason: Completed
                  startedAt: '2027-01-01T01:55:34Z'
                  finishedAt: '2027-01-01T01:55:35Z'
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
                  startedAt: '2027-01-01T01:55:35Z'
                  finishedAt: '2027-01-01T01:55:35Z'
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
        uid: c45166c0-0088-40af-9825-f2763f778f79
        resourceVersion: '385'
        creationTimestamp: '2027-01-01T01:55:32Z'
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
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/delivery-of=5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
        metadataOnly: true
    result:
      - kind: PartialObjectMetadata
        apiVersion: meta.k8s.io/v1
        metadata:
          name: diki-delivery-5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
          namespace: diki-system
          uid: 8c9523a4-9e60-476a-ac30-82cf6cc970cc
          resourceVersion: '384'
          creationTimestamp: '2027-01-01T01:55:35Z'
          labels:
            app.kubernetes.io/managed-by: diki-functions
            diki.gardener.cloud/delivery-of: 5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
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
                      uid: 5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
                dueAt: 1798768545427
                samples:
                  - metric: reports_owed
                    labels:
                      output: late
                    value: 1
                  - metric: delivery_pending_seconds
                    labels:
                      output: late
                    since: '2027-01-01T01:55:35Z'
                    asOf: '8998201231464742'
            diki.gardener.cloud/state:
              $json:
                scan:
                  name: second-delivery
                  uid: 5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
                sha256: 8d1c037ed13bb407138651843ee2da76713eec1b78d9b62cb2f7d947d76b3836
                parts: 1
                since: 1798768535258
                rows:
                  - output: late
                    state: Pending
                    isReadable: true
                    attempts: 1
                    outcome:
                      output: late
                      result: Rejected
                      message: the namespace late does not exist. Create it, or name another.
                    nextTry: 1798768545427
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
                          name: diki-report-5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
                          namespace: kube-system
                lastJob: scan
            kubernetes.io/description: 'Internal to diki-functions, and may change in any release: a report, and the outputs that still lack it. Deleting it gives those up.'
  - call: scanned get ComplianceScan
    args:
      - name: second-delivery
    result:
      apiVersion: diki.gardener.cloud/v1alpha1
      kind: ComplianceScan
      metadata:
        annotations:
          diki.gardener.cloud/ran-as: 5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
        creationTimestamp: '2027-01-01T01:55:34Z'
        generation: 1
        name: second-delivery
        resourceVersion: '383'
        uid: 5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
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
        conditions:
          - lastTransitionTime: '2027-01-01T01:55:34Z'
            lastUpdateTime: '2027-01-01T01:55:34Z'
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
          - message: the namespace late does not exist. Create it, or name another.
            outputName: late
            phase: Failed
          - details:
              configMapRef:
                name: diki-report-5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
                namespace: kube-system
            optional: true
            outputName: builtin:configmap
            phase: Completed
        owed:
          nextTryTime: '2027-01-01T01:55:45Z'
          outputs:
            - late
          until: '2027-01-08T01:55:35Z'
        phase: Running
        report:
          bytes: 5653
          sha256: 8d1c037ed13bb407138651843ee2da76713eec1b78d9b62cb2f7d947d76b3836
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
          jobName: diki-run-5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
          jobUID: f84a4438-7480-4146-a4e0-41d6f1e19934
          rulesets:
            - id: security-hardened-k8s
              provider: managedk8s
              version: v0.1.0
          startTime: '2027-01-01T01:55:34Z'
        summary:
          accepted: 2
          errored: 0
          failed: 2
          passed: 6
          skipped: 0
          warning: 0
  - call: scanned patch ComplianceScan
    args:
      - name: second-delivery
      - metadata:
          resourceVersion: '383'
        status:
          phase: Failed
          notifications:
            pending:
              - builtin:broker
          conditions:
            - type: Completed
              status: 'False'
              reason: OutputFailed
              message: >-
                Output late failed: the namespace late does not exist. Create it, or name another. The report is kept in ConfigMaps (see builtin:configmap in
                status.outputs).
              lastUpdateTime: '2027-01-01T01:55:35Z'
              lastTransitionTime: '2027-01-01T01:55:34Z'
            - type: Failed
              status: 'True'
              reason: OutputFailed
              message: >-
                Output late failed: the namespace late does not exist. Create it, or name another. The report is kept in ConfigMaps (see builtin:configmap in
                status.outputs).
              lastUpdateTime: '2027-01-01T01:55:35Z'
              lastTransitionTime: '2027-01-01T01:55:35Z'
          completionTime: '2027-01-01T01:55:35Z'
          nextCheckTime: null
      - status
  - call: scanned create Event
    args:
      - metadata:
          name: diki-5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6.71b712100993
          namespace: default
        involvedObject:
          apiVersion: diki.gardener.cloud/v1alpha1
          kind: ComplianceScan
          name: second-delivery
          uid: 5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
        type: Warning
        reason: OutputFailed
        message: >-
          Output late failed: the namespace late does not exist. Create it, or name another. The report is kept in ConfigMaps (see builtin:configmap in
          status.outputs).
        source:
          component: diki-functions
        firstTimestamp: '2027-01-01T01:55:35Z'
        lastTimestamp: '2027-01-01T01:55:35Z'
        count: 1
  - call: host get Job
    args:
      - name: diki-run-5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
        namespace: diki-system
    result:
      kind: Job
      apiVersion: batch/v1
      metadata:
        name: diki-run-5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
        namespace: diki-system
        uid: f84a4438-7480-4146-a4e0-41d6f1e19934
        resourceVersion: '371'
        generation: 2
        creationTimestamp: '2027-01-01T01:55:34Z'
        labels:
          app.kubernetes.io/managed-by: diki-functions
          diki.gardener.cloud/instance: diki
          diki.gardener.cloud/internal: 'true'
          diki.gardener.cloud/scan-uid: 5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
        annotations:
          diki.gardener.cloud/plan-sha256: c055cd56c9a30fe193099ca2d64fbaebac000c252a21ff27810e1bd1d3c3434d
          diki.gardener.cloud/scan-name: second-delivery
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
            batch.kubernetes.io/controller-uid: f84a4438-7480-4146-a4e0-41d6f1e19934
        manualSelector: false
        template:
          metadata:
            labels:
              app.kubernetes.io/managed-by: diki-functions
              batch.kubernetes.io/controller-uid: f84a4438-7480-4146-a4e0-41d6f1e19934
              batch.kubernetes.io/job-name: diki-run-5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
              controller-uid: f84a4438-7480-4146-a4e0-41d6f1e19934
              diki.gardener.cloud/instance: diki
              diki.gardener.cloud/internal: 'true'
              diki.gardener.cloud/scan-uid: 5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
              job-name: diki-run-5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
            annotations:
              cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
              diki.gardener.cloud/scan-name: second-delivery
              kubernetes.io/description: 'Internal to diki-functions, and may change in any release: part of one scan''s run, and deleted when that ends.'
          spec:
            volumes:
              - name: config
                configMap:
                  name: diki-run-5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
                  defaultMode: 420
              - name: output
                emptyDir: {}
              - name: deliveries
                projected:
                  sources:
                    - serviceAccountToken:
                        audience: diki.gardener.cloud/scans/5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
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
            lastProbeTime: '2027-01-01T01:55:34Z'
            lastTransitionTime: '2027-01-01T01:55:34Z'
            reason: JobResumed
            message: Job resumed
        startTime: '2027-01-01T01:55:34Z'
        active: 1
        terminating: 0
        uncountedTerminatedPods: {}
        ready: 0
  - call: host list Pod
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/scan-uid=5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
    result:
      - metadata:
          name: diki-run-5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6-wjhxr
          generateName: diki-run-5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6-
          namespace: diki-system
          uid: 9747e8c3-20b3-4154-b8ea-ea1f5c5fe069
          resourceVersion: '382'
          generation: 1
          creationTimestamp: '2027-01-01T01:55:34Z'
          labels:
            app.kubernetes.io/managed-by: diki-functions
            batch.kubernetes.io/controller-uid: f84a4438-7480-4146-a4e0-41d6f1e19934
            batch.kubernetes.io/job-name: diki-run-5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
            controller-uid: f84a4438-7480-4146-a4e0-41d6f1e19934
            diki.gardener.cloud/instance: diki
            diki.gardener.cloud/internal: 'true'
            diki.gardener.cloud/scan-uid: 5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
            job-name: diki-run-5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
          annotations:
            cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
            diki.gardener.cloud/scan-name: second-delivery
            kubernetes.io/description: 'Internal to diki-functions, and may change in any release: part of one scan''s run, and deleted when that ends.'
          ownerReferences:
            - apiVersion: batch/v1
              kind: Job
              name: diki-run-5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
              uid: f84a4438-7480-4146-a4e0-41d6f1e19934
              controller: true
              blockOwnerDeletion: true
          finalizers:
            - batch.kubernetes.io/job-tracking
        spec:
          volumes:
            - name: config
              configMap:
                name: diki-run-5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
                defaultMode: 420
            - name: output
              emptyDir: {}
            - name: deliveries
              projected:
                sources:
                  - serviceAccountToken:
                      audience: diki.gardener.cloud/scans/5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
                      expirationSeconds: 3600
                      path: token
                defaultMode: 420
            - name: kube-api-access-hjwmj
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
                - name: kube-api-access-hjwmj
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
                - name: kube-api-access-hjwmj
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
              lastTransitionTime: '2027-01-01T01:55:34Z'
            - type: Ready
              status: 'False'
              lastProbeTime: null
              lastTransitionTime: '2027-01-01T01:55:34Z'
          podIP: 127.28.42.47
          podIPs:
            - ip: 127.28.42.47
          startTime: '2027-01-01T01:55:34Z'
          initContainerStatuses:
            - name: diki-scan
              state:
                terminated:
                  exitCode: 0
                  reason: Completed
                  startedAt: '2027-01-01T01:55:34Z'
                  finishedAt: '2027-01-01T01:55:35Z'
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
                  startedAt: '2027-01-01T01:55:35Z'
                  finishedAt: '2027-01-01T01:55:35Z'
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
        uid: c45166c0-0088-40af-9825-f2763f778f79
        resourceVersion: '385'
        creationTimestamp: '2027-01-01T01:55:32Z'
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
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/delivery-of=5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
        metadataOnly: true
    result:
      - kind: PartialObjectMetadata
        apiVersion: meta.k8s.io/v1
        metadata:
          name: diki-delivery-5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
          namespace: diki-system
          uid: 8c9523a4-9e60-476a-ac30-82cf6cc970cc
          resourceVersion: '384'
          creationTimestamp: '2027-01-01T01:55:35Z'
          labels:
            app.kubernetes.io/managed-by: diki-functions
            diki.gardener.cloud/delivery-of: 5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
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
                      uid: 5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
                dueAt: 1798768545427
                samples:
                  - metric: reports_owed
                    labels:
                      output: late
                    value: 1
                  - metric: delivery_pending_seconds
                    labels:
                      output: late
                    since: '2027-01-01T01:55:35Z'
                    asOf: '8998201231464742'
            diki.gardener.cloud/state:
              $json:
                scan:
                  name: second-delivery
                  uid: 5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
                sha256: 8d1c037ed13bb407138651843ee2da76713eec1b78d9b62cb2f7d947d76b3836
                parts: 1
                since: 1798768535258
                rows:
                  - output: late
                    state: Pending
                    isReadable: true
                    attempts: 1
                    outcome:
                      output: late
                      result: Rejected
                      message: the namespace late does not exist. Create it, or name another.
                    nextTry: 1798768545427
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
                          name: diki-report-5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
                          namespace: kube-system
                lastJob: scan
            kubernetes.io/description: 'Internal to diki-functions, and may change in any release: a report, and the outputs that still lack it. Deleting it gives those up.'
  - call: scanned get ComplianceScan
    args:
      - name: second-delivery
    result:
      apiVersion: diki.gardener.cloud/v1alpha1
      kind: ComplianceScan
      metadata:
        annotations:
          diki.gardener.cloud/ran-as: 5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
        creationTimestamp: '2027-01-01T01:55:34Z'
        generation: 1
        name: second-delivery
        resourceVersion: '387'
        uid: 5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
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
        completionTime: '2027-01-01T01:55:35Z'
        conditions:
          - lastTransitionTime: '2027-01-01T01:55:34Z'
            lastUpdateTime: '2027-01-01T01:55:35Z'
            message: >-
              Output late failed: the namespace late does not exist. Create it, or name another. The report is kept in ConfigMaps (see builtin:configmap in
              status.outputs).
            reason: OutputFailed
            status: 'False'
            type: Completed
          - lastTransitionTime: '2027-01-01T01:55:35Z'
            lastUpdateTime: '2027-01-01T01:55:35Z'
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
          - message: the namespace late does not exist. Create it, or name another.
            outputName: late
            phase: Failed
          - details:
              configMapRef:
                name: diki-report-5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
                namespace: kube-system
            optional: true
            outputName: builtin:configmap
            phase: Completed
        owed:
          nextTryTime: '2027-01-01T01:55:45Z'
          outputs:
            - late
          until: '2027-01-08T01:55:35Z'
        phase: Failed
        report:
          bytes: 5653
          sha256: 8d1c037ed13bb407138651843ee2da76713eec1b78d9b62cb2f7d947d76b3836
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
          jobName: diki-run-5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
          jobUID: f84a4438-7480-4146-a4e0-41d6f1e19934
          rulesets:
            - id: security-hardened-k8s
              provider: managedk8s
              version: v0.1.0
          startTime: '2027-01-01T01:55:34Z'
        summary:
          accepted: 2
          errored: 0
          failed: 2
          passed: 6
          skipped: 0
          warning: 0
  - call: host delete Job
    args:
      - name: diki-run-5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
        namespace: diki-system
        uid: f84a4438-7480-4146-a4e0-41d6f1e19934
  - call: scanned get ComplianceScan
    args:
      - name: second-delivery
    result:
      apiVersion: diki.gardener.cloud/v1alpha1
      kind: ComplianceScan
      metadata:
        annotations:
          diki.gardener.cloud/ran-as: 5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
        creationTimestamp: '2027-01-01T01:55:34Z'
        generation: 1
        name: second-delivery
        resourceVersion: '387'
        uid: 5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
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
        completionTime: '2027-01-01T01:55:35Z'
        conditions:
          - lastTransitionTime: '2027-01-01T01:55:34Z'
            lastUpdateTime: '2027-01-01T01:55:35Z'
            message: >-
              Output late failed: the namespace late does not exist. Create it, or name another. The report is kept in ConfigMaps (see builtin:configmap in
              status.outputs).
            reason: OutputFailed
            status: 'False'
            type: Completed
          - lastTransitionTime: '2027-01-01T01:55:35Z'
            lastUpdateTime: '2027-01-01T01:55:35Z'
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
          - message: the namespace late does not exist. Create it, or name another.
            outputName: late
            phase: Failed
          - details:
              configMapRef:
                name: diki-report-5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
                namespace: kube-system
            optional: true
            outputName: builtin:configmap
            phase: Completed
        owed:
          nextTryTime: '2027-01-01T01:55:45Z'
          outputs:
            - late
          until: '2027-01-08T01:55:35Z'
        phase: Failed
        report:
          bytes: 5653
          sha256: 8d1c037ed13bb407138651843ee2da76713eec1b78d9b62cb2f7d947d76b3836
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
          jobName: diki-run-5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
          jobUID: f84a4438-7480-4146-a4e0-41d6f1e19934
          rulesets:
            - id: security-hardened-k8s
              provider: managedk8s
              version: v0.1.0
          startTime: '2027-01-01T01:55:34Z'
        summary:
          accepted: 2
          errored: 0
          failed: 2
          passed: 6
          skipped: 0
          warning: 0
  - call: scanned patch ComplianceScan
    args:
      - name: second-delivery
      - metadata:
          resourceVersion: '387'
        status:
          wakeUps:
            deliver: '2027-01-01T01:55:45Z'
            publish: '1970-01-01T00:00:00Z'
      - status
response:
  status: 202
  body: ''
  logged:
    - >-
      Output late failed: the namespace late does not exist. Create it, or name another. The report is kept in ConfigMaps (see builtin:configmap in
      status.outputs).
