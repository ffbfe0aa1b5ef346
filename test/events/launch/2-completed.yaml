writes: []
function: launch
time: '2027-01-01T03:48:03.197Z'
request:
  headers:
    content-type: application/json
    ce-id: d775a9d3-02ad-4a36-a5f6-84ea0290c13d
    ce-time: '2027-01-01T03:48:03.185Z'
    ce-type: cloud.gardener.diki.run.changed
    ce-source: /recording
    ce-specversion: '1.0'
    ce-subject: completed
    ce-dikicluster: diki-system/diki
  body:
    $json:
      name: completed
      uid: d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
calls:
  - call: scanned get ComplianceScan
    args:
      - name: completed
    result:
      apiVersion: diki.gardener.cloud/v1alpha1
      kind: ComplianceScan
      metadata:
        annotations:
          diki.gardener.cloud/ran-as: d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
        creationTimestamp: '2027-01-01T03:48:02Z'
        generation: 1
        name: completed
        resourceVersion: '293'
        uid: d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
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
        conditions:
          - lastTransitionTime: '2027-01-01T03:48:03Z'
            lastUpdateTime: '2027-01-01T03:48:03Z'
            message: The scan is running.
            reason: ComplianceScanRunning
            status: 'False'
            type: Completed
        phase: Running
        run:
          dikiVersion: v0.28.0
          engine: Builtin
          jobName: diki-run-d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
          jobUID: d6d34953-b342-4945-8bb6-dbb076eb620f
          rulesets:
            - id: security-hardened-k8s
              provider: managedk8s
              version: v0.1.0
          startTime: '2027-01-01T03:48:02Z'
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
        resourceVersion: '280'
        creationTimestamp: '2027-01-01T03:48:03Z'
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
                    uid: d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
                  owner: ''
                  takenAt: '2027-01-01T03:48:02.972Z'
                  jobUID: d6d34953-b342-4945-8bb6-dbb076eb620f
              served:
                - ''
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: the Jobs that may run now. It is rebuilt if deleted.'
  - call: host get Job
    args:
      - name: diki-run-d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
        namespace: diki-system
    result:
      kind: Job
      apiVersion: batch/v1
      metadata:
        name: diki-run-d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
        namespace: diki-system
        uid: d6d34953-b342-4945-8bb6-dbb076eb620f
        resourceVersion: '287'
        generation: 2
        creationTimestamp: '2027-01-01T03:48:03Z'
        labels:
          app.kubernetes.io/managed-by: diki-functions
          diki.gardener.cloud/instance: diki
          diki.gardener.cloud/internal: 'true'
          diki.gardener.cloud/scan-uid: d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
        annotations:
          diki.gardener.cloud/plan-sha256: e95901ef033f6a9076427ce5d0666e76a2b3b8fcd090f24ca80745005e813d55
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
            batch.kubernetes.io/controller-uid: d6d34953-b342-4945-8bb6-dbb076eb620f
        manualSelector: false
        template:
          metadata:
            labels:
              app.kubernetes.io/managed-by: diki-functions
              batch.kubernetes.io/controller-uid: d6d34953-b342-4945-8bb6-dbb076eb620f
              batch.kubernetes.io/job-name: diki-run-d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
              controller-uid: d6d34953-b342-4945-8bb6-dbb076eb620f
              diki.gardener.cloud/instance: diki
              diki.gardener.cloud/internal: 'true'
              diki.gardener.cloud/scan-uid: d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
              job-name: diki-run-d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
            annotations:
              cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
              diki.gardener.cloud/scan-name: completed
              kubernetes.io/description: 'Internal to diki-functions, and may change in any release: part of one scan''s run, and deleted when that ends.'
          spec:
            volumes:
              - name: config
                configMap:
                  name: diki-run-d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
                  defaultMode: 420
              - name: output
                emptyDir: {}
              - name: deliveries
                projected:
                  sources:
                    - serviceAccountToken:
                        audience: diki.gardener.cloud/scans/d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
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
            lastProbeTime: '2027-01-01T03:48:03Z'
            lastTransitionTime: '2027-01-01T03:48:03Z'
            reason: JobResumed
            message: Job resumed
        startTime: '2027-01-01T03:48:03Z'
        active: 1
        terminating: 0
        uncountedTerminatedPods: {}
        ready: 0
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
        resourceVersion: '280'
        creationTimestamp: '2027-01-01T03:48:03Z'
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
                    uid: d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
                  owner: ''
                  takenAt: '2027-01-01T03:48:02.972Z'
                  jobUID: d6d34953-b342-4945-8bb6-dbb076eb620f
              served:
                - ''
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: the Jobs that may run now. It is rebuilt if deleted.'
  - call: host list Job
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki
    result:
      - metadata:
          name: diki-run-d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
          namespace: diki-system
          uid: d6d34953-b342-4945-8bb6-dbb076eb620f
          resourceVersion: '287'
          generation: 2
          creationTimestamp: '2027-01-01T03:48:03Z'
          labels:
            app.kubernetes.io/managed-by: diki-functions
            diki.gardener.cloud/instance: diki
            diki.gardener.cloud/internal: 'true'
            diki.gardener.cloud/scan-uid: d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
          annotations:
            diki.gardener.cloud/plan-sha256: e95901ef033f6a9076427ce5d0666e76a2b3b8fcd090f24ca80745005e813d55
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
              batch.kubernetes.io/controller-uid: d6d34953-b342-4945-8bb6-dbb076eb620f
          manualSelector: false
          template:
            metadata:
              labels:
                app.kubernetes.io/managed-by: diki-functions
                batch.kubernetes.io/controller-uid: d6d34953-b342-4945-8bb6-dbb076eb620f
                batch.kubernetes.io/job-name: diki-run-d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
                controller-uid: d6d34953-b342-4945-8bb6-dbb076eb620f
                diki.gardener.cloud/instance: diki
                diki.gardener.cloud/internal: 'true'
                diki.gardener.cloud/scan-uid: d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
                job-name: diki-run-d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
              annotations:
                cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
                diki.gardener.cloud/scan-name: completed
                kubernetes.io/description: 'Internal to diki-functions, and may change in any release: part of one scan''s run, and deleted when that ends.'
            spec:
              volumes:
                - name: config
                  configMap:
                    name: diki-run-d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
                    defaultMode: 420
                - name: output
                  emptyDir: {}
                - name: deliveries
                  projected:
                    sources:
                      - serviceAccountToken:
                          audience: diki.gardener.cloud/scans/d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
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
              lastProbeTime: '2027-01-01T03:48:03Z'
              lastTransitionTime: '2027-01-01T03:48:03Z'
              reason: JobResumed
              message: Job resumed
          startTime: '2027-01-01T03:48:03Z'
          active: 1
          terminating: 0
          uncountedTerminatedPods: {}
          ready: 0
  - call: host list Pod
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki
    result:
      - metadata:
          name: diki-run-d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3-88csn
          generateName: diki-run-d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3-
          namespace: diki-system
          uid: 32b5bff1-1e27-4f8b-adc4-46e2b318c959
          resourceVersion: '291'
          generation: 1
          creationTimestamp: '2027-01-01T03:48:03Z'
          labels:
            app.kubernetes.io/managed-by: diki-functions
            batch.kubernetes.io/controller-uid: d6d34953-b342-4945-8bb6-dbb076eb620f
            batch.kubernetes.io/job-name: diki-run-d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
            controller-uid: d6d34953-b342-4945-8bb6-dbb076eb620f
            diki.gardener.cloud/instance: diki
            diki.gardener.cloud/internal: 'true'
            diki.gardener.cloud/scan-uid: d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
            job-name: diki-run-d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
          annotations:
            cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
            diki.gardener.cloud/scan-name: completed
            kubernetes.io/description: 'Internal to diki-functions, and may change in any release: part of one scan''s run, and deleted when that ends.'
          ownerReferences:
            - apiVersion: batch/v1
              kind: Job
              name: diki-run-d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
              uid: d6d34953-b342-4945-8bb6-dbb076eb620f
              controller: true
              blockOwnerDeletion: true
          finalizers:
            - batch.kubernetes.io/job-tracking
        spec:
          volumes:
            - name: config
              configMap:
                name: diki-run-d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
                defaultMode: 420
            - name: output
              emptyDir: {}
            - name: deliveries
              projected:
                sources:
                  - serviceAccountToken:
                      audience: diki.gardener.cloud/scans/d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
                      expirationSeconds: 3600
                      path: token
                defaultMode: 420
            - name: kube-api-access-9qdhq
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
                - name: kube-api-access-9qdhq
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
                - name: kube-api-access-9qdhq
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
          phase: Pending
          conditions:
            - type: PodScheduled
              status: 'True'
              lastProbeTime: null
              lastTransitionTime: '2027-01-01T03:48:03Z'
            - type: Ready
              status: 'False'
              lastProbeTime: null
              lastTransitionTime: '2027-01-01T03:48:03Z'
          podIP: 127.110.45.91
          podIPs:
            - ip: 127.110.45.91
          startTime: '2027-01-01T03:48:03Z'
          initContainerStatuses:
            - name: diki-scan
              state:
                running:
                  startedAt: '2027-01-01T03:48:03Z'
              lastState: {}
              ready: false
              restartCount: 0
              image: diki-functions
              imageID: diki-functions@sha256:9b601d13fa2eb38178e43c2a0f15e37fccb5c63a119e54325981e703121324af
          containerStatuses:
            - name: report-exporter
              state:
                waiting:
                  reason: PodInitializing
              lastState: {}
              ready: false
              restartCount: 0
              image: diki-functions
              imageID: ''
          qosClass: Burstable
  - call: scanned list ComplianceScan
    args:
      - fieldSelector: status.phase=Pending
        metadataOnly: true
        cached: true
    result: []
response:
  status: 202
  body: ''
  logged: []
