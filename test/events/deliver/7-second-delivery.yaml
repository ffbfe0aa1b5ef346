writes:
  - status owed
  - patch ConfigMap
  - create Event
  - delete ConfigMap
  - delete Job
  - patch ConfigMap
function: deliver
time: '2027-01-01T01:55:45.709Z'
request:
  headers:
    content-type: application/json
    ce-id: 74bbc1b4-bbba-4ebf-8bbd-cc68a66bd32a
    ce-time: '2027-01-01T01:55:45.709Z'
    ce-type: cloud.gardener.diki.delivery.changed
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
        resourceVersion: '414'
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
                    name: second-delivery
                    uid: 5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
          diki.gardener.cloud/state:
            $json: {}
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: what exporters have just delivered. Deleting it has those reports sent again.'
      binaryData:
        receipts.json.gz: >-
          H4sIAAAAAAAAA42PsWrEMBBE/2VqCe5OvtioTpsm7XHFWrtKFGxJWHLgMPr3oIRAypTDwMx7twPFUYQ9EGkVWBRxKbJmWcKnbA8o7IFhcfWeDF9GfSKa9DDSWU+GjXbOTMNIPBh6QlP4SDMs/JkNjfNl4nGerkagkPbq0ioF9nb0kPcKi4VqLzcp+9Lz88+vMBRYKoWldDiXog9vL5Rfxf+BdWnNS6DoRHcNvUlOW9X/YlXfIyWTk1+O1tpdQWL39SGG8i6Mdv8C8dbEmiUBAAA=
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
        resourceVersion: '414'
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
                    name: second-delivery
                    uid: 5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
          diki.gardener.cloud/state:
            $json: {}
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: what exporters have just delivered. Deleting it has those reports sent again.'
      binaryData:
        receipts.json.gz: >-
          H4sIAAAAAAAAA42PsWrEMBBE/2VqCe5OvtioTpsm7XHFWrtKFGxJWHLgMPr3oIRAypTDwMx7twPFUYQ9EGkVWBRxKbJmWcKnbA8o7IFhcfWeDF9GfSKa9DDSWU+GjXbOTMNIPBh6QlP4SDMs/JkNjfNl4nGerkagkPbq0ioF9nb0kPcKi4VqLzcp+9Lz88+vMBRYKoWldDiXog9vL5Rfxf+BdWnNS6DoRHcNvUlOW9X/YlXfIyWTk1+O1tpdQWL39SGG8i6Mdv8C8dbEmiUBAAA=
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
    result:
      kind: Job
      apiVersion: batch/v1
      metadata:
        name: diki-deliver
        namespace: diki-system
        uid: 3cfe2eb3-b0de-466b-a467-8153ad183b1f
        resourceVersion: '409'
        generation: 2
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
        suspend: false
        podReplacementPolicy: Failed
      status:
        conditions:
          - type: Suspended
            status: 'False'
            lastProbeTime: '2027-01-01T01:55:45Z'
            lastTransitionTime: '2027-01-01T01:55:45Z'
            reason: JobResumed
            message: Job resumed
        startTime: '2027-01-01T01:55:45Z'
        active: 1
        terminating: 0
        uncountedTerminatedPods: {}
        ready: 0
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
        resourceVersion: '409'
        generation: 2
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
        suspend: false
        podReplacementPolicy: Failed
      status:
        conditions:
          - type: Suspended
            status: 'False'
            lastProbeTime: '2027-01-01T01:55:45Z'
            lastTransitionTime: '2027-01-01T01:55:45Z'
            reason: JobResumed
            message: Job resumed
        startTime: '2027-01-01T01:55:45Z'
        active: 1
        terminating: 0
        uncountedTerminatedPods: {}
        ready: 0
  - call: host list Pod
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/delivery-of=f1d3a7b28d7b853e
    result:
      - metadata:
          name: diki-deliver-b8cqx
          generateName: diki-deliver-
          namespace: diki-system
          uid: dce4bb0d-b124-4c9c-8472-2f263f7fc744
          resourceVersion: '415'
          generation: 1
          creationTimestamp: '2027-01-01T01:55:45Z'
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
          ownerReferences:
            - apiVersion: batch/v1
              kind: Job
              name: diki-deliver
              uid: 3cfe2eb3-b0de-466b-a467-8153ad183b1f
              controller: true
              blockOwnerDeletion: true
          finalizers:
            - batch.kubernetes.io/job-tracking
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
            - name: kube-api-access-wsqn7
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
                - name: kube-api-access-wsqn7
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
              lastTransitionTime: '2027-01-01T01:55:45Z'
            - type: Ready
              status: 'False'
              lastProbeTime: null
              lastTransitionTime: '2027-01-01T01:55:45Z'
          podIP: 127.28.42.48
          podIPs:
            - ip: 127.28.42.48
          startTime: '2027-01-01T01:55:45Z'
          containerStatuses:
            - name: report-exporter
              state:
                terminated:
                  exitCode: 0
                  reason: Completed
                  startedAt: '2027-01-01T01:55:45Z'
                  finishedAt: '2027-01-01T01:55:45Z'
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
        resourceVersion: '414'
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
                    name: second-delivery
                    uid: 5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
          diki.gardener.cloud/state:
            $json: {}
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: what exporters have just delivered. Deleting it has those reports sent again.'
      binaryData:
        receipts.json.gz: >-
          H4sIAAAAAAAAA42PsWrEMBBE/2VqCe5OvtioTpsm7XHFWrtKFGxJWHLgMPr3oIRAypTDwMx7twPFUYQ9EGkVWBRxKbJmWcKnbA8o7IFhcfWeDF9GfSKa9DDSWU+GjXbOTMNIPBh6QlP4SDMs/JkNjfNl4nGerkagkPbq0ioF9nb0kPcKi4VqLzcp+9Lz88+vMBRYKoWldDiXog9vL5Rfxf+BdWnNS6DoRHcNvUlOW9X/YlXfIyWTk1+O1tpdQWL39SGG8i6Mdv8C8dbEmiUBAAA=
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
        resourceVersion: '414'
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
                    name: second-delivery
                    uid: 5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
          diki.gardener.cloud/state:
            $json: {}
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: what exporters have just delivered. Deleting it has those reports sent again.'
      binaryData:
        receipts.json.gz: >-
          H4sIAAAAAAAAA42PsWrEMBBE/2VqCe5OvtioTpsm7XHFWrtKFGxJWHLgMPr3oIRAypTDwMx7twPFUYQ9EGkVWBRxKbJmWcKnbA8o7IFhcfWeDF9GfSKa9DDSWU+GjXbOTMNIPBh6QlP4SDMs/JkNjfNl4nGerkagkPbq0ioF9nb0kPcKi4VqLzcp+9Lz88+vMBRYKoWldDiXog9vL5Rfxf+BdWnNS6DoRHcNvUlOW9X/YlXfIyWTk1+O1tpdQWL39SGG8i6Mdv8C8dbEmiUBAAA=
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
        resourceVersion: '414'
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
                    name: second-delivery
                    uid: 5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
          diki.gardener.cloud/state:
            $json: {}
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: what exporters have just delivered. Deleting it has those reports sent again.'
      binaryData:
        receipts.json.gz: >-
          H4sIAAAAAAAAA42PsWrEMBBE/2VqCe5OvtioTpsm7XHFWrtKFGxJWHLgMPr3oIRAypTDwMx7twPFUYQ9EGkVWBRxKbJmWcKnbA8o7IFhcfWeDF9GfSKa9DDSWU+GjXbOTMNIPBh6QlP4SDMs/JkNjfNl4nGerkagkPbq0ioF9nb0kPcKi4VqLzcp+9Lz88+vMBRYKoWldDiXog9vL5Rfxf+BdWnNS6DoRHcNvUlOW9X/YlXfIyWTk1+O1tpdQWL39SGG8i6Mdv8C8dbEmiUBAAA=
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
    result:
      kind: Job
      apiVersion: batch/v1
      metadata:
        name: diki-deliver
        namespace: diki-system
        uid: 3cfe2eb3-b0de-466b-a467-8153ad183b1f
        resourceVersion: '409'
        generation: 2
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
        suspend: false
        podReplacementPolicy: Failed
      status:
        conditions:
          - type: Suspended
            status: 'False'
            lastProbeTime: '2027-01-01T01:55:45Z'
            lastTransitionTime: '2027-01-01T01:55:45Z'
            reason: JobResumed
            message: Job resumed
        startTime: '2027-01-01T01:55:45Z'
        active: 1
        terminating: 0
        uncountedTerminatedPods: {}
        ready: 0
  - call: scanned patch ComplianceScan
    args:
      - name: second-delivery
      - metadata:
          resourceVersion: '399'
        status:
          owed: null
          outputs:
            - outputName: late
              phase: Completed
              details:
                configMapRef:
                  name: compliance-scan-report-5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
                  namespace: late
            - outputName: builtin:configmap
              optional: true
              phase: Completed
              details:
                configMapRef:
                  name: diki-report-5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
                  namespace: kube-system
      - status
  - call: host patch ConfigMap
    args:
      - name: diki-delivery-5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
        namespace: diki-system
      - metadata:
          labels:
            app.kubernetes.io/managed-by: diki-functions
            diki.gardener.cloud/internal: 'true'
            diki.gardener.cloud/instance: diki
            diki.gardener.cloud/delivery-of: 5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
          annotations:
            kubernetes.io/description: 'Internal to diki-functions, and may change in any release: a report, and the outputs that still lack it. Deleting it gives those up.'
            diki.gardener.cloud/scan-name: second-delivery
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
                    state: Delivered
                    isReadable: true
                    attempts: 2
                    outcome:
                      output: late
                      result: Delivered
                      details:
                        configMapRef:
                          name: compliance-scan-report-5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
                          namespace: late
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
                lastJob: f1d3a7b28d7b853e
            diki.gardener.cloud/signals:
              $json:
                events:
                  - type: cloud.gardener.diki.run.changed
                    subject:
                      name: second-delivery
                      uid: 5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
                samples: []
          resourceVersion: '384'
      - null
  - call: scanned create Event
    args:
      - metadata:
          name: diki-5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6.8de803c643ff
          namespace: default
        involvedObject:
          apiVersion: diki.gardener.cloud/v1alpha1
          kind: ComplianceScan
          name: second-delivery
          uid: 5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
        type: Normal
        reason: Delivered
        message: The report has reached late.
        source:
          component: diki-functions
        firstTimestamp: '2027-01-01T01:55:45Z'
        lastTimestamp: '2027-01-01T01:55:45Z'
        count: 1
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
        resourceVersion: '414'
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
                    name: second-delivery
                    uid: 5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
          diki.gardener.cloud/state:
            $json: {}
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: what exporters have just delivered. Deleting it has those reports sent again.'
      binaryData:
        receipts.json.gz: >-
          H4sIAAAAAAAAA42PsWrEMBBE/2VqCe5OvtioTpsm7XHFWrtKFGxJWHLgMPr3oIRAypTDwMx7twPFUYQ9EGkVWBRxKbJmWcKnbA8o7IFhcfWeDF9GfSKa9DDSWU+GjXbOTMNIPBh6QlP4SDMs/JkNjfNl4nGerkagkPbq0ioF9nb0kPcKi4VqLzcp+9Lz88+vMBRYKoWldDiXog9vL5Rfxf+BdWnNS6DoRHcNvUlOW9X/YlXfIyWTk1+O1tpdQWL39SGG8i6Mdv8C8dbEmiUBAAA=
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
          resourceVersion: '417'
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
                samples: []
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
                    state: Delivered
                    isReadable: true
                    attempts: 2
                    outcome:
                      output: late
                      result: Delivered
                      details:
                        configMapRef:
                          name: compliance-scan-report-5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
                          namespace: late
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
                lastJob: f1d3a7b28d7b853e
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
        resourceVersion: '416'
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
          - details:
              configMapRef:
                name: compliance-scan-report-5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
                namespace: late
            outputName: late
            phase: Completed
          - details:
              configMapRef:
                name: diki-report-5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
                namespace: kube-system
            optional: true
            outputName: builtin:configmap
            phase: Completed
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
        resourceVersion: '414'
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
                    name: second-delivery
                    uid: 5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
          diki.gardener.cloud/state:
            $json: {}
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: what exporters have just delivered. Deleting it has those reports sent again.'
      binaryData:
        receipts.json.gz: >-
          H4sIAAAAAAAAA42PsWrEMBBE/2VqCe5OvtioTpsm7XHFWrtKFGxJWHLgMPr3oIRAypTDwMx7twPFUYQ9EGkVWBRxKbJmWcKnbA8o7IFhcfWeDF9GfSKa9DDSWU+GjXbOTMNIPBh6QlP4SDMs/JkNjfNl4nGerkagkPbq0ioF9nb0kPcKi4VqLzcp+9Lz88+vMBRYKoWldDiXog9vL5Rfxf+BdWnNS6DoRHcNvUlOW9X/YlXfIyWTk1+O1tpdQWL39SGG8i6Mdv8C8dbEmiUBAAA=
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
          resourceVersion: '417'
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
                samples: []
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
                    state: Delivered
                    isReadable: true
                    attempts: 2
                    outcome:
                      output: late
                      result: Delivered
                      details:
                        configMapRef:
                          name: compliance-scan-report-5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
                          namespace: late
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
                lastJob: f1d3a7b28d7b853e
            kubernetes.io/description: 'Internal to diki-functions, and may change in any release: a report, and the outputs that still lack it. Deleting it gives those up.'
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
        resourceVersion: '409'
        generation: 2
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
        suspend: false
        podReplacementPolicy: Failed
      status:
        conditions:
          - type: Suspended
            status: 'False'
            lastProbeTime: '2027-01-01T01:55:45Z'
            lastTransitionTime: '2027-01-01T01:55:45Z'
            reason: JobResumed
            message: Job resumed
        startTime: '2027-01-01T01:55:45Z'
        active: 1
        terminating: 0
        uncountedTerminatedPods: {}
        ready: 0
  - call: host delete ConfigMap
    args:
      - name: diki-delivery-5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
        namespace: diki-system
        uid: 8c9523a4-9e60-476a-ac30-82cf6cc970cc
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
        resourceVersion: '414'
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
                    name: second-delivery
                    uid: 5ffa3d27-0aa8-47a1-83d3-cc3847ad43a6
          diki.gardener.cloud/state:
            $json: {}
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: what exporters have just delivered. Deleting it has those reports sent again.'
      binaryData:
        receipts.json.gz: >-
          H4sIAAAAAAAAA42PsWrEMBBE/2VqCe5OvtioTpsm7XHFWrtKFGxJWHLgMPr3oIRAypTDwMx7twPFUYQ9EGkVWBRxKbJmWcKnbA8o7IFhcfWeDF9GfSKa9DDSWU+GjXbOTMNIPBh6QlP4SDMs/JkNjfNl4nGerkagkPbq0ioF9nb0kPcKi4VqLzcp+9Lz88+vMBRYKoWldDiXog9vL5Rfxf+BdWnNS6DoRHcNvUlOW9X/YlXfIyWTk1+O1tpdQWL39SGG8i6Mdv8C8dbEmiUBAAA=
  - call: host delete Job
    args:
      - name: diki-deliver
        namespace: diki-system
        uid: 3cfe2eb3-b0de-466b-a467-8153ad183b1f
  - call: host patch ConfigMap
    args:
      - name: diki-receipts
        namespace: diki-system
      - metadata:
          labels:
            app.kubernetes.io/managed-by: diki-functions
            diki.gardener.cloud/internal: 'true'
            diki.gardener.cloud/instance: diki
          annotations:
            kubernetes.io/description: 'Internal to diki-functions, and may change in any release: what exporters have just delivered. Deleting it has those reports sent again.'
            diki.gardener.cloud/state:
              $json: {}
            diki.gardener.cloud/signals:
              $json:
                events:
                  - type: cloud.gardener.diki.delivery.changed
                    subject:
                      name: receipts
                      uid: '0'
                dueAt: 253370764800000
          resourceVersion: '414'
        binaryData:
          receipts.json.gz: H4sIAAAAAAAAA4uOBQApu0wNAgAAAA==
      - null
response:
  status: 202
  body: ''
  logged:
    - The report has reached late.
