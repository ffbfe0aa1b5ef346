writes:
  - create ConfigMap
  - patch ConfigMap
  - create Job
  - patch ConfigMap
  - create ConfigMap
  - create Secret
  - status run
  - patch Job
  - create Event
function: launch
time: '2027-01-01T01:55:32.396Z'
request:
  headers:
    content-type: application/json
    ce-id: b81ff7dc-c008-4c72-9766-521c67c3f67a
    ce-time: '2027-01-01T01:55:32.395Z'
    ce-type: cloud.gardener.diki.scan.changed
    ce-source: /recording
    ce-specversion: '1.0'
    ce-subject: completed
    ce-dikicluster: diki-system/diki
  body:
    $json:
      name: completed
      uid: 0dc10653-e351-458d-bc23-2226ae5507b9
calls:
  - call: scanned get ComplianceScan
    args:
      - name: completed
    result:
      apiVersion: diki.gardener.cloud/v1alpha1
      kind: ComplianceScan
      metadata:
        creationTimestamp: '2027-01-01T01:55:32Z'
        generation: 1
        name: completed
        resourceVersion: '272'
        uid: 0dc10653-e351-458d-bc23-2226ae5507b9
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
  - call: host get Job
    args:
      - name: diki-run-0dc10653-e351-458d-bc23-2226ae5507b9
        namespace: diki-system
  - call: scanned get Namespace
    args:
      - name: kube-system
    result:
      kind: Namespace
      apiVersion: v1
      metadata:
        name: kube-system
        uid: 46bcb5f6-b462-4dbb-8248-bcd6528b1994
        resourceVersion: '10'
        creationTimestamp: '2027-01-01T01:55:26Z'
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
        uid: 4e727ce0-52ae-49bd-b6a4-3a39a9065d87
        resourceVersion: '270'
        creationTimestamp: '2027-01-01T01:55:32Z'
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
          name: completed
          uid: 0dc10653-e351-458d-bc23-2226ae5507b9
          resourceVersion: '272'
          generation: 1
          creationTimestamp: '2027-01-01T01:55:32Z'
  - call: scanned get ComplianceScan
    args:
      - name: completed
    result:
      apiVersion: diki.gardener.cloud/v1alpha1
      kind: ComplianceScan
      metadata:
        creationTimestamp: '2027-01-01T01:55:32Z'
        generation: 1
        name: completed
        resourceVersion: '272'
        uid: 0dc10653-e351-458d-bc23-2226ae5507b9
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
  - call: host create ConfigMap
    args:
      - metadata:
          name: diki-slots
          namespace: diki-system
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
                      name: completed
                      uid: 0dc10653-e351-458d-bc23-2226ae5507b9
                    owner: ''
                    takenAt: '2027-01-01T01:55:32.396Z'
                served:
                  - ''
  - call: scanned get ComplianceScan
    args:
      - name: completed
    result:
      apiVersion: diki.gardener.cloud/v1alpha1
      kind: ComplianceScan
      metadata:
        creationTimestamp: '2027-01-01T01:55:32Z'
        generation: 1
        name: completed
        resourceVersion: '272'
        uid: 0dc10653-e351-458d-bc23-2226ae5507b9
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
        uid: 91c0c194-f722-48cd-b1ba-d0fef417f30d
        resourceVersion: '274'
        creationTimestamp: '2027-01-01T01:55:32Z'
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
                    uid: 0dc10653-e351-458d-bc23-2226ae5507b9
                  owner: ''
                  takenAt: '2027-01-01T01:55:32.396Z'
              served:
                - ''
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: the Jobs that may run now. It is rebuilt if deleted.'
  - call: host get Job
    args:
      - name: diki-run-0dc10653-e351-458d-bc23-2226ae5507b9
        namespace: diki-system
  - call: scanned get Namespace
    args:
      - name: kube-system
    result:
      kind: Namespace
      apiVersion: v1
      metadata:
        name: kube-system
        uid: 46bcb5f6-b462-4dbb-8248-bcd6528b1994
        resourceVersion: '10'
        creationTimestamp: '2027-01-01T01:55:26Z'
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
        uid: 4e727ce0-52ae-49bd-b6a4-3a39a9065d87
        resourceVersion: '270'
        creationTimestamp: '2027-01-01T01:55:32Z'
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
                      name: completed
                      uid: 0dc10653-e351-458d-bc23-2226ae5507b9
                    owner: ''
                    takenAt: '2027-01-01T01:55:32.397Z'
                served:
                  - ''
          resourceVersion: '274'
      - null
  - call: host create Job
    args:
      - metadata:
          name: diki-run-0dc10653-e351-458d-bc23-2226ae5507b9
          namespace: diki-system
          labels:
            app.kubernetes.io/managed-by: diki-functions
            diki.gardener.cloud/internal: 'true'
            diki.gardener.cloud/instance: diki
            diki.gardener.cloud/scan-uid: 0dc10653-e351-458d-bc23-2226ae5507b9
          annotations:
            kubernetes.io/description: 'Internal to diki-functions, and may change in any release: part of one scan''s run, and deleted when that ends.'
            diki.gardener.cloud/scan-name: completed
            diki.gardener.cloud/plan-sha256: 9292a6569f86c42b147f3a0a1e6e3aee0afdfaebad2d390098eea876c9978c8f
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
                diki.gardener.cloud/scan-uid: 0dc10653-e351-458d-bc23-2226ae5507b9
              annotations:
                kubernetes.io/description: 'Internal to diki-functions, and may change in any release: part of one scan''s run, and deleted when that ends.'
                diki.gardener.cloud/scan-name: completed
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
                    name: diki-run-0dc10653-e351-458d-bc23-2226ae5507b9
                - name: output
                  emptyDir: {}
                - name: deliveries
                  projected:
                    sources:
                      - serviceAccountToken:
                          path: token
                          audience: diki.gardener.cloud/scans/0dc10653-e351-458d-bc23-2226ae5507b9
          suspend: true
  - call: scanned get ComplianceScan
    args:
      - name: completed
    result:
      apiVersion: diki.gardener.cloud/v1alpha1
      kind: ComplianceScan
      metadata:
        creationTimestamp: '2027-01-01T01:55:32Z'
        generation: 1
        name: completed
        resourceVersion: '272'
        uid: 0dc10653-e351-458d-bc23-2226ae5507b9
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
        uid: 91c0c194-f722-48cd-b1ba-d0fef417f30d
        resourceVersion: '275'
        creationTimestamp: '2027-01-01T01:55:32Z'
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
                    uid: 0dc10653-e351-458d-bc23-2226ae5507b9
                  owner: ''
                  takenAt: '2027-01-01T01:55:32.397Z'
              served:
                - ''
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: the Jobs that may run now. It is rebuilt if deleted.'
  - call: host get Job
    args:
      - name: diki-run-0dc10653-e351-458d-bc23-2226ae5507b9
        namespace: diki-system
    result:
      kind: Job
      apiVersion: batch/v1
      metadata:
        name: diki-run-0dc10653-e351-458d-bc23-2226ae5507b9
        namespace: diki-system
        uid: 0867687f-c059-4f2d-b7b6-630cdb35aeb0
        resourceVersion: '276'
        generation: 1
        creationTimestamp: '2027-01-01T01:55:32Z'
        labels:
          app.kubernetes.io/managed-by: diki-functions
          diki.gardener.cloud/instance: diki
          diki.gardener.cloud/internal: 'true'
          diki.gardener.cloud/scan-uid: 0dc10653-e351-458d-bc23-2226ae5507b9
        annotations:
          diki.gardener.cloud/plan-sha256: 9292a6569f86c42b147f3a0a1e6e3aee0afdfaebad2d390098eea876c9978c8f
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
            batch.kubernetes.io/controller-uid: 0867687f-c059-4f2d-b7b6-630cdb35aeb0
        manualSelector: false
        template:
          metadata:
            labels:
              app.kubernetes.io/managed-by: diki-functions
              batch.kubernetes.io/controller-uid: 0867687f-c059-4f2d-b7b6-630cdb35aeb0
              batch.kubernetes.io/job-name: diki-run-0dc10653-e351-458d-bc23-2226ae5507b9
              controller-uid: 0867687f-c059-4f2d-b7b6-630cdb35aeb0
              diki.gardener.cloud/instance: diki
              diki.gardener.cloud/internal: 'true'
              diki.gardener.cloud/scan-uid: 0dc10653-e351-458d-bc23-2226ae5507b9
              job-name: diki-run-0dc10653-e351-458d-bc23-2226ae5507b9
            annotations:
              cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
              diki.gardener.cloud/scan-name: completed
              kubernetes.io/description: 'Internal to diki-functions, and may change in any release: part of one scan''s run, and deleted when that ends.'
          spec:
            volumes:
              - name: config
                configMap:
                  name: diki-run-0dc10653-e351-458d-bc23-2226ae5507b9
                  defaultMode: 420
              - name: output
                emptyDir: {}
              - name: deliveries
                projected:
                  sources:
                    - serviceAccountToken:
                        audience: diki.gardener.cloud/scans/0dc10653-e351-458d-bc23-2226ae5507b9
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
      status: {}
  - call: scanned get Namespace
    args:
      - name: kube-system
    result:
      kind: Namespace
      apiVersion: v1
      metadata:
        name: kube-system
        uid: 46bcb5f6-b462-4dbb-8248-bcd6528b1994
        resourceVersion: '10'
        creationTimestamp: '2027-01-01T01:55:26Z'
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
        uid: 4e727ce0-52ae-49bd-b6a4-3a39a9065d87
        resourceVersion: '270'
        creationTimestamp: '2027-01-01T01:55:32Z'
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
      - name: diki-run-0dc10653-e351-458d-bc23-2226ae5507b9
        namespace: diki-system
  - call: host get Secret
    args:
      - name: diki-run-0dc10653-e351-458d-bc23-2226ae5507b9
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
                      name: completed
                      uid: 0dc10653-e351-458d-bc23-2226ae5507b9
                    owner: ''
                    takenAt: '2027-01-01T01:55:32.397Z'
                    jobUID: 0867687f-c059-4f2d-b7b6-630cdb35aeb0
                served:
                  - ''
          resourceVersion: '275'
      - null
  - call: host create ConfigMap
    args:
      - metadata:
          name: diki-run-0dc10653-e351-458d-bc23-2226ae5507b9
          namespace: diki-system
          labels:
            app.kubernetes.io/managed-by: diki-functions
            diki.gardener.cloud/internal: 'true'
            diki.gardener.cloud/instance: diki
            diki.gardener.cloud/scan-uid: 0dc10653-e351-458d-bc23-2226ae5507b9
          annotations:
            kubernetes.io/description: 'Internal to diki-functions, and may change in any release: part of one scan''s run, and deleted when that ends.'
            diki.gardener.cloud/scan-name: completed
          ownerReferences:
            - apiVersion: batch/v1
              kind: Job
              name: diki-run-0dc10653-e351-458d-bc23-2226ae5507b9
              uid: 0867687f-c059-4f2d-b7b6-630cdb35aeb0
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
                name: completed
                uid: 0dc10653-e351-458d-bc23-2226ae5507b9
              install: diki-system/diki
              hasSubscribers: true
              engine: Builtin
              dikiVersion: v0.28.0
              cluster:
                id: 46bcb5f6-b462-4dbb-8248-bcd6528b1994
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
          name: diki-run-0dc10653-e351-458d-bc23-2226ae5507b9
          namespace: diki-system
          labels:
            app.kubernetes.io/managed-by: diki-functions
            diki.gardener.cloud/internal: 'true'
            diki.gardener.cloud/instance: diki
            diki.gardener.cloud/scan-uid: 0dc10653-e351-458d-bc23-2226ae5507b9
          annotations:
            kubernetes.io/description: 'Internal to diki-functions, and may change in any release: part of one scan''s run, and deleted when that ends.'
            diki.gardener.cloud/scan-name: completed
          ownerReferences:
            - apiVersion: batch/v1
              kind: Job
              name: diki-run-0dc10653-e351-458d-bc23-2226ae5507b9
              uid: 0867687f-c059-4f2d-b7b6-630cdb35aeb0
        immutable: true
        data:
          deliveries.json: W10=
  - call: scanned patch ComplianceScan
    args:
      - name: completed
      - metadata:
          resourceVersion: '272'
        status:
          run:
            jobName: diki-run-0dc10653-e351-458d-bc23-2226ae5507b9
            jobUID: 0867687f-c059-4f2d-b7b6-630cdb35aeb0
            startTime: '2027-01-01T01:55:32Z'
            engine: Builtin
            dikiVersion: v0.28.0
            rulesets:
              - id: security-hardened-k8s
                version: v0.1.0
                provider: managedk8s
      - status
  - call: host patch Job
    args:
      - name: diki-run-0dc10653-e351-458d-bc23-2226ae5507b9
        namespace: diki-system
      - metadata:
          uid: 0867687f-c059-4f2d-b7b6-630cdb35aeb0
        spec:
          suspend: false
      - null
  - call: scanned create Event
    args:
      - metadata:
          name: diki-0dc10653-e351-458d-bc23-2226ae5507b9.222556be24aa
          namespace: default
        involvedObject:
          apiVersion: diki.gardener.cloud/v1alpha1
          kind: ComplianceScan
          name: completed
          uid: 0dc10653-e351-458d-bc23-2226ae5507b9
        type: Normal
        reason: Started
        message: Started the Job diki-run-0dc10653-e351-458d-bc23-2226ae5507b9.
        source:
          component: diki-functions
        firstTimestamp: '2027-01-01T01:55:32Z'
        lastTimestamp: '2027-01-01T01:55:32Z'
        count: 1
response:
  status: 202
  body: ''
  logged:
    - Started the Job diki-run-0dc10653-e351-458d-bc23-2226ae5507b9.
