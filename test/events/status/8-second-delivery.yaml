writes:
  - patch ComplianceScan
  - status Running
function: status
time: '2026-12-30T04:53:11.571Z'
request:
  headers:
    content-type: application/json
    ce-id: 7fcf8d88-fca0-4e0e-944c-97d0813388cc
    ce-time: '2026-12-30T04:53:11.400Z'
    ce-type: cloud.gardener.diki.scan.changed
    ce-source: /recording
    ce-specversion: '1.0'
    ce-subject: second-delivery
    ce-dikicluster: diki-system/diki
  body:
    $json:
      name: second-delivery
      uid: a2708fef-7c2d-4118-bc56-f7f8bddfeff3
calls:
  - call: host get Job
    args:
      - name: diki-run-a2708fef-7c2d-4118-bc56-f7f8bddfeff3
        namespace: diki-system
    result:
      kind: Job
      apiVersion: batch/v1
      metadata:
        name: diki-run-a2708fef-7c2d-4118-bc56-f7f8bddfeff3
        namespace: diki-system
        uid: 01ea5320-7b49-4984-aaee-3d2eea8ec766
        resourceVersion: '376'
        generation: 2
        creationTimestamp: '2026-12-30T04:53:11Z'
        labels:
          app.kubernetes.io/managed-by: diki-functions
          diki.gardener.cloud/instance: diki
          diki.gardener.cloud/internal: 'true'
          diki.gardener.cloud/scan-uid: a2708fef-7c2d-4118-bc56-f7f8bddfeff3
        annotations:
          diki.gardener.cloud/plan-sha256: 168f9981500a60240a7467df841f19df1a0a353548de1ca314e221caa3ca0142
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
            batch.kubernetes.io/controller-uid: 01ea5320-7b49-4984-aaee-3d2eea8ec766
        manualSelector: false
        template:
          metadata:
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
            status: 'True'
            lastProbeTime: '2026-12-30T04:53:11Z'
            lastTransitionTime: '2026-12-30T04:53:11Z'
            reason: JobSuspended
            message: Job suspended
        terminating: 0
        uncountedTerminatedPods: {}
        ready: 0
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
          resourceVersion: '378'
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
          qosClass: Burstable
  - call: host list ConfigMap
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/delivery-of=a2708fef-7c2d-4118-bc56-f7f8bddfeff3
        metadataOnly: true
    result: []
  - call: scanned get ComplianceScan
    args:
      - name: second-delivery
    result:
      apiVersion: diki.gardener.cloud/v1alpha1
      kind: ComplianceScan
      metadata:
        creationTimestamp: '2026-12-30T04:53:11Z'
        generation: 1
        name: second-delivery
        resourceVersion: '375'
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
        phase: Pending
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
  - call: scanned patch ComplianceScan
    args:
      - name: second-delivery
      - metadata:
          annotations:
            diki.gardener.cloud/ran-as: a2708fef-7c2d-4118-bc56-f7f8bddfeff3
          resourceVersion: '375'
      - null
  - call: host get Job
    args:
      - name: diki-run-a2708fef-7c2d-4118-bc56-f7f8bddfeff3
        namespace: diki-system
    result:
      kind: Job
      apiVersion: batch/v1
      metadata:
        name: diki-run-a2708fef-7c2d-4118-bc56-f7f8bddfeff3
        namespace: diki-system
        uid: 01ea5320-7b49-4984-aaee-3d2eea8ec766
        resourceVersion: '381'
        generation: 2
        creationTimestamp: '2026-12-30T04:53:11Z'
        labels:
          app.kubernetes.io/managed-by: diki-functions
          diki.gardener.cloud/instance: diki
          diki.gardener.cloud/internal: 'true'
          diki.gardener.cloud/scan-uid: a2708fef-7c2d-4118-bc56-f7f8bddfeff3
        annotations:
          diki.gardener.cloud/plan-sha256: 168f9981500a60240a7467df841f19df1a0a353548de1ca314e221caa3ca0142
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
            batch.kubernetes.io/controller-uid: 01ea5320-7b49-4984-aaee-3d2eea8ec766
        manualSelector: false
        template:
          metadata:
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
            lastProbeTime: '2026-12-30T04:53:11Z'
            lastTransitionTime: '2026-12-30T04:53:11Z'
            reason: JobResumed
            message: Job resumed
        startTime: '2026-12-30T04:53:11Z'
        active: 1
        terminating: 0
        uncountedTerminatedPods: {}
        ready: 0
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
          resourceVersion: '384'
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
          phase: Pending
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
                running:
                  startedAt: '2026-12-30T04:53:11Z'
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
  - call: host list ConfigMap
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/delivery-of=a2708fef-7c2d-4118-bc56-f7f8bddfeff3
        metadataOnly: true
    result: []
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
        resourceVersion: '383'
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
        phase: Pending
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
  - call: scanned patch ComplianceScan
    args:
      - name: second-delivery
      - metadata:
          resourceVersion: '383'
        status:
          phase: Running
          conditions:
            - type: Completed
              status: 'False'
              reason: ComplianceScanRunning
              message: The scan is running.
              lastUpdateTime: '2026-12-30T04:53:11Z'
              lastTransitionTime: '2026-12-30T04:53:11Z'
          nextCheckTime: null
      - status
response:
  status: 202
  body: ''
  logged: []
