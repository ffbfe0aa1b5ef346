writes:
  - status owed
  - patch ConfigMap
function: deliver
time: '2026-12-30T04:53:13.281Z'
request:
  headers:
    content-type: application/json
    ce-id: 33d690c6-b5d0-4ee6-9b3e-dbf2fa017b97
    ce-time: '2026-12-30T04:53:13.280Z'
    ce-type: cloud.gardener.diki.run.changed
    ce-source: /recording
    ce-specversion: '1.0'
    ce-subject: second-delivery
    ce-dikicluster: diki-system/diki
  body:
    $json:
      name: second-delivery
      uid: a2708fef-7c2d-4118-bc56-f7f8bddfeff3
calls:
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
          resourceVersion: '388'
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
                samples: []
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
                    isReadable: true
                    state: Pending
                    attempts: 0
                  - output: builtin:configmap
                    state: Pending
                    attempts: 0
            kubernetes.io/description: 'Internal to diki-functions, and may change in any release: a report, and the outputs that still lack it. Deleting it gives those up.'
  - call: host list Pod
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/scan-uid=a2708fef-7c2d-4118-bc56-f7f8bddfeff3
    result:
      - metadata:
          name: diki-run-a2708fef-7c2d-4118-bc56-f7f8bddfeff3-vvnr6
          generateName: diki-run-a2708fef-7c2d-4118-bc56-f7f8bddfeff3-
          namespace: diki-system
          uid: 1e0d6e0b-4420-4ff3-976f-143c895cd1a0
          resourceVersion: '392'
          generation: 1
          creationTimestamp: '2026-12-30T04:53:11Z'
          labels:
            app.kubernetes.io/managed-by: diki-functions
            batch.kubernetes.io/controller-uid: 01ea5320-7b49-4984-aaee-3d2eea8ec766
            batch.kubernetes.io/job-name: diki-run-a2708fef-7c2d-4118-bc56-f7f8bddfeff3
            controller-uid: 01ea5320-7b49-4984-aaee-3d2eea8ec766
            diki.gardener.cloud/instance: diki
            diki.gardener.cloud/internal: 'true'
            diki.gardener.cloud/scan-uid: a2708fef-7c2d-4118-bc56-f7f8bddfeff3
            job-name: diki-run-a2708fef-7c2d-4118-bc56-f7f8bddfeff3
          annotations:
            cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
            diki.gardener.cloud/scan-name: second-delivery
            kubernetes.io/description: 'Internal to diki-functions, and may change in any release: part of one scan''s run, and deleted when that ends.'
          ownerReferences:
            - apiVersion: batch/v1
              kind: Job
              name: diki-run-a2708fef-7c2d-4118-bc56-f7f8bddfeff3
              uid: 01ea5320-7b49-4984-aaee-3d2eea8ec766
              controller: true
              blockOwnerDeletion: true
          finalizers:
            - batch.kubernetes.io/job-tracking
        spec:
          volumes:
            - name: config
              configMap:
                name: diki-run-a2708fef-7c2d-4118-bc56-f7f8bddfeff3
                defaultMode: 420
            - name: output
              emptyDir: {}
            - name: deliveries
              projected:
                sources:
                  - serviceAccountToken:
                      audience: diki.gardener.cloud/scans/a2708fef-7c2d-4118-bc56-f7f8bddfeff3
                      expirationSeconds: 3600
                      path: token
                defaultMode: 420
            - name: kube-api-access-mdbqg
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
                - name: kube-api-access-mdbqg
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
                - name: kube-api-access-mdbqg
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
              lastTransitionTime: '2026-12-30T04:53:11Z'
            - type: Ready
              status: 'False'
              lastProbeTime: null
              lastTransitionTime: '2026-12-30T04:53:11Z'
          podIP: 127.202.70.160
          podIPs:
            - ip: 127.202.70.160
          startTime: '2026-12-30T04:53:11Z'
          initContainerStatuses:
            - name: diki-scan
              state:
                terminated:
                  exitCode: 0
                  reason: Completed
                  startedAt: '2026-12-30T04:53:11Z'
                  finishedAt: '2026-12-30T04:53:12Z'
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
                      a2708fef-7c2d-4118-bc56-f7f8bddfeff3: '50'
                  startedAt: '2026-12-30T04:53:12Z'
                  finishedAt: '2026-12-30T04:53:13Z'
              lastState: {}
              ready: false
              restartCount: 0
              image: diki-functions
              imageID: diki-functions@sha256:9b601d13fa2eb38178e43c2a0f15e37fccb5c63a119e54325981e703121324af
          qosClass: Burstable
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
        resourceVersion: '391'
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
        conditions:
          - lastTransitionTime: '2026-12-30T04:53:11Z'
            lastUpdateTime: '2026-12-30T04:53:11Z'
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
                name: diki-report-a2708fef-7c2d-4118-bc56-f7f8bddfeff3
                namespace: kube-system
            optional: true
            outputName: builtin:configmap
            phase: Completed
        phase: Running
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
          resourceVersion: '391'
        status:
          owed:
            nextTryTime: '2026-12-30T04:53:23Z'
            outputs:
              - late
            until: '2027-01-06T04:53:12Z'
          outputs:
            - message: the namespace late does not exist. Create it, or name another.
              outputName: late
              phase: Failed
            - details:
                configMapRef:
                  name: diki-report-a2708fef-7c2d-4118-bc56-f7f8bddfeff3
                  namespace: kube-system
              optional: true
              outputName: builtin:configmap
              phase: Completed
      - status
  - call: host patch ConfigMap
    args:
      - name: diki-delivery-a2708fef-7c2d-4118-bc56-f7f8bddfeff3
        namespace: diki-system
      - metadata:
          labels:
            app.kubernetes.io/managed-by: diki-functions
            diki.gardener.cloud/internal: 'true'
            diki.gardener.cloud/instance: diki
            diki.gardener.cloud/delivery-of: a2708fef-7c2d-4118-bc56-f7f8bddfeff3
          annotations:
            kubernetes.io/description: 'Internal to diki-functions, and may change in any release: a report, and the outputs that still lack it. Deleting it gives those up.'
            diki.gardener.cloud/scan-name: second-delivery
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
          resourceVersion: '388'
      - null
response:
  status: 202
  body: ''
  logged: []
