writes:
  - patch ConfigMap
  - patch Job
function: launch
time: '2026-12-31T23:23:30.293Z'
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
      - name: diki-slots
        namespace: diki-system
    result:
      kind: ConfigMap
      apiVersion: v1
      metadata:
        name: diki-slots
        namespace: diki-system
        uid: 2537c59e-308f-41c1-b152-5935a0a295fb
        resourceVersion: '400'
        creationTimestamp: '2026-12-31T23:22:50Z'
        labels:
          app.kubernetes.io/managed-by: diki-functions
          diki.gardener.cloud/instance: diki
          diki.gardener.cloud/internal: 'true'
        annotations:
          diki.gardener.cloud/state:
            $json:
              permits: []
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
        uid: 2537c59e-308f-41c1-b152-5935a0a295fb
        resourceVersion: '400'
        creationTimestamp: '2026-12-31T23:22:50Z'
        labels:
          app.kubernetes.io/managed-by: diki-functions
          diki.gardener.cloud/instance: diki
          diki.gardener.cloud/internal: 'true'
        annotations:
          diki.gardener.cloud/state:
            $json:
              permits: []
              served:
                - ''
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: the Jobs that may run now. It is rebuilt if deleted.'
  - call: host list Job
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki
    result:
      - metadata:
          name: diki-deliver
          namespace: diki-system
          uid: 819ad363-bec3-4fd0-81e9-d8eea46dced5
          resourceVersion: '417'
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
        status:
          conditions:
            - type: Suspended
              status: 'True'
              lastProbeTime: '2026-12-31T23:23:29Z'
              lastTransitionTime: '2026-12-31T23:23:29Z'
              reason: JobSuspended
              message: Job suspended
          terminating: 0
          uncountedTerminatedPods: {}
          ready: 0
  - call: host list Pod
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki
    result: []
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
                permits:
                  - scan:
                      name: diki-deliver
                      uid: 1c6aaf8b85d01061
                    owner: deliveries
                    takenAt: '2026-12-31T23:23:30.293Z'
                    jobUID: 819ad363-bec3-4fd0-81e9-d8eea46dced5
                served:
                  - ''
                  - deliveries
          resourceVersion: '400'
      - null
  - call: host patch Job
    args:
      - name: diki-deliver
        namespace: diki-system
      - metadata:
          uid: 819ad363-bec3-4fd0-81e9-d8eea46dced5
        spec:
          suspend: false
      - null
response:
  status: 202
  body: ''
  logged: []
