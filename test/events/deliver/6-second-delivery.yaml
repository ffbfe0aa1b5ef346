writes:
  - status owed
  - create Event
  - delete ConfigMap
  - delete Job
function: deliver
time: '2026-12-30T04:53:24.264Z'
request:
  headers:
    content-type: application/json
    ce-id: 773b17af-474e-4f56-afa5-8ce9dc202d7a
    ce-time: '2026-12-30T04:53:24.264Z'
    ce-type: cloud.gardener.diki.run.changed
    ce-source: /recording
    ce-specversion: '1.0'
    ce-subject: diki-deliver
    ce-dikicluster: diki-system/diki
  body:
    $json:
      name: diki-deliver
      uid: dd26f2c1cf229e19
calls:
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
        uid: 0d529ce0-6ba9-4e37-b23b-57ca5985793b
        resourceVersion: '418'
        generation: 2
        creationTimestamp: '2026-12-30T04:53:23Z'
        labels:
          app.kubernetes.io/managed-by: diki-functions
          diki.gardener.cloud/delivery-of: dd26f2c1cf229e19
          diki.gardener.cloud/instance: diki
          diki.gardener.cloud/internal: 'true'
        annotations:
          diki.gardener.cloud/reports: a2708fef-7c2d-4118-bc56-f7f8bddfeff3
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
            batch.kubernetes.io/controller-uid: 0d529ce0-6ba9-4e37-b23b-57ca5985793b
        manualSelector: false
        template:
          metadata:
            labels:
              app.kubernetes.io/managed-by: diki-functions
              batch.kubernetes.io/controller-uid: 0d529ce0-6ba9-4e37-b23b-57ca5985793b
              batch.kubernetes.io/job-name: diki-deliver
              controller-uid: 0d529ce0-6ba9-4e37-b23b-57ca5985793b
              diki.gardener.cloud/delivery-of: dd26f2c1cf229e19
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
                        name: diki-deliver-dd26f2c1cf229e19
                        items:
                          - key: backlog.json
                            path: backlog.json
                          - key: host-kubeconfig
                            path: host-kubeconfig
                    - configMap:
                        name: diki-delivery-a2708fef-7c2d-4118-bc56-f7f8bddfeff3
                        items:
                          - key: report.json.gz
                            path: diki-delivery-a2708fef-7c2d-4118-bc56-f7f8bddfeff3/report.json.gz
                          - key: report.json.sigstore.json
                            path: diki-delivery-a2708fef-7c2d-4118-bc56-f7f8bddfeff3/report.json.sigstore.json
                        optional: true
                  defaultMode: 420
              - name: deliveries
                projected:
                  sources:
                    - serviceAccountToken:
                        audience: diki.gardener.cloud/scans/dd26f2c1cf229e19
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
                  - '--receipt=/dev/termination-log'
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
            lastProbeTime: '2026-12-30T04:53:23Z'
            lastTransitionTime: '2026-12-30T04:53:23Z'
            reason: JobResumed
            message: Job resumed
        startTime: '2026-12-30T04:53:23Z'
        active: 1
        terminating: 0
        uncountedTerminatedPods: {}
        ready: 0
  - call: host list Pod
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/delivery-of=dd26f2c1cf229e19
    result:
      - metadata:
          name: diki-deliver-hl7jm
          generateName: diki-deliver-
          namespace: diki-system
          uid: e99bdef1-6e57-4326-9e72-604e3a8a2ed6
          resourceVersion: '423'
          generation: 1
          creationTimestamp: '2026-12-30T04:53:23Z'
          labels:
            app.kubernetes.io/managed-by: diki-functions
            batch.kubernetes.io/controller-uid: 0d529ce0-6ba9-4e37-b23b-57ca5985793b
            batch.kubernetes.io/job-name: diki-deliver
            controller-uid: 0d529ce0-6ba9-4e37-b23b-57ca5985793b
            diki.gardener.cloud/delivery-of: dd26f2c1cf229e19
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
              uid: 0d529ce0-6ba9-4e37-b23b-57ca5985793b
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
                      name: diki-deliver-dd26f2c1cf229e19
                      items:
                        - key: backlog.json
                          path: backlog.json
                        - key: host-kubeconfig
                          path: host-kubeconfig
                  - configMap:
                      name: diki-delivery-a2708fef-7c2d-4118-bc56-f7f8bddfeff3
                      items:
                        - key: report.json.gz
                          path: diki-delivery-a2708fef-7c2d-4118-bc56-f7f8bddfeff3/report.json.gz
                        - key: report.json.sigstore.json
                          path: diki-delivery-a2708fef-7c2d-4118-bc56-f7f8bddfeff3/report.json.sigstore.json
                      optional: true
                defaultMode: 420
            - name: deliveries
              projected:
                sources:
                  - serviceAccountToken:
                      audience: diki.gardener.cloud/scans/dd26f2c1cf229e19
                      expirationSeconds: 3600
                      path: token
                defaultMode: 420
            - name: kube-api-access-74ct2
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
                - '--receipt=/dev/termination-log'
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
                - name: kube-api-access-74ct2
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
              lastTransitionTime: '2026-12-30T04:53:23Z'
            - type: Ready
              status: 'False'
              lastProbeTime: null
              lastTransitionTime: '2026-12-30T04:53:23Z'
          podIP: 127.202.70.161
          podIPs:
            - ip: 127.202.70.161
          startTime: '2026-12-30T04:53:23Z'
          containerStatuses:
            - name: report-exporter
              state:
                terminated:
                  exitCode: 0
                  reason: Completed
                  message:
                    $json:
                      a2708fef-7c2d-4118-bc56-f7f8bddfeff3: 0-
                  startedAt: '2026-12-30T04:53:23Z'
                  finishedAt: '2026-12-30T04:53:24Z'
              lastState: {}
              ready: false
              restartCount: 0
              image: diki-functions
              imageID: diki-functions@sha256:9b601d13fa2eb38178e43c2a0f15e37fccb5c63a119e54325981e703121324af
          qosClass: Burstable
  - call: host list ConfigMap
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/delivery-of
        metadataOnly: true
    result:
      - kind: PartialObjectMetadata
        apiVersion: meta.k8s.io/v1
        metadata:
          name: diki-delivery-a2708fef-7c2d-4118-bc56-f7f8bddfeff3
          namespace: diki-system
          uid: c97379dd-c0fa-4687-a9a6-4938f0640ca9
          resourceVersion: '395'
          creationTimestamp: '2026-12-30T04:53:12Z'
          labels:
            app.kubernetes.io/managed-by: diki-functions
            diki.gardener.cloud/delivery-of: a2708fef-7c2d-4118-bc56-f7f8bddfeff3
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
                      uid: a2708fef-7c2d-4118-bc56-f7f8bddfeff3
                dueAt: 1798606403281
                samples:
                  - metric: reports_owed
                    labels:
                      output: late
                    value: 1
                  - metric: delivery_pending_seconds
                    labels:
                      output: late
                    since: '2026-12-30T04:53:12Z'
                    asOf: '8998201393607101'
            diki.gardener.cloud/state:
              $json:
                scan:
                  name: second-delivery
                  uid: a2708fef-7c2d-4118-bc56-f7f8bddfeff3
                sha256: 0e517942d7a7795380e3147e214824f607181df9886201276fdbee724274e9d7
                parts: 1
                since: 1798606392899
                rows:
                  - output: late
                    state: Pending
                    isReadable: true
                    attempts: 1
                    nextTry: 1798606403281
                    reason: Rejected
                  - output: builtin:configmap
                    state: Delivered
                    attempts: 1
                lastJob: scan
            kubernetes.io/description: 'Internal to diki-functions, and may change in any release: a report, and the outputs that still lack it. Deleting it gives those up.'
  - call: host list ConfigMap
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/delivery-of=a2708fef-7c2d-4118-bc56-f7f8bddfeff3
        metadataOnly: true
    result:
      - kind: PartialObjectMetadata
        apiVersion: meta.k8s.io/v1
        metadata:
          name: diki-delivery-a2708fef-7c2d-4118-bc56-f7f8bddfeff3
          namespace: diki-system
          uid: c97379dd-c0fa-4687-a9a6-4938f0640ca9
          resourceVersion: '395'
          creationTimestamp: '2026-12-30T04:53:12Z'
          labels:
            app.kubernetes.io/managed-by: diki-functions
            diki.gardener.cloud/delivery-of: a2708fef-7c2d-4118-bc56-f7f8bddfeff3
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
                      uid: a2708fef-7c2d-4118-bc56-f7f8bddfeff3
                dueAt: 1798606403281
                samples:
                  - metric: reports_owed
                    labels:
                      output: late
                    value: 1
                  - metric: delivery_pending_seconds
                    labels:
                      output: late
                    since: '2026-12-30T04:53:12Z'
                    asOf: '8998201393607101'
            diki.gardener.cloud/state:
              $json:
                scan:
                  name: second-delivery
                  uid: a2708fef-7c2d-4118-bc56-f7f8bddfeff3
                sha256: 0e517942d7a7795380e3147e214824f607181df9886201276fdbee724274e9d7
                parts: 1
                since: 1798606392899
                rows:
                  - output: late
                    state: Pending
                    isReadable: true
                    attempts: 1
                    nextTry: 1798606403281
                    reason: Rejected
                  - output: builtin:configmap
                    state: Delivered
                    attempts: 1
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
          diki.gardener.cloud/ran-as: a2708fef-7c2d-4118-bc56-f7f8bddfeff3
        creationTimestamp: '2026-12-30T04:53:11Z'
        generation: 1
        name: second-delivery
        resourceVersion: '422'
        uid: a2708fef-7c2d-4118-bc56-f7f8bddfeff3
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
        completionTime: '2026-12-30T04:53:13Z'
        conditions:
          - lastTransitionTime: '2026-12-30T04:53:11Z'
            lastUpdateTime: '2026-12-30T04:53:13Z'
            message: >-
              Output late failed: the namespace late does not exist. Create it, or name another. The report is kept in ConfigMaps (see builtin:configmap in
              status.outputs).
            reason: OutputFailed
            status: 'False'
            type: Completed
          - lastTransitionTime: '2026-12-30T04:53:13Z'
            lastUpdateTime: '2026-12-30T04:53:13Z'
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
                name: compliance-scan-report-a2708fef-7c2d-4118-bc56-f7f8bddfeff3
                namespace: late
            outputName: late
            phase: Completed
          - details:
              configMapRef:
                name: diki-report-a2708fef-7c2d-4118-bc56-f7f8bddfeff3
                namespace: kube-system
            optional: true
            outputName: builtin:configmap
            phase: Completed
        owed:
          nextTryTime: '2026-12-30T04:53:23Z'
          outputs:
            - late
          until: '2027-01-06T04:53:12Z'
        phase: Failed
        report:
          bytes: 4726
          sha256: 0e517942d7a7795380e3147e214824f607181df9886201276fdbee724274e9d7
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
          jobName: diki-run-a2708fef-7c2d-4118-bc56-f7f8bddfeff3
          jobUID: 01ea5320-7b49-4984-aaee-3d2eea8ec766
          rulesets:
            - id: security-hardened-k8s
              provider: managedk8s
              version: v0.1.0
          startTime: '2026-12-30T04:53:11Z'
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
          resourceVersion: '422'
        status:
          owed: null
          outputs:
            - details:
                configMapRef:
                  name: compliance-scan-report-a2708fef-7c2d-4118-bc56-f7f8bddfeff3
                  namespace: late
              outputName: late
              phase: Completed
            - details:
                configMapRef:
                  name: diki-report-a2708fef-7c2d-4118-bc56-f7f8bddfeff3
                  namespace: kube-system
              optional: true
              outputName: builtin:configmap
              phase: Completed
      - status
  - call: scanned create Event
    args:
      - metadata:
          name: diki-a2708fef-7c2d-4118-bc56-f7f8bddfeff3.8de803c643ff
          namespace: default
        involvedObject:
          apiVersion: diki.gardener.cloud/v1alpha1
          kind: ComplianceScan
          name: second-delivery
          uid: a2708fef-7c2d-4118-bc56-f7f8bddfeff3
        type: Normal
        reason: Delivered
        message: The report has reached late.
        source:
          component: diki-functions
        firstTimestamp: '2026-12-30T04:53:24Z'
        lastTimestamp: '2026-12-30T04:53:24Z'
        count: 1
  - call: host delete ConfigMap
    args:
      - name: diki-delivery-a2708fef-7c2d-4118-bc56-f7f8bddfeff3
        namespace: diki-system
        uid: c97379dd-c0fa-4687-a9a6-4938f0640ca9
  - call: host delete Job
    args:
      - name: diki-deliver
        namespace: diki-system
        uid: 0d529ce0-6ba9-4e37-b23b-57ca5985793b
response:
  status: 202
  body: ''
  logged:
    - The report has reached late.
