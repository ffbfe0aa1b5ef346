writes:
  - create Job
  - create Secret
function: deliver
time: '2026-12-31T23:23:29.739Z'
request:
  headers:
    content-type: application/json
    ce-id: 48a1c61e-32d0-4fc2-bdc7-dbf4de6397cf
    ce-time: '2026-12-31T23:23:29.738Z'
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
  - call: host list Pod
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/scan-uid=d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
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
        resourceVersion: '413'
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
        wakeUps:
          deliver: '2026-12-31T23:23:29Z'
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
  - call: host create Job
    args:
      - metadata:
          name: diki-deliver
          namespace: diki-system
          labels:
            app.kubernetes.io/managed-by: diki-functions
            diki.gardener.cloud/internal: 'true'
            diki.gardener.cloud/instance: diki
            diki.gardener.cloud/delivery-of: 1c6aaf8b85d01061
          annotations:
            kubernetes.io/description: 'Internal to diki-functions, and may change in any release: sends reports that outputs still lack.'
            diki.gardener.cloud/scan-name: diki-deliver
            diki.gardener.cloud/reports: d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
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
                diki.gardener.cloud/delivery-of: 1c6aaf8b85d01061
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
                          name: diki-deliver-1c6aaf8b85d01061
                          items:
                            - key: backlog.json
                              path: backlog.json
                            - key: host-kubeconfig
                              path: host-kubeconfig
                      - configMap:
                          name: diki-delivery-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
                          optional: true
                          items:
                            - key: report.json.gz
                              path: diki-delivery-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6/report.json.gz
                            - key: report.json.sigstore.json
                              path: diki-delivery-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6/report.json.sigstore.json
                - name: deliveries
                  projected:
                    sources:
                      - serviceAccountToken:
                          path: token
                          audience: diki.gardener.cloud/scans/1c6aaf8b85d01061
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
        uid: 819ad363-bec3-4fd0-81e9-d8eea46dced5
        resourceVersion: '415'
        generation: 1
        creationTimestamp: '2026-12-31T23:23:29Z'
        labels:
          app.kubernetes.io/managed-by: diki-functions
          diki.gardener.cloud/delivery-of: 1c6aaf8b85d01061
          diki.gardener.cloud/instance: diki
          diki.gardener.cloud/internal: 'true'
        annotations:
          diki.gardener.cloud/reports: d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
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
            batch.kubernetes.io/controller-uid: 819ad363-bec3-4fd0-81e9-d8eea46dced5
        manualSelector: false
        template:
          metadata:
            labels:
              app.kubernetes.io/managed-by: diki-functions
              batch.kubernetes.io/controller-uid: 819ad363-bec3-4fd0-81e9-d8eea46dced5
              batch.kubernetes.io/job-name: diki-deliver
              controller-uid: 819ad363-bec3-4fd0-81e9-d8eea46dced5
              diki.gardener.cloud/delivery-of: 1c6aaf8b85d01061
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
                        name: diki-deliver-1c6aaf8b85d01061
                        items:
                          - key: backlog.json
                            path: backlog.json
                          - key: host-kubeconfig
                            path: host-kubeconfig
                    - configMap:
                        name: diki-delivery-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
                        items:
                          - key: report.json.gz
                            path: diki-delivery-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6/report.json.gz
                          - key: report.json.sigstore.json
                            path: diki-delivery-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6/report.json.sigstore.json
                        optional: true
                  defaultMode: 420
              - name: deliveries
                projected:
                  sources:
                    - serviceAccountToken:
                        audience: diki.gardener.cloud/scans/1c6aaf8b85d01061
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
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/delivery-of=1c6aaf8b85d01061
    result: []
  - call: host get Secret
    args:
      - name: diki-deliver-1c6aaf8b85d01061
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
  - call: scanned get ReportOutput
    args:
      - name: late
    result:
      apiVersion: diki.gardener.cloud/v1alpha1
      kind: ReportOutput
      metadata:
        creationTimestamp: '2026-12-31T23:23:14Z'
        generation: 1
        name: late
        resourceVersion: '368'
        uid: bb8a452a-1e89-4940-ab9b-9b3fa86aae67
      spec:
        output:
          configMap:
            namePrefix: compliance-scan-report-
            namespace: late
  - call: host create Secret
    args:
      - metadata:
          name: diki-deliver-1c6aaf8b85d01061
          namespace: diki-system
          labels:
            app.kubernetes.io/managed-by: diki-functions
            diki.gardener.cloud/internal: 'true'
            diki.gardener.cloud/instance: diki
            diki.gardener.cloud/delivery-of: 1c6aaf8b85d01061
          annotations:
            kubernetes.io/description: 'Internal to diki-functions, and may change in any release: sends reports that outputs still lack.'
            diki.gardener.cloud/scan-name: diki-deliver
          ownerReferences:
            - apiVersion: batch/v1
              kind: Job
              name: diki-deliver
              uid: 819ad363-bec3-4fd0-81e9-d8eea46dced5
        immutable: true
        data:
          backlog.json: >-
            eyJpZCI6IjFjNmFhZjhiODVkMDEwNjEiLCJyZWNvcmRzIjpbeyJzY2FuIjp7Im5hbWUiOiJzZWNvbmQtZGVsaXZlcnkiLCJ1aWQiOiJkMGEyN2U1Mi1lZDU3LTRkZTItYmEzYy0yOGNhNmFmZDM1YjYifSwic2hhMjU2IjoiOTMxMmY5ODE2ZmRiNDUyNzZiZTA0MWIyMGMxM2I4Y2Q0MzUyNGMxNjU3Y2Y2NjZiZjQyM2IzMDc1N2M0Y2E2MiIsInBhcnRzIjoxLCJzaW5jZSI6MTc5ODc1OTM5ODg1Mywicm93cyI6W3sib3V0cHV0IjoibGF0ZSIsInN0YXRlIjoiUGVuZGluZyIsImlzUmVhZGFibGUiOnRydWUsImF0dGVtcHRzIjoxLCJvdXRjb21lIjp7Im91dHB1dCI6ImxhdGUiLCJyZXN1bHQiOiJSZWplY3RlZCIsIm1lc3NhZ2UiOiJ0aGUgbmFtZXNwYWNlIGxhdGUgZG9lcyBub3QgZXhpc3QuIENyZWF0ZSBpdCwgb3IgbmFtZSBhbm90aGVyLiJ9LCJuZXh0VHJ5IjoxNzk4NzU5NDA5NzM4LCJyZWFzb24iOiJSZWplY3RlZCJ9LHsib3V0cHV0IjoiYnVpbHRpbjpjb25maWdtYXAiLCJzdGF0ZSI6IkRlbGl2ZXJlZCIsImlzRXh0cmEiOnRydWUsImF0dGVtcHRzIjoxLCJvdXRjb21lIjp7Im91dHB1dCI6ImJ1aWx0aW46Y29uZmlnbWFwIiwicmVzdWx0IjoiRGVsaXZlcmVkIiwiZGV0YWlscyI6eyJjb25maWdNYXBSZWYiOnsibmFtZSI6ImRpa2ktcmVwb3J0LWQwYTI3ZTUyLWVkNTctNGRlMi1iYTNjLTI4Y2E2YWZkMzViNiIsIm5hbWVzcGFjZSI6Imt1YmUtc3lzdGVtIn19fX1dLCJsYXN0Sm9iIjoic2NhbiJ9XSwib3V0cHV0cyI6WyJsYXRlIl0sImluc3RhbGwiOiJkaWtpLXN5c3RlbS9kaWtpIiwiZmFsbGJhY2tOYW1lc3BhY2UiOiJrdWJlLXN5c3RlbSIsInNwYXJlTmFtZXNwYWNlIjoiZGlraS1zeXN0ZW0iLCJkZWFkbGluZVNlY29uZHMiOjYwMH0=
          host-kubeconfig: >-
            YXBpVmVyc2lvbjogdjEKa2luZDogQ29uZmlnCmN1cnJlbnQtY29udGV4dDogZGVmYXVsdApjb250ZXh0czoKICAtIG5hbWU6IGRlZmF1bHQKICAgIGNvbnRleHQ6CiAgICAgIGNsdXN0ZXI6IGRlZmF1bHQKICAgICAgdXNlcjogZGVmYXVsdApjbHVzdGVyczoKICAtIG5hbWU6IGRlZmF1bHQKICAgIGNsdXN0ZXI6CiAgICAgIHNlcnZlcjogaHR0cHM6Ly9rdWJlcm5ldGVzLmRlZmF1bHQuc3ZjCiAgICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eTogL3Zhci9ydW4vc2VjcmV0cy9rdWJlcm5ldGVzLmlvL3NlcnZpY2VhY2NvdW50L2NhLmNydAp1c2VyczoKICAtIG5hbWU6IGRlZmF1bHQKICAgIHVzZXI6CiAgICAgIHRva2VuRmlsZTogL3Zhci9ydW4vc2VjcmV0cy9rdWJlcm5ldGVzLmlvL3NlcnZpY2VhY2NvdW50L3Rva2VuCg==
          deliveries.json: >-
            W3sibmFtZSI6ImxhdGUiLCJvcHRpb25hbCI6ZmFsc2UsIm91dHB1dCI6eyJjb25maWdNYXAiOnsibmFtZVByZWZpeCI6ImNvbXBsaWFuY2Utc2Nhbi1yZXBvcnQtIiwibmFtZXNwYWNlIjoibGF0ZSJ9fSwidGltZW91dFNlY29uZHMiOjYwLCJzZW5kZXIiOnsibmFtZSI6ImRpa2ktc2VuZGVyIiwibmFtZXNwYWNlIjoiZGlraS1zeXN0ZW0ifX1d
response:
  status: 202
  body: ''
  logged: []
