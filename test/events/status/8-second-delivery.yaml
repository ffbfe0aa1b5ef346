writes:
  - status Failed
  - create Event
  - delete Job
  - status wakeUps
function: status
time: '2026-12-31T23:23:20.672Z'
request:
  headers:
    content-type: application/json
    ce-id: c7b54cac-3712-4a7a-a923-f2d26d98fa46
    ce-time: '2026-12-31T23:23:19.737Z'
    ce-type: cloud.gardener.diki.run.changed
    ce-source: /recording
    ce-specversion: '1.0'
    ce-subject: second-delivery
    ce-dikicluster: diki-system/diki
  body:
    $json:
      name: second-delivery
      uid: d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
calls:
  - call: host get Job
    args:
      - name: diki-run-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
        namespace: diki-system
    result:
      kind: Job
      apiVersion: batch/v1
      metadata:
        name: diki-run-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
        namespace: diki-system
        uid: cfbc16b5-b5c8-4b7e-a6c6-7693e769d3ad
        resourceVersion: '391'
        generation: 2
        creationTimestamp: '2026-12-31T23:23:14Z'
        labels:
          app.kubernetes.io/managed-by: diki-functions
          diki.gardener.cloud/instance: diki
          diki.gardener.cloud/internal: 'true'
          diki.gardener.cloud/scan-uid: d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
        annotations:
          diki.gardener.cloud/plan-sha256: e8ee4ba41a316325637518961ae04c2e10387a01a2f909a90bdd966bf8b8b7fb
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
            batch.kubernetes.io/controller-uid: cfbc16b5-b5c8-4b7e-a6c6-7693e769d3ad
        manualSelector: false
        template:
          metadata:
            labels:
              app.kubernetes.io/managed-by: diki-functions
              batch.kubernetes.io/controller-uid: cfbc16b5-b5c8-4b7e-a6c6-7693e769d3ad
              batch.kubernetes.io/job-name: diki-run-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
              controller-uid: cfbc16b5-b5c8-4b7e-a6c6-7693e769d3ad
              diki.gardener.cloud/instance: diki
              diki.gardener.cloud/internal: 'true'
              diki.gardener.cloud/scan-uid: d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
              job-name: diki-run-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
            annotations:
              cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
              diki.gardener.cloud/scan-name: second-delivery
              kubernetes.io/description: 'Internal to diki-functions, and may change in any release: part of one scan''s run, and deleted when that ends.'
          spec:
            volumes:
              - name: config
                configMap:
                  name: diki-run-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
                  defaultMode: 420
              - name: output
                emptyDir: {}
              - name: deliveries
                projected:
                  sources:
                    - serviceAccountToken:
                        audience: diki.gardener.cloud/scans/d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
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
            lastProbeTime: '2026-12-31T23:23:15Z'
            lastTransitionTime: '2026-12-31T23:23:15Z'
            reason: JobResumed
            message: Job resumed
        startTime: '2026-12-31T23:23:15Z'
        active: 1
        terminating: 0
        uncountedTerminatedPods: {}
        ready: 1
  - call: host list Pod
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/scan-uid=d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
    result:
      - metadata:
          name: diki-run-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6-5h7qq
          generateName: diki-run-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6-
          namespace: diki-system
          uid: c18008f3-e379-4ebf-bf8e-f3eade37b77c
          resourceVersion: '396'
          generation: 1
          creationTimestamp: '2026-12-31T23:23:15Z'
          labels:
            app.kubernetes.io/managed-by: diki-functions
            batch.kubernetes.io/controller-uid: cfbc16b5-b5c8-4b7e-a6c6-7693e769d3ad
            batch.kubernetes.io/job-name: diki-run-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
            controller-uid: cfbc16b5-b5c8-4b7e-a6c6-7693e769d3ad
            diki.gardener.cloud/instance: diki
            diki.gardener.cloud/internal: 'true'
            diki.gardener.cloud/scan-uid: d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
            job-name: diki-run-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
          annotations:
            cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
            diki.gardener.cloud/scan-name: second-delivery
            kubernetes.io/description: 'Internal to diki-functions, and may change in any release: part of one scan''s run, and deleted when that ends.'
          ownerReferences:
            - apiVersion: batch/v1
              kind: Job
              name: diki-run-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
              uid: cfbc16b5-b5c8-4b7e-a6c6-7693e769d3ad
              controller: true
              blockOwnerDeletion: true
          finalizers:
            - batch.kubernetes.io/job-tracking
        spec:
          volumes:
            - name: config
              configMap:
                name: diki-run-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
                defaultMode: 420
            - name: output
              emptyDir: {}
            - name: deliveries
              projected:
                sources:
                  - serviceAccountToken:
                      audience: diki.gardener.cloud/scans/d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
                      expirationSeconds: 3600
                      path: token
                defaultMode: 420
            - name: kube-api-access-tc7nh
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
                - name: kube-api-access-tc7nh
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
                - name: kube-api-access-tc7nh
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
              lastTransitionTime: '2026-12-31T23:23:15Z'
            - type: Ready
              status: 'False'
              lastProbeTime: null
              lastTransitionTime: '2026-12-31T23:23:15Z'
          podIP: 127.206.152.132
          podIPs:
            - ip: 127.206.152.132
          startTime: '2026-12-31T23:23:15Z'
          initContainerStatuses:
            - name: diki-scan
              state:
                terminated:
                  exitCode: 0
                  reason: Completed
                  startedAt: '2026-12-31T23:23:15Z'
                  finishedAt: '2026-12-31T23:23:17Z'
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
                  startedAt: '2026-12-31T23:23:17Z'
                  finishedAt: '2026-12-31T23:23:20Z'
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
        resourceVersion: '399'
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
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/delivery-of=d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
        metadataOnly: true
    result:
      - kind: PartialObjectMetadata
        apiVersion: meta.k8s.io/v1
        metadata:
          name: diki-delivery-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
          namespace: diki-system
          uid: e1f85fec-f7d3-47a4-af96-854a5363b601
          resourceVersion: '398'
          creationTimestamp: '2026-12-31T23:23:19Z'
          labels:
            app.kubernetes.io/managed-by: diki-functions
            diki.gardener.cloud/delivery-of: d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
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
                      uid: d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
                dueAt: 1798759409738
                samples:
                  - metric: reports_owed
                    labels:
                      output: late
                    value: 1
                  - metric: delivery_pending_seconds
                    labels:
                      output: late
                    since: '2026-12-31T23:23:18Z'
                    asOf: '8998201240601147'
            diki.gardener.cloud/state:
              $json:
                scan:
                  name: second-delivery
                  uid: d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
                sha256: 9312f9816fdb45276be041b20c13b8cd43524c1657cf666bf423b30757c4ca62
                parts: 1
                since: 1798759398853
                rows:
                  - output: late
                    state: Pending
                    isReadable: true
                    attempts: 1
                    outcome:
                      output: late
                      result: Rejected
                      message: the namespace late does not exist. Create it, or name another.
                    nextTry: 1798759409738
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
                          name: diki-report-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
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
          diki.gardener.cloud/ran-as: d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
        creationTimestamp: '2026-12-31T23:23:14Z'
        generation: 1
        name: second-delivery
        resourceVersion: '397'
        uid: d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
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
          - lastTransitionTime: '2026-12-31T23:23:15Z'
            lastUpdateTime: '2026-12-31T23:23:15Z'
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
                name: diki-report-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
                namespace: kube-system
            optional: true
            outputName: builtin:configmap
            phase: Completed
        owed:
          nextTryTime: '2026-12-31T23:23:29Z'
          outputs:
            - late
          until: '2027-01-07T23:23:18Z'
        phase: Running
        report:
          bytes: 4726
          sha256: 9312f9816fdb45276be041b20c13b8cd43524c1657cf666bf423b30757c4ca62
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
          jobName: diki-run-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
          jobUID: cfbc16b5-b5c8-4b7e-a6c6-7693e769d3ad
          rulesets:
            - id: security-hardened-k8s
              provider: managedk8s
              version: v0.1.0
          startTime: '2026-12-31T23:23:14Z'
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
          resourceVersion: '397'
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
              lastUpdateTime: '2026-12-31T23:23:20Z'
              lastTransitionTime: '2026-12-31T23:23:15Z'
            - type: Failed
              status: 'True'
              reason: OutputFailed
              message: >-
                Output late failed: the namespace late does not exist. Create it, or name another. The report is kept in ConfigMaps (see builtin:configmap in
                status.outputs).
              lastUpdateTime: '2026-12-31T23:23:20Z'
              lastTransitionTime: '2026-12-31T23:23:20Z'
          completionTime: '2026-12-31T23:23:20Z'
          nextCheckTime: null
      - status
  - call: scanned create Event
    args:
      - metadata:
          name: diki-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6.71b712100993
          namespace: default
        involvedObject:
          apiVersion: diki.gardener.cloud/v1alpha1
          kind: ComplianceScan
          name: second-delivery
          uid: d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
        type: Warning
        reason: OutputFailed
        message: >-
          Output late failed: the namespace late does not exist. Create it, or name another. The report is kept in ConfigMaps (see builtin:configmap in
          status.outputs).
        source:
          component: diki-functions
        firstTimestamp: '2026-12-31T23:23:20Z'
        lastTimestamp: '2026-12-31T23:23:20Z'
        count: 1
  - call: host get Job
    args:
      - name: diki-run-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
        namespace: diki-system
    result:
      kind: Job
      apiVersion: batch/v1
      metadata:
        name: diki-run-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
        namespace: diki-system
        uid: cfbc16b5-b5c8-4b7e-a6c6-7693e769d3ad
        resourceVersion: '391'
        generation: 2
        creationTimestamp: '2026-12-31T23:23:14Z'
        labels:
          app.kubernetes.io/managed-by: diki-functions
          diki.gardener.cloud/instance: diki
          diki.gardener.cloud/internal: 'true'
          diki.gardener.cloud/scan-uid: d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
        annotations:
          diki.gardener.cloud/plan-sha256: e8ee4ba41a316325637518961ae04c2e10387a01a2f909a90bdd966bf8b8b7fb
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
            batch.kubernetes.io/controller-uid: cfbc16b5-b5c8-4b7e-a6c6-7693e769d3ad
        manualSelector: false
        template:
          metadata:
            labels:
              app.kubernetes.io/managed-by: diki-functions
              batch.kubernetes.io/controller-uid: cfbc16b5-b5c8-4b7e-a6c6-7693e769d3ad
              batch.kubernetes.io/job-name: diki-run-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
              controller-uid: cfbc16b5-b5c8-4b7e-a6c6-7693e769d3ad
              diki.gardener.cloud/instance: diki
              diki.gardener.cloud/internal: 'true'
              diki.gardener.cloud/scan-uid: d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
              job-name: diki-run-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
            annotations:
              cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
              diki.gardener.cloud/scan-name: second-delivery
              kubernetes.io/description: 'Internal to diki-functions, and may change in any release: part of one scan''s run, and deleted when that ends.'
          spec:
            volumes:
              - name: config
                configMap:
                  name: diki-run-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
                  defaultMode: 420
              - name: output
                emptyDir: {}
              - name: deliveries
                projected:
                  sources:
                    - serviceAccountToken:
                        audience: diki.gardener.cloud/scans/d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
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
            lastProbeTime: '2026-12-31T23:23:15Z'
            lastTransitionTime: '2026-12-31T23:23:15Z'
            reason: JobResumed
            message: Job resumed
        startTime: '2026-12-31T23:23:15Z'
        active: 1
        terminating: 0
        uncountedTerminatedPods: {}
        ready: 1
  - call: host list Pod
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/scan-uid=d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
    result:
      - metadata:
          name: diki-run-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6-5h7qq
          generateName: diki-run-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6-
          namespace: diki-system
          uid: c18008f3-e379-4ebf-bf8e-f3eade37b77c
          resourceVersion: '396'
          generation: 1
          creationTimestamp: '2026-12-31T23:23:15Z'
          labels:
            app.kubernetes.io/managed-by: diki-functions
            batch.kubernetes.io/controller-uid: cfbc16b5-b5c8-4b7e-a6c6-7693e769d3ad
            batch.kubernetes.io/job-name: diki-run-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
            controller-uid: cfbc16b5-b5c8-4b7e-a6c6-7693e769d3ad
            diki.gardener.cloud/instance: diki
            diki.gardener.cloud/internal: 'true'
            diki.gardener.cloud/scan-uid: d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
            job-name: diki-run-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
          annotations:
            cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
            diki.gardener.cloud/scan-name: second-delivery
            kubernetes.io/description: 'Internal to diki-functions, and may change in any release: part of one scan''s run, and deleted when that ends.'
          ownerReferences:
            - apiVersion: batch/v1
              kind: Job
              name: diki-run-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
              uid: cfbc16b5-b5c8-4b7e-a6c6-7693e769d3ad
              controller: true
              blockOwnerDeletion: true
          finalizers:
            - batch.kubernetes.io/job-tracking
        spec:
          volumes:
            - name: config
              configMap:
                name: diki-run-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
                defaultMode: 420
            - name: output
              emptyDir: {}
            - name: deliveries
              projected:
                sources:
                  - serviceAccountToken:
                      audience: diki.gardener.cloud/scans/d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
                      expirationSeconds: 3600
                      path: token
                defaultMode: 420
            - name: kube-api-access-tc7nh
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
                - name: kube-api-access-tc7nh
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
                - name: kube-api-access-tc7nh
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
              lastTransitionTime: '2026-12-31T23:23:15Z'
            - type: Ready
              status: 'False'
              lastProbeTime: null
              lastTransitionTime: '2026-12-31T23:23:15Z'
          podIP: 127.206.152.132
          podIPs:
            - ip: 127.206.152.132
          startTime: '2026-12-31T23:23:15Z'
          initContainerStatuses:
            - name: diki-scan
              state:
                terminated:
                  exitCode: 0
                  reason: Completed
                  startedAt: '2026-12-31T23:23:15Z'
                  finishedAt: '2026-12-31T23:23:17Z'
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
                  startedAt: '2026-12-31T23:23:17Z'
                  finishedAt: '2026-12-31T23:23:20Z'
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
        resourceVersion: '399'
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
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/delivery-of=d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
        metadataOnly: true
    result:
      - kind: PartialObjectMetadata
        apiVersion: meta.k8s.io/v1
        metadata:
          name: diki-delivery-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
          namespace: diki-system
          uid: e1f85fec-f7d3-47a4-af96-854a5363b601
          resourceVersion: '398'
          creationTimestamp: '2026-12-31T23:23:19Z'
          labels:
            app.kubernetes.io/managed-by: diki-functions
            diki.gardener.cloud/delivery-of: d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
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
                      uid: d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
                dueAt: 1798759409738
                samples:
                  - metric: reports_owed
                    labels:
                      output: late
                    value: 1
                  - metric: delivery_pending_seconds
                    labels:
                      output: late
                    since: '2026-12-31T23:23:18Z'
                    asOf: '8998201240601147'
            diki.gardener.cloud/state:
              $json:
                scan:
                  name: second-delivery
                  uid: d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
                sha256: 9312f9816fdb45276be041b20c13b8cd43524c1657cf666bf423b30757c4ca62
                parts: 1
                since: 1798759398853
                rows:
                  - output: late
                    state: Pending
                    isReadable: true
                    attempts: 1
                    outcome:
                      output: late
                      result: Rejected
                      message: the namespace late does not exist. Create it, or name another.
                    nextTry: 1798759409738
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
                          name: diki-report-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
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
          diki.gardener.cloud/ran-as: d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
        creationTimestamp: '2026-12-31T23:23:14Z'
        generation: 1
        name: second-delivery
        resourceVersion: '401'
        uid: d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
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
        completionTime: '2026-12-31T23:23:20Z'
        conditions:
          - lastTransitionTime: '2026-12-31T23:23:15Z'
            lastUpdateTime: '2026-12-31T23:23:20Z'
            message: >-
              Output late failed: the namespace late does not exist. Create it, or name another. The report is kept in ConfigMaps (see builtin:configmap in
              status.outputs).
            reason: OutputFailed
            status: 'False'
            type: Completed
          - lastTransitionTime: '2026-12-31T23:23:20Z'
            lastUpdateTime: '2026-12-31T23:23:20Z'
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
                name: diki-report-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
                namespace: kube-system
            optional: true
            outputName: builtin:configmap
            phase: Completed
        owed:
          nextTryTime: '2026-12-31T23:23:29Z'
          outputs:
            - late
          until: '2027-01-07T23:23:18Z'
        phase: Failed
        report:
          bytes: 4726
          sha256: 9312f9816fdb45276be041b20c13b8cd43524c1657cf666bf423b30757c4ca62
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
          jobName: diki-run-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
          jobUID: cfbc16b5-b5c8-4b7e-a6c6-7693e769d3ad
          rulesets:
            - id: security-hardened-k8s
              provider: managedk8s
              version: v0.1.0
          startTime: '2026-12-31T23:23:14Z'
        summary:
          accepted: 2
          errored: 0
          failed: 2
          passed: 6
          skipped: 0
          warning: 0
  - call: host delete Job
    args:
      - name: diki-run-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
        namespace: diki-system
        uid: cfbc16b5-b5c8-4b7e-a6c6-7693e769d3ad
  - call: scanned get ComplianceScan
    args:
      - name: second-delivery
    result:
      apiVersion: diki.gardener.cloud/v1alpha1
      kind: ComplianceScan
      metadata:
        annotations:
          diki.gardener.cloud/ran-as: d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
        creationTimestamp: '2026-12-31T23:23:14Z'
        generation: 1
        name: second-delivery
        resourceVersion: '401'
        uid: d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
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
        completionTime: '2026-12-31T23:23:20Z'
        conditions:
          - lastTransitionTime: '2026-12-31T23:23:15Z'
            lastUpdateTime: '2026-12-31T23:23:20Z'
            message: >-
              Output late failed: the namespace late does not exist. Create it, or name another. The report is kept in ConfigMaps (see builtin:configmap in
              status.outputs).
            reason: OutputFailed
            status: 'False'
            type: Completed
          - lastTransitionTime: '2026-12-31T23:23:20Z'
            lastUpdateTime: '2026-12-31T23:23:20Z'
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
                name: diki-report-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
                namespace: kube-system
            optional: true
            outputName: builtin:configmap
            phase: Completed
        owed:
          nextTryTime: '2026-12-31T23:23:29Z'
          outputs:
            - late
          until: '2027-01-07T23:23:18Z'
        phase: Failed
        report:
          bytes: 4726
          sha256: 9312f9816fdb45276be041b20c13b8cd43524c1657cf666bf423b30757c4ca62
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
          jobName: diki-run-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
          jobUID: cfbc16b5-b5c8-4b7e-a6c6-7693e769d3ad
          rulesets:
            - id: security-hardened-k8s
              provider: managedk8s
              version: v0.1.0
          startTime: '2026-12-31T23:23:14Z'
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
          resourceVersion: '401'
        status:
          wakeUps:
            deliver: '2026-12-31T23:23:29Z'
            publish: '1970-01-01T00:00:00Z'
      - status
response:
  status: 202
  body: ''
  logged:
    - >-
      Output late failed: the namespace late does not exist. Create it, or name another. The report is kept in ConfigMaps (see builtin:configmap in
      status.outputs).
