writes:
  - patch ComplianceScan
  - status Running
function: status
time: '2026-12-30T03:44:12.262Z'
request:
  headers:
    content-type: application/json
    ce-id: 0ff1b367-f3c1-4cf8-bd83-ad1ac82392ce
    ce-time: '2026-12-30T03:44:12.143Z'
    ce-type: cloud.gardener.diki.scan.changed
    ce-source: /recording
    ce-specversion: '1.0'
    ce-subject: crashed
    ce-dikicluster: diki-system/diki
  body:
    $json:
      name: crashed
      uid: 98d73986-78ea-4d22-b604-e6e6fc30335b
calls:
  - call: host get Job
    args:
      - name: diki-run-98d73986-78ea-4d22-b604-e6e6fc30335b
        namespace: diki-system
    result:
      kind: Job
      apiVersion: batch/v1
      metadata:
        name: diki-run-98d73986-78ea-4d22-b604-e6e6fc30335b
        namespace: diki-system
        uid: bff16d8f-bd28-4bb3-800d-0058b9d07a69
        resourceVersion: '340'
        generation: 2
        creationTimestamp: '2026-12-30T03:44:12Z'
        labels:
          app.kubernetes.io/managed-by: diki-functions
          diki.gardener.cloud/instance: diki
          diki.gardener.cloud/internal: 'true'
          diki.gardener.cloud/scan-uid: 98d73986-78ea-4d22-b604-e6e6fc30335b
        annotations:
          diki.gardener.cloud/plan-sha256: 1a34499b5ae764c4baad11f54085782211e83c6a799e10bf1a98922c3fbacf2c
          diki.gardener.cloud/scan-name: crashed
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
            batch.kubernetes.io/controller-uid: bff16d8f-bd28-4bb3-800d-0058b9d07a69
        manualSelector: false
        template:
          metadata:
            labels:
              app.kubernetes.io/managed-by: diki-functions
              batch.kubernetes.io/controller-uid: bff16d8f-bd28-4bb3-800d-0058b9d07a69
              batch.kubernetes.io/job-name: diki-run-98d73986-78ea-4d22-b604-e6e6fc30335b
              controller-uid: bff16d8f-bd28-4bb3-800d-0058b9d07a69
              diki.gardener.cloud/instance: diki
              diki.gardener.cloud/internal: 'true'
              diki.gardener.cloud/scan-uid: 98d73986-78ea-4d22-b604-e6e6fc30335b
              job-name: diki-run-98d73986-78ea-4d22-b604-e6e6fc30335b
            annotations:
              cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
              diki.gardener.cloud/scan-name: crashed
              kubernetes.io/description: 'Internal to diki-functions, and may change in any release: part of one scan''s run, and deleted when that ends.'
          spec:
            volumes:
              - name: config
                configMap:
                  name: diki-run-98d73986-78ea-4d22-b604-e6e6fc30335b
                  defaultMode: 420
              - name: output
                emptyDir: {}
              - name: deliveries
                projected:
                  sources:
                    - serviceAccountToken:
                        audience: diki.gardener.cloud/scans/98d73986-78ea-4d22-b604-e6e6fc30335b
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
            lastProbeTime: '2026-12-30T03:44:12Z'
            lastTransitionTime: '2026-12-30T03:44:12Z'
            reason: JobResumed
            message: Job resumed
        startTime: '2026-12-30T03:44:12Z'
        active: 1
        terminating: 0
        uncountedTerminatedPods: {}
        ready: 0
  - call: host list Pod
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/scan-uid=98d73986-78ea-4d22-b604-e6e6fc30335b
    result:
      - metadata:
          name: diki-run-98d73986-78ea-4d22-b604-e6e6fc30335b-4sw9p
          generateName: diki-run-98d73986-78ea-4d22-b604-e6e6fc30335b-
          namespace: diki-system
          uid: cae3e336-0c28-4bd4-90fe-c1c45fa0cd62
          resourceVersion: '338'
          generation: 1
          creationTimestamp: '2026-12-30T03:44:12Z'
          labels:
            app.kubernetes.io/managed-by: diki-functions
            batch.kubernetes.io/controller-uid: bff16d8f-bd28-4bb3-800d-0058b9d07a69
            batch.kubernetes.io/job-name: diki-run-98d73986-78ea-4d22-b604-e6e6fc30335b
            controller-uid: bff16d8f-bd28-4bb3-800d-0058b9d07a69
            diki.gardener.cloud/instance: diki
            diki.gardener.cloud/internal: 'true'
            diki.gardener.cloud/scan-uid: 98d73986-78ea-4d22-b604-e6e6fc30335b
            job-name: diki-run-98d73986-78ea-4d22-b604-e6e6fc30335b
          annotations:
            cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
            diki.gardener.cloud/scan-name: crashed
            kubernetes.io/description: 'Internal to diki-functions, and may change in any release: part of one scan''s run, and deleted when that ends.'
          ownerReferences:
            - apiVersion: batch/v1
              kind: Job
              name: diki-run-98d73986-78ea-4d22-b604-e6e6fc30335b
              uid: bff16d8f-bd28-4bb3-800d-0058b9d07a69
              controller: true
              blockOwnerDeletion: true
          finalizers:
            - batch.kubernetes.io/job-tracking
        spec:
          volumes:
            - name: config
              configMap:
                name: diki-run-98d73986-78ea-4d22-b604-e6e6fc30335b
                defaultMode: 420
            - name: output
              emptyDir: {}
            - name: deliveries
              projected:
                sources:
                  - serviceAccountToken:
                      audience: diki.gardener.cloud/scans/98d73986-78ea-4d22-b604-e6e6fc30335b
                      expirationSeconds: 3600
                      path: token
                defaultMode: 420
            - name: kube-api-access-p8vmr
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
                - name: kube-api-access-p8vmr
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
                - name: kube-api-access-p8vmr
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
              lastTransitionTime: '2026-12-30T03:44:12Z'
          qosClass: Burstable
  - call: host list ConfigMap
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/delivery-of=98d73986-78ea-4d22-b604-e6e6fc30335b
        metadataOnly: true
    result: []
  - call: scanned get ComplianceScan
    args:
      - name: crashed
    result:
      apiVersion: diki.gardener.cloud/v1alpha1
      kind: ComplianceScan
      metadata:
        creationTimestamp: '2026-12-30T03:44:12Z'
        generation: 1
        name: crashed
        resourceVersion: '334'
        uid: 98d73986-78ea-4d22-b604-e6e6fc30335b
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
        phase: Pending
        run:
          dikiVersion: v0.28.0
          engine: Builtin
          jobName: diki-run-98d73986-78ea-4d22-b604-e6e6fc30335b
          jobUID: bff16d8f-bd28-4bb3-800d-0058b9d07a69
          rulesets:
            - id: security-hardened-k8s
              provider: managedk8s
              version: v0.1.0
          startTime: '2026-12-30T03:44:12Z'
  - call: scanned patch ComplianceScan
    args:
      - name: crashed
      - metadata:
          annotations:
            diki.gardener.cloud/ran-as: 98d73986-78ea-4d22-b604-e6e6fc30335b
          resourceVersion: '334'
      - null
  - call: host get Job
    args:
      - name: diki-run-98d73986-78ea-4d22-b604-e6e6fc30335b
        namespace: diki-system
    result:
      kind: Job
      apiVersion: batch/v1
      metadata:
        name: diki-run-98d73986-78ea-4d22-b604-e6e6fc30335b
        namespace: diki-system
        uid: bff16d8f-bd28-4bb3-800d-0058b9d07a69
        resourceVersion: '340'
        generation: 2
        creationTimestamp: '2026-12-30T03:44:12Z'
        labels:
          app.kubernetes.io/managed-by: diki-functions
          diki.gardener.cloud/instance: diki
          diki.gardener.cloud/internal: 'true'
          diki.gardener.cloud/scan-uid: 98d73986-78ea-4d22-b604-e6e6fc30335b
        annotations:
          diki.gardener.cloud/plan-sha256: 1a34499b5ae764c4baad11f54085782211e83c6a799e10bf1a98922c3fbacf2c
          diki.gardener.cloud/scan-name: crashed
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
            batch.kubernetes.io/controller-uid: bff16d8f-bd28-4bb3-800d-0058b9d07a69
        manualSelector: false
        template:
          metadata:
            labels:
              app.kubernetes.io/managed-by: diki-functions
              batch.kubernetes.io/controller-uid: bff16d8f-bd28-4bb3-800d-0058b9d07a69
              batch.kubernetes.io/job-name: diki-run-98d73986-78ea-4d22-b604-e6e6fc30335b
              controller-uid: bff16d8f-bd28-4bb3-800d-0058b9d07a69
              diki.gardener.cloud/instance: diki
              diki.gardener.cloud/internal: 'true'
              diki.gardener.cloud/scan-uid: 98d73986-78ea-4d22-b604-e6e6fc30335b
              job-name: diki-run-98d73986-78ea-4d22-b604-e6e6fc30335b
            annotations:
              cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
              diki.gardener.cloud/scan-name: crashed
              kubernetes.io/description: 'Internal to diki-functions, and may change in any release: part of one scan''s run, and deleted when that ends.'
          spec:
            volumes:
              - name: config
                configMap:
                  name: diki-run-98d73986-78ea-4d22-b604-e6e6fc30335b
                  defaultMode: 420
              - name: output
                emptyDir: {}
              - name: deliveries
                projected:
                  sources:
                    - serviceAccountToken:
                        audience: diki.gardener.cloud/scans/98d73986-78ea-4d22-b604-e6e6fc30335b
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
            lastProbeTime: '2026-12-30T03:44:12Z'
            lastTransitionTime: '2026-12-30T03:44:12Z'
            reason: JobResumed
            message: Job resumed
        startTime: '2026-12-30T03:44:12Z'
        active: 1
        terminating: 0
        uncountedTerminatedPods: {}
        ready: 0
  - call: host list Pod
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/scan-uid=98d73986-78ea-4d22-b604-e6e6fc30335b
    result:
      - metadata:
          name: diki-run-98d73986-78ea-4d22-b604-e6e6fc30335b-4sw9p
          generateName: diki-run-98d73986-78ea-4d22-b604-e6e6fc30335b-
          namespace: diki-system
          uid: cae3e336-0c28-4bd4-90fe-c1c45fa0cd62
          resourceVersion: '343'
          generation: 1
          creationTimestamp: '2026-12-30T03:44:12Z'
          labels:
            app.kubernetes.io/managed-by: diki-functions
            batch.kubernetes.io/controller-uid: bff16d8f-bd28-4bb3-800d-0058b9d07a69
            batch.kubernetes.io/job-name: diki-run-98d73986-78ea-4d22-b604-e6e6fc30335b
            controller-uid: bff16d8f-bd28-4bb3-800d-0058b9d07a69
            diki.gardener.cloud/instance: diki
            diki.gardener.cloud/internal: 'true'
            diki.gardener.cloud/scan-uid: 98d73986-78ea-4d22-b604-e6e6fc30335b
            job-name: diki-run-98d73986-78ea-4d22-b604-e6e6fc30335b
          annotations:
            cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
            diki.gardener.cloud/scan-name: crashed
            kubernetes.io/description: 'Internal to diki-functions, and may change in any release: part of one scan''s run, and deleted when that ends.'
          ownerReferences:
            - apiVersion: batch/v1
              kind: Job
              name: diki-run-98d73986-78ea-4d22-b604-e6e6fc30335b
              uid: bff16d8f-bd28-4bb3-800d-0058b9d07a69
              controller: true
              blockOwnerDeletion: true
          finalizers:
            - batch.kubernetes.io/job-tracking
        spec:
          volumes:
            - name: config
              configMap:
                name: diki-run-98d73986-78ea-4d22-b604-e6e6fc30335b
                defaultMode: 420
            - name: output
              emptyDir: {}
            - name: deliveries
              projected:
                sources:
                  - serviceAccountToken:
                      audience: diki.gardener.cloud/scans/98d73986-78ea-4d22-b604-e6e6fc30335b
                      expirationSeconds: 3600
                      path: token
                defaultMode: 420
            - name: kube-api-access-p8vmr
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
                - name: kube-api-access-p8vmr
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
                - name: kube-api-access-p8vmr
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
              lastTransitionTime: '2026-12-30T03:44:12Z'
            - type: Ready
              status: 'False'
              lastProbeTime: null
              lastTransitionTime: '2026-12-30T03:44:12Z'
          podIP: 127.157.216.153
          podIPs:
            - ip: 127.157.216.153
          startTime: '2026-12-30T03:44:12Z'
          initContainerStatuses:
            - name: diki-scan
              state:
                running:
                  startedAt: '2026-12-30T03:44:12Z'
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
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/delivery-of=98d73986-78ea-4d22-b604-e6e6fc30335b
        metadataOnly: true
    result: []
  - call: scanned get ComplianceScan
    args:
      - name: crashed
    result:
      apiVersion: diki.gardener.cloud/v1alpha1
      kind: ComplianceScan
      metadata:
        annotations:
          diki.gardener.cloud/ran-as: 98d73986-78ea-4d22-b604-e6e6fc30335b
        creationTimestamp: '2026-12-30T03:44:12Z'
        generation: 1
        name: crashed
        resourceVersion: '342'
        uid: 98d73986-78ea-4d22-b604-e6e6fc30335b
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
        phase: Pending
        run:
          dikiVersion: v0.28.0
          engine: Builtin
          jobName: diki-run-98d73986-78ea-4d22-b604-e6e6fc30335b
          jobUID: bff16d8f-bd28-4bb3-800d-0058b9d07a69
          rulesets:
            - id: security-hardened-k8s
              provider: managedk8s
              version: v0.1.0
          startTime: '2026-12-30T03:44:12Z'
  - call: scanned patch ComplianceScan
    args:
      - name: crashed
      - metadata:
          resourceVersion: '342'
        status:
          phase: Running
          conditions:
            - type: Completed
              status: 'False'
              reason: ComplianceScanRunning
              message: The scan is running.
              lastUpdateTime: '2026-12-30T03:44:12Z'
              lastTransitionTime: '2026-12-30T03:44:12Z'
          nextCheckTime: null
      - status
response:
  status: 202
  body: ''
  logged: []
