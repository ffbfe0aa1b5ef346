writes:
  - patch ConfigMap
  - patch ConfigMap
  - create Job
  - patch ConfigMap
  - create ConfigMap
  - create Secret
  - status run
  - patch Job
  - create Event
function: launch
time: '2027-01-01T03:48:03.827Z'
request:
  headers:
    content-type: application/json
    ce-id: bb3c1eca-4605-410c-b8a9-b3b78a2596e5
    ce-time: '2027-01-01T03:48:03.827Z'
    ce-type: cloud.gardener.diki.scan.changed
    ce-source: /recording
    ce-specversion: '1.0'
    ce-subject: crashed
    ce-dikicluster: diki-system/diki
  body:
    $json:
      name: crashed
      uid: 72e9db6c-704a-4dc0-87fe-145f49fc98b2
calls:
  - call: scanned get ComplianceScan
    args:
      - name: crashed
    result:
      apiVersion: diki.gardener.cloud/v1alpha1
      kind: ComplianceScan
      metadata:
        creationTimestamp: '2027-01-01T03:48:03Z'
        generation: 1
        name: crashed
        resourceVersion: '324'
        uid: 72e9db6c-704a-4dc0-87fe-145f49fc98b2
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
        resourceVersion: '302'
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
  - call: host get Job
    args:
      - name: diki-run-72e9db6c-704a-4dc0-87fe-145f49fc98b2
        namespace: diki-system
  - call: scanned get Namespace
    args:
      - name: kube-system
    result:
      kind: Namespace
      apiVersion: v1
      metadata:
        name: kube-system
        uid: 68a02bbd-e0e3-41e7-a724-fbd4baba2256
        resourceVersion: '10'
        creationTimestamp: '2027-01-01T03:47:58Z'
        labels:
          kubernetes.io/metadata.name: kube-system
      spec:
        finalizers:
          - kubernetes
      status:
        phase: Active
  - call: scanned get ConfigMap
    args:
      - name: short
        namespace: default
    result:
      kind: ConfigMap
      apiVersion: v1
      metadata:
        name: short
        namespace: default
        uid: b6aa40ad-1bdc-4c44-a74f-3ee8f9a5806c
        resourceVersion: '271'
        creationTimestamp: '2027-01-01T03:48:02Z'
      data:
        security-hardened-k8s-rules:
          $json:
            - ruleID: '2006'
              skip:
                enabled: true
            - ruleID: '2007'
              skip:
                enabled: true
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
        resourceVersion: '302'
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
    result: []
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
    result:
      - kind: PartialObjectMetadata
        apiVersion: meta.k8s.io/v1
        metadata:
          name: crashed
          uid: 72e9db6c-704a-4dc0-87fe-145f49fc98b2
          resourceVersion: '324'
          generation: 1
          creationTimestamp: '2027-01-01T03:48:03Z'
  - call: scanned get ComplianceScan
    args:
      - name: crashed
    result:
      apiVersion: diki.gardener.cloud/v1alpha1
      kind: ComplianceScan
      metadata:
        creationTimestamp: '2027-01-01T03:48:03Z'
        generation: 1
        name: crashed
        resourceVersion: '324'
        uid: 72e9db6c-704a-4dc0-87fe-145f49fc98b2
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
                      name: crashed
                      uid: 72e9db6c-704a-4dc0-87fe-145f49fc98b2
                    owner: ''
                    takenAt: '2027-01-01T03:48:03.827Z'
                served:
                  - ''
          resourceVersion: '302'
      - null
  - call: scanned get ComplianceScan
    args:
      - name: crashed
    result:
      apiVersion: diki.gardener.cloud/v1alpha1
      kind: ComplianceScan
      metadata:
        creationTimestamp: '2027-01-01T03:48:03Z'
        generation: 1
        name: crashed
        resourceVersion: '324'
        uid: 72e9db6c-704a-4dc0-87fe-145f49fc98b2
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
        resourceVersion: '325'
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
                    name: crashed
                    uid: 72e9db6c-704a-4dc0-87fe-145f49fc98b2
                  owner: ''
                  takenAt: '2027-01-01T03:48:03.827Z'
              served:
                - ''
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: the Jobs that may run now. It is rebuilt if deleted.'
  - call: host get Job
    args:
      - name: diki-run-72e9db6c-704a-4dc0-87fe-145f49fc98b2
        namespace: diki-system
  - call: scanned get Namespace
    args:
      - name: kube-system
    result:
      kind: Namespace
      apiVersion: v1
      metadata:
        name: kube-system
        uid: 68a02bbd-e0e3-41e7-a724-fbd4baba2256
        resourceVersion: '10'
        creationTimestamp: '2027-01-01T03:47:58Z'
        labels:
          kubernetes.io/metadata.name: kube-system
      spec:
        finalizers:
          - kubernetes
      status:
        phase: Active
  - call: scanned get ConfigMap
    args:
      - name: short
        namespace: default
    result:
      kind: ConfigMap
      apiVersion: v1
      metadata:
        name: short
        namespace: default
        uid: b6aa40ad-1bdc-4c44-a74f-3ee8f9a5806c
        resourceVersion: '271'
        creationTimestamp: '2027-01-01T03:48:02Z'
      data:
        security-hardened-k8s-rules:
          $json:
            - ruleID: '2006'
              skip:
                enabled: true
            - ruleID: '2007'
              skip:
                enabled: true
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
                      name: crashed
                      uid: 72e9db6c-704a-4dc0-87fe-145f49fc98b2
                    owner: ''
                    takenAt: '2027-01-01T03:48:03.828Z'
                served:
                  - ''
          resourceVersion: '325'
      - null
  - call: host create Job
    args:
      - metadata:
          name: diki-run-72e9db6c-704a-4dc0-87fe-145f49fc98b2
          namespace: diki-system
          labels:
            app.kubernetes.io/managed-by: diki-functions
            diki.gardener.cloud/internal: 'true'
            diki.gardener.cloud/instance: diki
            diki.gardener.cloud/scan-uid: 72e9db6c-704a-4dc0-87fe-145f49fc98b2
          annotations:
            kubernetes.io/description: 'Internal to diki-functions, and may change in any release: part of one scan''s run, and deleted when that ends.'
            diki.gardener.cloud/scan-name: crashed
            diki.gardener.cloud/plan-sha256: d912fa4de3a980c25a38bbb0e50314760e499c46f0a2db73e4266603d7bf64a3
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
          activeDeadlineSeconds: 1800
          template:
            metadata:
              labels:
                app.kubernetes.io/managed-by: diki-functions
                diki.gardener.cloud/internal: 'true'
                diki.gardener.cloud/instance: diki
                diki.gardener.cloud/scan-uid: 72e9db6c-704a-4dc0-87fe-145f49fc98b2
              annotations:
                kubernetes.io/description: 'Internal to diki-functions, and may change in any release: part of one scan''s run, and deleted when that ends.'
                diki.gardener.cloud/scan-name: crashed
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
                  volumeMounts:
                    - name: config
                      mountPath: /config
                      readOnly: true
                    - name: output
                      mountPath: /output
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
              containers:
                - name: report-exporter
                  image: diki-functions
                  args:
                    - export
                    - '--plan=/config/plan.json'
                    - '--report=/output/report.json'
                    - '--url=http://diki-export.diki-system.svc'
                    - '--token=/deliveries/token'
                  volumeMounts:
                    - name: config
                      mountPath: /config
                      readOnly: true
                    - name: output
                      mountPath: /output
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
                - name: config
                  configMap:
                    name: diki-run-72e9db6c-704a-4dc0-87fe-145f49fc98b2
                - name: output
                  emptyDir: {}
                - name: deliveries
                  projected:
                    sources:
                      - serviceAccountToken:
                          path: token
                          audience: diki.gardener.cloud/scans/72e9db6c-704a-4dc0-87fe-145f49fc98b2
          suspend: true
  - call: scanned get ComplianceScan
    args:
      - name: crashed
    result:
      apiVersion: diki.gardener.cloud/v1alpha1
      kind: ComplianceScan
      metadata:
        creationTimestamp: '2027-01-01T03:48:03Z'
        generation: 1
        name: crashed
        resourceVersion: '324'
        uid: 72e9db6c-704a-4dc0-87fe-145f49fc98b2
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
        resourceVersion: '326'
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
                    name: crashed
                    uid: 72e9db6c-704a-4dc0-87fe-145f49fc98b2
                  owner: ''
                  takenAt: '2027-01-01T03:48:03.828Z'
              served:
                - ''
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: the Jobs that may run now. It is rebuilt if deleted.'
  - call: host get Job
    args:
      - name: diki-run-72e9db6c-704a-4dc0-87fe-145f49fc98b2
        namespace: diki-system
    result:
      kind: Job
      apiVersion: batch/v1
      metadata:
        name: diki-run-72e9db6c-704a-4dc0-87fe-145f49fc98b2
        namespace: diki-system
        uid: 0d46d092-e246-4587-a36a-56e16fe5acd9
        resourceVersion: '328'
        generation: 1
        creationTimestamp: '2027-01-01T03:48:03Z'
        labels:
          app.kubernetes.io/managed-by: diki-functions
          diki.gardener.cloud/instance: diki
          diki.gardener.cloud/internal: 'true'
          diki.gardener.cloud/scan-uid: 72e9db6c-704a-4dc0-87fe-145f49fc98b2
        annotations:
          diki.gardener.cloud/plan-sha256: d912fa4de3a980c25a38bbb0e50314760e499c46f0a2db73e4266603d7bf64a3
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
            batch.kubernetes.io/controller-uid: 0d46d092-e246-4587-a36a-56e16fe5acd9
        manualSelector: false
        template:
          metadata:
            labels:
              app.kubernetes.io/managed-by: diki-functions
              batch.kubernetes.io/controller-uid: 0d46d092-e246-4587-a36a-56e16fe5acd9
              batch.kubernetes.io/job-name: diki-run-72e9db6c-704a-4dc0-87fe-145f49fc98b2
              controller-uid: 0d46d092-e246-4587-a36a-56e16fe5acd9
              diki.gardener.cloud/instance: diki
              diki.gardener.cloud/internal: 'true'
              diki.gardener.cloud/scan-uid: 72e9db6c-704a-4dc0-87fe-145f49fc98b2
              job-name: diki-run-72e9db6c-704a-4dc0-87fe-145f49fc98b2
            annotations:
              cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
              diki.gardener.cloud/scan-name: crashed
              kubernetes.io/description: 'Internal to diki-functions, and may change in any release: part of one scan''s run, and deleted when that ends.'
          spec:
            volumes:
              - name: config
                configMap:
                  name: diki-run-72e9db6c-704a-4dc0-87fe-145f49fc98b2
                  defaultMode: 420
              - name: output
                emptyDir: {}
              - name: deliveries
                projected:
                  sources:
                    - serviceAccountToken:
                        audience: diki.gardener.cloud/scans/72e9db6c-704a-4dc0-87fe-145f49fc98b2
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
        suspend: true
        podReplacementPolicy: Failed
      status:
        conditions:
          - type: Suspended
            status: 'True'
            lastProbeTime: '2027-01-01T03:48:03Z'
            lastTransitionTime: '2027-01-01T03:48:03Z'
            reason: JobSuspended
            message: Job suspended
        terminating: 0
        uncountedTerminatedPods: {}
        ready: 0
  - call: scanned get Namespace
    args:
      - name: kube-system
    result:
      kind: Namespace
      apiVersion: v1
      metadata:
        name: kube-system
        uid: 68a02bbd-e0e3-41e7-a724-fbd4baba2256
        resourceVersion: '10'
        creationTimestamp: '2027-01-01T03:47:58Z'
        labels:
          kubernetes.io/metadata.name: kube-system
      spec:
        finalizers:
          - kubernetes
      status:
        phase: Active
  - call: scanned get ConfigMap
    args:
      - name: short
        namespace: default
    result:
      kind: ConfigMap
      apiVersion: v1
      metadata:
        name: short
        namespace: default
        uid: b6aa40ad-1bdc-4c44-a74f-3ee8f9a5806c
        resourceVersion: '271'
        creationTimestamp: '2027-01-01T03:48:02Z'
      data:
        security-hardened-k8s-rules:
          $json:
            - ruleID: '2006'
              skip:
                enabled: true
            - ruleID: '2007'
              skip:
                enabled: true
  - call: host get ConfigMap
    args:
      - name: diki-run-72e9db6c-704a-4dc0-87fe-145f49fc98b2
        namespace: diki-system
  - call: host get Secret
    args:
      - name: diki-run-72e9db6c-704a-4dc0-87fe-145f49fc98b2
        namespace: diki-system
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
                      name: crashed
                      uid: 72e9db6c-704a-4dc0-87fe-145f49fc98b2
                    owner: ''
                    takenAt: '2027-01-01T03:48:03.828Z'
                    jobUID: 0d46d092-e246-4587-a36a-56e16fe5acd9
                served:
                  - ''
          resourceVersion: '326'
      - null
  - call: host create ConfigMap
    args:
      - metadata:
          name: diki-run-72e9db6c-704a-4dc0-87fe-145f49fc98b2
          namespace: diki-system
          labels:
            app.kubernetes.io/managed-by: diki-functions
            diki.gardener.cloud/internal: 'true'
            diki.gardener.cloud/instance: diki
            diki.gardener.cloud/scan-uid: 72e9db6c-704a-4dc0-87fe-145f49fc98b2
          annotations:
            kubernetes.io/description: 'Internal to diki-functions, and may change in any release: part of one scan''s run, and deleted when that ends.'
            diki.gardener.cloud/scan-name: crashed
          ownerReferences:
            - apiVersion: batch/v1
              kind: Job
              name: diki-run-72e9db6c-704a-4dc0-87fe-145f49fc98b2
              uid: 0d46d092-e246-4587-a36a-56e16fe5acd9
        immutable: true
        data:
          config.yaml:
            $json:
              providers:
                - id: managedk8s
                  name: Managed Kubernetes
                  rulesets:
                    - id: security-hardened-k8s
                      version: v0.1.0
                      ruleOptions:
                        - ruleID: '2006'
                          skip:
                            enabled: true
                            id: 15391a43d5
                        - ruleID: '2007'
                          skip:
                            enabled: true
                            id: d70464a21a
          plan.json:
            $json:
              formatVersion: 1
              scan:
                name: crashed
                uid: 72e9db6c-704a-4dc0-87fe-145f49fc98b2
              install: diki-system/diki
              hasSubscribers: true
              engine: Builtin
              dikiVersion: v0.28.0
              cluster:
                id: 68a02bbd-e0e3-41e7-a724-fbd4baba2256
              fallbackNamespace: kube-system
              spareNamespace: diki-system
              deadlineSeconds: 1800
              retrySeconds: 180
              rulesets:
                - id: security-hardened-k8s
                  provider: managedk8s
                  version: v0.1.0
                  ruleOptions:
                    - ruleID: '2006'
                      skip:
                        enabled: true
                        id: 15391a43d5
                    - ruleID: '2007'
                      skip:
                        enabled: true
                        id: d70464a21a
              waivers:
                - provider: managedk8s
                  ruleset: security-hardened-k8s
                  version: v0.1.0
                  ruleID: '2006'
                  field: skip
                  id: 15391a43d5
                - provider: managedk8s
                  ruleset: security-hardened-k8s
                  version: v0.1.0
                  ruleID: '2007'
                  field: skip
                  id: d70464a21a
              decisions:
                operator:
                  waivers: []
                  attestations: []
                fromCluster: true
              audiences: []
              requestedBy: user
              warnings: []
  - call: host create Secret
    args:
      - metadata:
          name: diki-run-72e9db6c-704a-4dc0-87fe-145f49fc98b2
          namespace: diki-system
          labels:
            app.kubernetes.io/managed-by: diki-functions
            diki.gardener.cloud/internal: 'true'
            diki.gardener.cloud/instance: diki
            diki.gardener.cloud/scan-uid: 72e9db6c-704a-4dc0-87fe-145f49fc98b2
          annotations:
            kubernetes.io/description: 'Internal to diki-functions, and may change in any release: part of one scan''s run, and deleted when that ends.'
            diki.gardener.cloud/scan-name: crashed
          ownerReferences:
            - apiVersion: batch/v1
              kind: Job
              name: diki-run-72e9db6c-704a-4dc0-87fe-145f49fc98b2
              uid: 0d46d092-e246-4587-a36a-56e16fe5acd9
        immutable: true
        data:
          deliveries.json: W10=
  - call: scanned patch ComplianceScan
    args:
      - name: crashed
      - metadata:
          resourceVersion: '324'
        status:
          run:
            jobName: diki-run-72e9db6c-704a-4dc0-87fe-145f49fc98b2
            jobUID: 0d46d092-e246-4587-a36a-56e16fe5acd9
            startTime: '2027-01-01T03:48:03Z'
            engine: Builtin
            dikiVersion: v0.28.0
            rulesets:
              - id: security-hardened-k8s
                version: v0.1.0
                provider: managedk8s
      - status
  - call: host patch Job
    args:
      - name: diki-run-72e9db6c-704a-4dc0-87fe-145f49fc98b2
        namespace: diki-system
      - metadata:
          uid: 0d46d092-e246-4587-a36a-56e16fe5acd9
        spec:
          suspend: false
      - null
  - call: scanned create Event
    args:
      - metadata:
          name: diki-72e9db6c-704a-4dc0-87fe-145f49fc98b2.0a8ab876006d
          namespace: default
        involvedObject:
          apiVersion: diki.gardener.cloud/v1alpha1
          kind: ComplianceScan
          name: crashed
          uid: 72e9db6c-704a-4dc0-87fe-145f49fc98b2
        type: Normal
        reason: Started
        message: Started the Job diki-run-72e9db6c-704a-4dc0-87fe-145f49fc98b2.
        source:
          component: diki-functions
        firstTimestamp: '2027-01-01T03:48:03Z'
        lastTimestamp: '2027-01-01T03:48:03Z'
        count: 1
response:
  status: 202
  body: ''
  logged:
    - Started the Job diki-run-72e9db6c-704a-4dc0-87fe-145f49fc98b2.
