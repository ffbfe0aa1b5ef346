writes:
  - create Job
  - create Secret
function: deliver
time: '2027-01-01T01:55:45.428Z'
request:
  headers:
    content-type: application/json
    ce-id: bef8337c-b0a5-4326-b207-99a6f603b268
    ce-time: '2027-01-01T01:55:45.428Z'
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
  - call: host list Pod
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/scan-uid=5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
    result: []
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
        resourceVersion: '399'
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
        notifications: {}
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
        wakeUps:
          deliver: '2027-01-01T01:55:45Z'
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
  - call: host get Job
    args:
      - name: diki-deliver
        namespace: diki-system
  - call: host list ConfigMap
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/delivery-of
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
  - call: host create Job
    args:
      - metadata:
          name: diki-deliver
          namespace: diki-system
          labels:
            app.kubernetes.io/managed-by: diki-functions
            diki.gardener.cloud/internal: 'true'
            diki.gardener.cloud/instance: diki
            diki.gardener.cloud/delivery-of: f1d3a7b28d7b853e
          annotations:
            kubernetes.io/description: 'Internal to diki-functions, and may change in any release: sends reports that outputs still lack.'
            diki.gardener.cloud/scan-name: diki-deliver
            diki.gardener.cloud/reports: 5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
        spec:
          backoffLimit: 0
          podReplacementPolicy: Failed
          podFailurePolicy:
            rules:
              - action: FailJob
                onPodConditions:
                  - type: DisruptionTarget
                    status: 'True'
          ttlSecondsAfterFinished: 604800
          activeDeadlineSeconds: 600
          template:
            metadata:
              labels:
                app.kubernetes.io/managed-by: diki-functions
                diki.gardener.cloud/internal: 'true'
                diki.gardener.cloud/instance: diki
                diki.gardener.cloud/delivery-of: f1d3a7b28d7b853e
              annotations:
                kubernetes.io/description: 'Internal to diki-functions, and may change in any release: sends reports that outputs still lack.'
                diki.gardener.cloud/scan-name: diki-deliver
                cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
            spec:
              restartPolicy: Never
              terminationGracePeriodSeconds: 15
              serviceAccountName: diki-runner
              enableServiceLinks: false
              imagePullSecrets: []
              securityContext:
                fsGroup: 65532
              automountServiceAccountToken: true
              containers:
                - name: report-exporter
                  image: diki-functions
                  args:
                    - export
                    - '--backlog=/backlog'
                    - '--url=http://diki-export.diki-system.svc'
                    - '--token=/deliveries/token'
                  volumeMounts:
                    - name: backlog
                      mountPath: /backlog
                      readOnly: true
                    - name: deliveries
                      mountPath: /deliveries
                      readOnly: true
                  imagePullPolicy: IfNotPresent
                  resources:
                    requests:
                      cpu: 100m
                      memory: 192Mi
                    limits:
                      memory: 2Gi
                  terminationMessagePolicy: FallbackToLogsOnError
                  securityContext:
                    runAsNonRoot: true
                    runAsUser: 65532
                    runAsGroup: 65532
                    allowPrivilegeEscalation: false
                    readOnlyRootFilesystem: true
                    capabilities:
                      drop:
                        - ALL
                    seccompProfile:
                      type: RuntimeDefault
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
                          optional: true
                          items:
                            - key: report.json.gz
                              path: diki-delivery-5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6/report.json.gz
                            - key: report.json.sigstore.json
                              path: diki-delivery-5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6/report.json.sigstore.json
                - name: deliveries
                  projected:
                    sources:
                      - serviceAccountToken:
                          path: token
                          audience: diki.gardener.cloud/scans/f1d3a7b28d7b853e
          suspend: true
  - call: host get Job
    args:
      - name: diki-deliver
        namespace: diki-system
    result:
      kind: Job
      apiVersion: batch/v1
      metadata:
        name: diki-deliver
        namespace: diki-system
        uid: 3cfe2eb3-b0de-466b-a467-8153ad183b1f
        resourceVersion: '401'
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
      status: {}
  - call: host list Pod
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/delivery-of=f1d3a7b28d7b853e
    result: []
  - call: host get Secret
    args:
      - name: diki-deliver-f1d3a7b28d7b853e
        namespace: diki-system
  - call: host list ConfigMap
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/delivery-of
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
  - call: scanned get ReportOutput
    args:
      - name: late
    result:
      apiVersion: diki.gardener.cloud/v1alpha1
      kind: ReportOutput
      metadata:
        creationTimestamp: '2027-01-01T01:55:34Z'
        generation: 1
        name: late
        resourceVersion: '355'
        uid: abf81b05-92fd-420f-a791-587a8ab6e24c
      spec:
        output:
          configMap:
            namePrefix: compliance-scan-report-
            namespace: late
  - call: host create Secret
    args:
      - metadata:
          name: diki-deliver-f1d3a7b28d7b853e
          namespace: diki-system
          labels:
            app.kubernetes.io/managed-by: diki-functions
            diki.gardener.cloud/internal: 'true'
            diki.gardener.cloud/instance: diki
            diki.gardener.cloud/delivery-of: f1d3a7b28d7b853e
          annotations:
            kubernetes.io/description: 'Internal to diki-functions, and may change in any release: sends reports that outputs still lack.'
            diki.gardener.cloud/scan-name: diki-deliver
          ownerReferences:
            - apiVersion: batch/v1
              kind: Job
              name: diki-deliver
              uid: 3cfe2eb3-b0de-466b-a467-8153ad183b1f
        immutable: true
        data:
          backlog.json: >-
            eyJpZCI6ImYxZDNhN2IyOGQ3Yjg1M2UiLCJyZWNvcmRzIjpbeyJzY2FuIjp7Im5hbWUiOiJzZWNvbmQtZGVsaXZlcnkiLCJ1aWQiOiI1ZmZhM2QyNy0wYWE4LTQ3YTEtODNkMy1jYzM4NDdhZDQzYTYifSwic2hhMjU2IjoiOGQxYzAzN2VkMTNiYjQwNzEzODY1MTg0M2VlMmRhNzY3MTNlZWMxYjc4ZDliNjJjYjJmN2Q5NDdkNzZiMzgzNiIsInBhcnRzIjoxLCJzaW5jZSI6MTc5ODc2ODUzNTI1OCwicm93cyI6W3sib3V0cHV0IjoibGF0ZSIsInN0YXRlIjoiUGVuZGluZyIsImlzUmVhZGFibGUiOnRydWUsImF0dGVtcHRzIjoxLCJvdXRjb21lIjp7Im91dHB1dCI6ImxhdGUiLCJyZXN1bHQiOiJSZWplY3RlZCIsIm1lc3NhZ2UiOiJ0aGUgbmFtZXNwYWNlIGxhdGUgZG9lcyBub3QgZXhpc3QuIENyZWF0ZSBpdCwgb3IgbmFtZSBhbm90aGVyLiJ9LCJuZXh0VHJ5IjoxNzk4NzY4NTQ1NDI3LCJyZWFzb24iOiJSZWplY3RlZCJ9LHsib3V0cHV0IjoiYnVpbHRpbjpjb25maWdtYXAiLCJzdGF0ZSI6IkRlbGl2ZXJlZCIsImlzRXh0cmEiOnRydWUsImF0dGVtcHRzIjoxLCJvdXRjb21lIjp7Im91dHB1dCI6ImJ1aWx0aW46Y29uZmlnbWFwIiwicmVzdWx0IjoiRGVsaXZlcmVkIiwiZGV0YWlscyI6eyJjb25maWdNYXBSZWYiOnsibmFtZSI6ImRpa2ktcmVwb3J0LTVmZmEzZDI3LTBhYTgtNDdhMS04M2QzLWNjMzg0N2FkNDNhNiIsIm5hbWVzcGFjZSI6Imt1YmUtc3lzdGVtIn19fX1dLCJsYXN0Sm9iIjoic2NhbiJ9XSwib3V0cHV0cyI6WyJsYXRlIl0sImluc3RhbGwiOiJkaWtpLXN5c3RlbS9kaWtpIiwiZmFsbGJhY2tOYW1lc3BhY2UiOiJrdWJlLXN5c3RlbSIsInNwYXJlTmFtZXNwYWNlIjoiZGlraS1zeXN0ZW0iLCJkZWFkbGluZVNlY29uZHMiOjYwMH0=
          host-kubeconfig: >-
            YXBpVmVyc2lvbjogdjEKa2luZDogQ29uZmlnCmN1cnJlbnQtY29udGV4dDogZGVmYXVsdApjb250ZXh0czoKICAtIG5hbWU6IGRlZmF1bHQKICAgIGNvbnRleHQ6CiAgICAgIGNsdXN0ZXI6IGRlZmF1bHQKICAgICAgdXNlcjogZGVmYXVsdApjbHVzdGVyczoKICAtIG5hbWU6IGRlZmF1bHQKICAgIGNsdXN0ZXI6CiAgICAgIHNlcnZlcjogaHR0cHM6Ly9rdWJlcm5ldGVzLmRlZmF1bHQuc3ZjCiAgICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eTogL3Zhci9ydW4vc2VjcmV0cy9rdWJlcm5ldGVzLmlvL3NlcnZpY2VhY2NvdW50L2NhLmNydAp1c2VyczoKICAtIG5hbWU6IGRlZmF1bHQKICAgIHVzZXI6CiAgICAgIHRva2VuRmlsZTogL3Zhci9ydW4vc2VjcmV0cy9rdWJlcm5ldGVzLmlvL3NlcnZpY2VhY2NvdW50L3Rva2VuCg==
          deliveries.json: >-
            W3sibmFtZSI6ImxhdGUiLCJvcHRpb25hbCI6ZmFsc2UsIm91dHB1dCI6eyJjb25maWdNYXAiOnsibmFtZVByZWZpeCI6ImNvbXBsaWFuY2Utc2Nhbi1yZXBvcnQtIiwibmFtZXNwYWNlIjoibGF0ZSJ9fSwidGltZW91dFNlY29uZHMiOjYwLCJzZW5kZXIiOnsibmFtZSI6ImRpa2ktc2VuZGVyIiwibmFtZXNwYWNlIjoiZGlraS1zeXN0ZW0ifX1d
response:
  status: 202
  body: ''
  logged: []
