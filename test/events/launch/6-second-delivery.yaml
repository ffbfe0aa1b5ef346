writes:
  - patch ConfigMap
  - patch Job
function: launch
time: '2027-01-01T03:48:14.640Z'
request:
  headers:
    content-type: application/json
    ce-id: 7b2b066d-b0a5-4e39-82e8-d59e821b5c16
    ce-time: '2027-01-01T03:48:14.580Z'
    ce-type: cloud.gardener.diki.run.changed
    ce-source: /recording
    ce-specversion: '1.0'
    ce-subject: second-delivery
    ce-dikicluster: diki-system/diki
  body:
    $json:
      name: second-delivery
      uid: 26904069-eddf-4909-bc59-a46a90a7eb6c
calls:
  - call: scanned get ComplianceScan
    args:
      - name: second-delivery
    result:
      apiVersion: diki.gardener.cloud/v1alpha1
      kind: ComplianceScan
      metadata:
        annotations:
          diki.gardener.cloud/ran-as: 26904069-eddf-4909-bc59-a46a90a7eb6c
        creationTimestamp: '2027-01-01T03:48:04Z'
        generation: 1
        name: second-delivery
        resourceVersion: '399'
        uid: 26904069-eddf-4909-bc59-a46a90a7eb6c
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
        completionTime: '2027-01-01T03:48:04Z'
        conditions:
          - lastTransitionTime: '2027-01-01T03:48:04Z'
            lastUpdateTime: '2027-01-01T03:48:04Z'
            message: >-
              Output late failed: the namespace late does not exist. Create it, or name another. The report is kept in ConfigMaps (see builtin:configmap in
              status.outputs).
            reason: OutputFailed
            status: 'False'
            type: Completed
          - lastTransitionTime: '2027-01-01T03:48:04Z'
            lastUpdateTime: '2027-01-01T03:48:04Z'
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
                name: diki-report-26904069-eddf-4909-bc59-a46a90a7eb6c
                namespace: kube-system
            optional: true
            outputName: builtin:configmap
            phase: Completed
        owed:
          nextTryTime: '2027-01-01T03:48:14Z'
          outputs:
            - late
          until: '2027-01-08T03:48:04Z'
        phase: Failed
        report:
          bytes: 5653
          sha256: de6de40dada65c8fa3b7a3aa1b22b7726fb2034dd64cc8d40eab10fbb55bc5a2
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
          jobName: diki-run-26904069-eddf-4909-bc59-a46a90a7eb6c
          jobUID: d6e770bc-9bff-469a-a98c-6a219f5bd8a3
          rulesets:
            - id: security-hardened-k8s
              provider: managedk8s
              version: v0.1.0
          startTime: '2027-01-01T03:48:04Z'
        summary:
          accepted: 2
          errored: 0
          failed: 2
          passed: 6
          skipped: 0
          warning: 0
        wakeUps:
          deliver: '2027-01-01T03:48:14Z'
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
        uid: f75bbce9-9058-4cb8-a1fd-0d88ca55e74a
        resourceVersion: '386'
        creationTimestamp: '2027-01-01T03:48:03Z'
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
        uid: f75bbce9-9058-4cb8-a1fd-0d88ca55e74a
        resourceVersion: '386'
        creationTimestamp: '2027-01-01T03:48:03Z'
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
          uid: 11e002f9-0fc5-4340-b560-e7634d112c85
          resourceVersion: '403'
          generation: 1
          creationTimestamp: '2027-01-01T03:48:14Z'
          labels:
            app.kubernetes.io/managed-by: diki-functions
            diki.gardener.cloud/delivery-of: d3a2297aec3b6fbf
            diki.gardener.cloud/instance: diki
            diki.gardener.cloud/internal: 'true'
          annotations:
            diki.gardener.cloud/reports: 26904069-eddf-4909-bc59-a46a90a7eb6c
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
              batch.kubernetes.io/controller-uid: 11e002f9-0fc5-4340-b560-e7634d112c85
          manualSelector: false
          template:
            metadata:
              labels:
                app.kubernetes.io/managed-by: diki-functions
                batch.kubernetes.io/controller-uid: 11e002f9-0fc5-4340-b560-e7634d112c85
                batch.kubernetes.io/job-name: diki-deliver
                controller-uid: 11e002f9-0fc5-4340-b560-e7634d112c85
                diki.gardener.cloud/delivery-of: d3a2297aec3b6fbf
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
                          name: diki-deliver-d3a2297aec3b6fbf
                          items:
                            - key: backlog.json
                              path: backlog.json
                            - key: host-kubeconfig
                              path: host-kubeconfig
                      - configMap:
                          name: diki-delivery-26904069-eddf-4909-bc59-a46a90a7eb6c
                          items:
                            - key: report.json.gz
                              path: diki-delivery-26904069-eddf-4909-bc59-a46a90a7eb6c/report.json.gz
                            - key: report.json.sigstore.json
                              path: diki-delivery-26904069-eddf-4909-bc59-a46a90a7eb6c/report.json.sigstore.json
                          optional: true
                    defaultMode: 420
                - name: deliveries
                  projected:
                    sources:
                      - serviceAccountToken:
                          audience: diki.gardener.cloud/scans/d3a2297aec3b6fbf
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
              lastProbeTime: '2027-01-01T03:48:14Z'
              lastTransitionTime: '2027-01-01T03:48:14Z'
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
                      uid: d3a2297aec3b6fbf
                    owner: deliveries
                    takenAt: '2027-01-01T03:48:14.640Z'
                    jobUID: 11e002f9-0fc5-4340-b560-e7634d112c85
                served:
                  - ''
                  - deliveries
          resourceVersion: '386'
      - null
  - call: host patch Job
    args:
      - name: diki-deliver
        namespace: diki-system
      - metadata:
          uid: 11e002f9-0fc5-4340-b560-e7634d112c85
        spec:
          suspend: false
      - null
response:
  status: 202
  body: ''
  logged: []
