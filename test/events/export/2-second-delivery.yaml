writes:
  - create ConfigMap
  - status report
  - create ConfigMap
  - patch ConfigMap
function: export
time: '2027-01-01T03:48:04.487Z'
request:
  headers:
    ce-specversion: '1.0'
    ce-type: cloud.gardener.diki.report.ready
    ce-source: /diki-functions/report-exporter
    ce-id: 26904069-eddf-4909-bc59-a46a90a7eb6c
    ce-subject: second-delivery
    ce-dikicluster: diki-system/diki
    content-type: application/gzip
    authorization: Bearer token
  body:
    $json:
      time: '2027-01-01T03:48:04.382Z'
      dikiVersion: diki-functions/0.2.0
      metadata:
        diki-functions:
          formatVersion: 1
          engine: Builtin
          facts:
            lists:
              - - path: traffic
                  value: egress
                - path: traffic
                  value: ingress
              - - path: traffic
                  value: egress
              - - path: traffic
                  value: ingress
              - - path: allowedImages
              - - path: ''
                  degree: 1
                  isVague: true
            rules:
              managedk8s security-hardened-k8s 2000:
                usual: 0
                byMessage:
                  No policy denies egress traffic by default.: 1
                  No policy denies ingress traffic by default.: 2
              managedk8s security-hardened-k8s 2005:
                usual: 3
              managedk8s security-hardened-k8s 2006:
                usual: 4
              managedk8s security-hardened-k8s 2007:
                usual: 4
          listedKinds:
            - CronJob
            - DaemonSet
            - Deployment
            - Job
            - Pod
            - PodTemplate
            - ReplicaSet
            - ReplicationController
            - Service
            - StatefulSet
            - StorageClass
          labels: {}
          options:
            - id: security-hardened-k8s
              version: v0.1.0
              provider: managedk8s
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
            - name: skip of rule 2006
              by: options
              rules:
                - security-hardened-k8s/2006
              provider: managedk8s
              ruleset: security-hardened-k8s
              version: v0.1.0
              ruleID: '2006'
              field: skip
              id: 15391a43d5
              accepted:
                security-hardened-k8s/2006:
                  - {}
            - name: skip of rule 2007
              by: options
              rules:
                - security-hardened-k8s/2007
              provider: managedk8s
              ruleset: security-hardened-k8s
              version: v0.1.0
              ruleID: '2007'
              field: skip
              id: d70464a21a
              accepted:
                security-hardened-k8s/2007:
                  - {}
          coverage:
            rules:
              managedk8s security-hardened-k8s 2000:
                extent: whole
                options: d462dde16b36053f
              managedk8s security-hardened-k8s 2001:
                extent: whole
                options: d462dde16b36053f
              managedk8s security-hardened-k8s 2002:
                extent: whole
                options: d462dde16b36053f
              managedk8s security-hardened-k8s 2003:
                extent: whole
                options: d462dde16b36053f
              managedk8s security-hardened-k8s 2004:
                extent: whole
                options: d462dde16b36053f
              managedk8s security-hardened-k8s 2005:
                extent: whole
                options: d462dde16b36053f
              managedk8s security-hardened-k8s 2006:
                extent: none
                gaps:
                  - turned-off
                options: d462dde16b36053f
              managedk8s security-hardened-k8s 2007:
                extent: none
                gaps:
                  - turned-off
                options: d462dde16b36053f
              managedk8s security-hardened-k8s 2008:
                extent: whole
                options: d462dde16b36053f
            unread: []
      providers:
        - id: managedk8s
          name: Managed Kubernetes
          rulesets:
            - id: security-hardened-k8s
              name: Security Hardened Kubernetes Cluster
              version: v0.1.0
              rules:
                - id: '2000'
                  name: Each namespace must deny ingress and egress traffic by default.
                  severity: High
                  checks:
                    - status: Passed
                      message: A policy denies egress traffic by default.
                      targets:
                        - kind: NetworkPolicy
                          name: default-deny
                          namespace: diki-system
                    - status: Passed
                      message: A policy denies ingress traffic by default.
                      targets:
                        - kind: NetworkPolicy
                          name: default-deny
                          namespace: diki-system
                    - status: Failed
                      message: No policy denies egress traffic by default.
                      targets:
                        - namespace: default
                        - namespace: kube-node-lease
                        - namespace: kube-public
                        - namespace: kube-system
                    - status: Failed
                      message: No policy denies ingress traffic by default.
                      targets:
                        - namespace: default
                        - namespace: kube-node-lease
                        - namespace: kube-public
                        - namespace: kube-system
                - id: '2001'
                  name: Containers must not be able to gain privileges.
                  severity: High
                  checks:
                    - status: Passed
                      message: No container can gain privileges.
                      targets:
                        - kind: Deployment
                          name: diki-operator
                          namespace: diki-system
                        - kind: Job
                          name: diki-run-26904069-eddf-4909-bc59-a46a90a7eb6c
                          namespace: diki-system
                - id: '2002'
                  name: StorageClasses must delete volumes that are released.
                  severity: Medium
                  checks:
                    - status: Passed
                      message: There are no StorageClasses.
                - id: '2003'
                  name: Pods must use only safe volume types.
                  severity: Medium
                  checks:
                    - status: Passed
                      message: All volumes have a safe type.
                      targets:
                        - kind: Deployment
                          name: diki-operator
                          namespace: diki-system
                        - kind: Job
                          name: diki-run-26904069-eddf-4909-bc59-a46a90a7eb6c
                          namespace: diki-system
                - id: '2004'
                  name: Services must not be of type NodePort.
                  severity: Medium
                  checks:
                    - status: Passed
                      message: The Service has another type than NodePort.
                      targets:
                        - kind: Service
                          name: kubernetes
                          namespace: default
                        - kind: Service
                          name: diki-operator
                          namespace: diki-system
                - id: '2005'
                  name: Images must come from trusted repositories.
                  severity: High
                  checks:
                    - status: Failed
                      message: 'No repository is trusted yet: the option allowedImages is not set.'
                - id: '2006'
                  name: Roles must not use wildcards in resources.
                  severity: Medium
                  checks:
                    - status: Accepted
                      message: ''
                - id: '2007'
                  name: Roles must not use wildcards in verbs.
                  severity: Medium
                  checks:
                    - status: Accepted
                      message: ''
                - id: '2008'
                  name: Pods must not use directories of the host.
                  severity: High
                  checks:
                    - status: Passed
                      message: No volume is a hostPath.
                      targets:
                        - kind: Deployment
                          name: diki-operator
                          namespace: diki-system
                        - kind: Job
                          name: diki-run-26904069-eddf-4909-bc59-a46a90a7eb6c
                          namespace: diki-system
calls:
  - call: host create TokenReview
    args:
      - metadata:
          name: ''
        spec:
          token: (a token)
          audiences:
            - diki.gardener.cloud/scans/26904069-eddf-4909-bc59-a46a90a7eb6c
    result:
      status:
        authenticated: true
        user:
          username: system:serviceaccount:diki-system:diki-runner
          uid: 867ed17c-6ea8-44ae-8630-e3b1ef992600
          groups:
            - system:serviceaccounts
            - system:serviceaccounts:diki-system
            - system:authenticated
          extra:
            authentication.kubernetes.io/credential-id:
              - JTI=a0c70ae9-696c-40e7-912d-e9fd97a37deb
            authentication.kubernetes.io/node-name:
              - stand-in-node
            authentication.kubernetes.io/node-uid:
              - fc6c35e9-0beb-42fc-9aab-136c05ae1d60
            authentication.kubernetes.io/pod-name:
              - diki-run-26904069-eddf-4909-bc59-a46a90a7eb6c-8k4mk
            authentication.kubernetes.io/pod-uid:
              - fa4475ad-f530-4627-b9b9-45721c16c75f
        audiences:
          - diki.gardener.cloud/scans/26904069-eddf-4909-bc59-a46a90a7eb6c
  - call: host get Pod
    args:
      - name: diki-run-26904069-eddf-4909-bc59-a46a90a7eb6c-8k4mk
        namespace: diki-system
    result:
      kind: Pod
      apiVersion: v1
      metadata:
        name: diki-run-26904069-eddf-4909-bc59-a46a90a7eb6c-8k4mk
        generateName: diki-run-26904069-eddf-4909-bc59-a46a90a7eb6c-
        namespace: diki-system
        uid: fa4475ad-f530-4627-b9b9-45721c16c75f
        resourceVersion: '376'
        generation: 1
        creationTimestamp: '2027-01-01T03:48:04Z'
        labels:
          app.kubernetes.io/managed-by: diki-functions
          batch.kubernetes.io/controller-uid: d6e770bc-9bff-469a-a98c-6a219f5bd8a3
          batch.kubernetes.io/job-name: diki-run-26904069-eddf-4909-bc59-a46a90a7eb6c
          controller-uid: d6e770bc-9bff-469a-a98c-6a219f5bd8a3
          diki.gardener.cloud/instance: diki
          diki.gardener.cloud/internal: 'true'
          diki.gardener.cloud/scan-uid: 26904069-eddf-4909-bc59-a46a90a7eb6c
          job-name: diki-run-26904069-eddf-4909-bc59-a46a90a7eb6c
        annotations:
          cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
          diki.gardener.cloud/scan-name: second-delivery
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: part of one scan''s run, and deleted when that ends.'
        ownerReferences:
          - apiVersion: batch/v1
            kind: Job
            name: diki-run-26904069-eddf-4909-bc59-a46a90a7eb6c
            uid: d6e770bc-9bff-469a-a98c-6a219f5bd8a3
            controller: true
            blockOwnerDeletion: true
        finalizers:
          - batch.kubernetes.io/job-tracking
      spec:
        volumes:
          - name: config
            configMap:
              name: diki-run-26904069-eddf-4909-bc59-a46a90a7eb6c
              defaultMode: 420
          - name: output
            emptyDir: {}
          - name: deliveries
            projected:
              sources:
                - serviceAccountToken:
                    audience: diki.gardener.cloud/scans/26904069-eddf-4909-bc59-a46a90a7eb6c
                    expirationSeconds: 3600
                    path: token
              defaultMode: 420
          - name: kube-api-access-7gtnc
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
              - name: kube-api-access-7gtnc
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
              - name: kube-api-access-7gtnc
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
        phase: Running
        conditions:
          - type: PodScheduled
            status: 'True'
            lastProbeTime: null
            lastTransitionTime: '2027-01-01T03:48:04Z'
          - type: Ready
            status: 'True'
            lastProbeTime: null
            lastTransitionTime: '2027-01-01T03:48:04Z'
        podIP: 127.110.45.93
        podIPs:
          - ip: 127.110.45.93
        startTime: '2027-01-01T03:48:04Z'
        initContainerStatuses:
          - name: diki-scan
            state:
              terminated:
                exitCode: 0
                reason: Completed
                startedAt: '2027-01-01T03:48:04Z'
                finishedAt: '2027-01-01T03:48:04Z'
            lastState: {}
            ready: false
            restartCount: 0
            image: diki-functions
            imageID: diki-functions@sha256:9b601d13fa2eb38178e43c2a0f15e37fccb5c63a119e54325981e703121324af
        containerStatuses:
          - name: report-exporter
            state:
              running:
                startedAt: '2027-01-01T03:48:04Z'
            lastState: {}
            ready: true
            restartCount: 0
            image: diki-functions
            imageID: diki-functions@sha256:9b601d13fa2eb38178e43c2a0f15e37fccb5c63a119e54325981e703121324af
        qosClass: Burstable
  - call: host get Secret
    args:
      - name: diki-run-26904069-eddf-4909-bc59-a46a90a7eb6c
        namespace: diki-system
    result:
      kind: Secret
      apiVersion: v1
      metadata:
        name: diki-run-26904069-eddf-4909-bc59-a46a90a7eb6c
        namespace: diki-system
        uid: 57570f18-1e4b-4324-9a5a-8a58dfe116dc
        resourceVersion: '364'
        creationTimestamp: '2027-01-01T03:48:04Z'
        labels:
          app.kubernetes.io/managed-by: diki-functions
          diki.gardener.cloud/instance: diki
          diki.gardener.cloud/internal: 'true'
          diki.gardener.cloud/scan-uid: 26904069-eddf-4909-bc59-a46a90a7eb6c
        annotations:
          diki.gardener.cloud/scan-name: second-delivery
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: part of one scan''s run, and deleted when that ends.'
        ownerReferences:
          - apiVersion: batch/v1
            kind: Job
            name: diki-run-26904069-eddf-4909-bc59-a46a90a7eb6c
            uid: d6e770bc-9bff-469a-a98c-6a219f5bd8a3
      immutable: true
      data:
        deliveries.json: >-
          W3sibmFtZSI6ImxhdGUiLCJvcHRpb25hbCI6ZmFsc2UsIm91dHB1dCI6eyJjb25maWdNYXAiOnsibmFtZVByZWZpeCI6ImNvbXBsaWFuY2Utc2Nhbi1yZXBvcnQtIiwibmFtZXNwYWNlIjoibGF0ZSJ9fSwidGltZW91dFNlY29uZHMiOjYwLCJzZW5kZXIiOnsibmFtZSI6ImRpa2ktc2VuZGVyIiwibmFtZXNwYWNlIjoiZGlraS1zeXN0ZW0ifX1d
      type: Opaque
  - call: host get ConfigMap
    args:
      - name: diki-run-26904069-eddf-4909-bc59-a46a90a7eb6c
        namespace: diki-system
    result:
      kind: ConfigMap
      apiVersion: v1
      metadata:
        name: diki-run-26904069-eddf-4909-bc59-a46a90a7eb6c
        namespace: diki-system
        uid: 74c598d6-19c4-47ad-a084-e45576c27c61
        resourceVersion: '363'
        creationTimestamp: '2027-01-01T03:48:04Z'
        labels:
          app.kubernetes.io/managed-by: diki-functions
          diki.gardener.cloud/instance: diki
          diki.gardener.cloud/internal: 'true'
          diki.gardener.cloud/scan-uid: 26904069-eddf-4909-bc59-a46a90a7eb6c
        annotations:
          diki.gardener.cloud/scan-name: second-delivery
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: part of one scan''s run, and deleted when that ends.'
        ownerReferences:
          - apiVersion: batch/v1
            kind: Job
            name: diki-run-26904069-eddf-4909-bc59-a46a90a7eb6c
            uid: d6e770bc-9bff-469a-a98c-6a219f5bd8a3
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
              name: second-delivery
              uid: 26904069-eddf-4909-bc59-a46a90a7eb6c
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
  - call: scanned list ComplianceWaiver
    args:
      - {}
    result: []
  - call: scanned list ComplianceAttestation
    args:
      - {}
    result: []
  - call: host get ConfigMap
    args:
      - name: diki-first-seen
        namespace: diki-system
    result:
      kind: ConfigMap
      apiVersion: v1
      metadata:
        name: diki-first-seen
        namespace: diki-system
        uid: f9f5e564-de9d-4009-96b2-e4f58d66f27c
        resourceVersion: '296'
        creationTimestamp: '2027-01-01T03:48:03Z'
        labels:
          app.kubernetes.io/managed-by: diki-functions
          diki.gardener.cloud/instance: diki
          diki.gardener.cloud/internal: 'true'
        annotations:
          diki.gardener.cloud/state:
            $json: {}
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: when each open finding was first seen. Deleting it resets those dates.'
      binaryData:
        ledger.json.gz: >-
          H4sIAAAAAAAAA+WS3UvDMBTF/5Vxn1tIu60bfVNhbKgoDKbM7CFrbru4LBlJqvug/7s0nVQQ/MAXxcdz7rnJ4cc9Qq7NhrkZGiu0gjQKwAqVIaQQk3gQkigkEQRgSokW0iNsmGIF8vXQdixmpRFuH66Y4aiQh7UbE0LqYLve4b0k5hyjZNlNSL+bU/VwpM0/FFL6JkohoKC3Tmhl/ejdah1YC8X91KuVlhxNqzk6JqRtDeuYKxs9YkIi927OMlebdZUtcys/d4bluch84InJsumHhUFrKVTB51mhXsOLagEpuPF0SC7HjDptJ4eOPhQ9O3T8JPn1xfx2r+5O8pwvr6bz5X0joQq+hLv/Z3EzKfUz8smGFdgiy/a7G7kbPX6PQvJrKZxlGW7dRxxOTxQG625RQEHYGSv8STlT4o/ADP4fmKp6Aa2ouEXZBAAA
  - call: host get ConfigMap
    args:
      - name: diki-first-seen-2
        namespace: diki-system
  - call: host create ConfigMap
    args:
      - metadata:
          name: diki-delivery-26904069-eddf-4909-bc59-a46a90a7eb6c
          namespace: diki-system
          labels:
            app.kubernetes.io/managed-by: diki-functions
            diki.gardener.cloud/internal: 'true'
            diki.gardener.cloud/instance: diki
            diki.gardener.cloud/delivery-of: 26904069-eddf-4909-bc59-a46a90a7eb6c
          annotations:
            kubernetes.io/description: 'Internal to diki-functions, and may change in any release: a report, and the outputs that still lack it. Deleting it gives those up.'
            diki.gardener.cloud/scan-name: second-delivery
            diki.gardener.cloud/state:
              $json:
                scan:
                  name: second-delivery
                  uid: 26904069-eddf-4909-bc59-a46a90a7eb6c
                sha256: de6de40dada65c8fa3b7a3aa1b22b7726fb2034dd64cc8d40eab10fbb55bc5a2
                parts: 1
                since: 1798775284487
                rows:
                  - output: late
                    isReadable: true
                    state: Pending
                    attempts: 0
                  - output: builtin:configmap
                    isExtra: true
                    state: Pending
                    attempts: 0
            diki.gardener.cloud/signals:
              $json:
                events:
                  - type: cloud.gardener.diki.run.changed
                    subject:
                      name: second-delivery
                      uid: 26904069-eddf-4909-bc59-a46a90a7eb6c
                samples: []
        immutable: true
        binaryData:
          report.json.gz: (5653 characters)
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
        resourceVersion: '375'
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
        conditions:
          - lastTransitionTime: '2027-01-01T03:48:04Z'
            lastUpdateTime: '2027-01-01T03:48:04Z'
            message: The scan is running.
            reason: ComplianceScanRunning
            status: 'False'
            type: Completed
        phase: Running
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
  - call: scanned patch ComplianceScan
    args:
      - name: second-delivery
      - metadata:
          resourceVersion: '375'
        status:
          report:
            sha256: de6de40dada65c8fa3b7a3aa1b22b7726fb2034dd64cc8d40eab10fbb55bc5a2
            bytes: 5653
          summary:
            passed: 6
            skipped: 0
            accepted: 2
            warning: 0
            failed: 2
            errored: 0
          rulesets:
            - id: security-hardened-k8s
              version: v0.1.0
              provider: managedk8s
              coverage:
                incompleteRules: 0
              results:
                summary:
                  passed: 6
                  skipped: 0
                  accepted: 2
                  warning: 0
                  failed: 2
                  errored: 0
                findings:
                  high: 9
                  medium: 0
                  low: 0
                rules:
                  failed:
                    - id: '2000'
                      name: Each namespace must deny ingress and egress traffic by default.
                    - id: '2005'
                      name: Images must come from trusted repositories.
          outcomes:
            passed: 5
            skipped: 0
            accepted: 2
            warning: 0
            failed: 2
            errored: 0
          namespaces:
            default:
              high: 2
              medium: 0
              low: 0
            kube-node-lease:
              high: 2
              medium: 0
              low: 0
            kube-public:
              high: 2
              medium: 0
              low: 0
            kube-system:
              high: 2
              medium: 0
              low: 0
      - status
  - call: scanned create ConfigMap
    args:
      - metadata:
          name: compliance-scan-report-26904069-eddf-4909-bc59-a46a90a7eb6c
          namespace: late
          labels:
            app.kubernetes.io/managed-by: diki-functions
            diki.gardener.cloud/scan-uid: 26904069-eddf-4909-bc59-a46a90a7eb6c
          annotations:
            diki.gardener.cloud/scan-name: second-delivery
            diki.gardener.cloud/report-sha256: de6de40dada65c8fa3b7a3aa1b22b7726fb2034dd64cc8d40eab10fbb55bc5a2
            diki.gardener.cloud/report-parts: '1'
          ownerReferences:
            - apiVersion: diki.gardener.cloud/v1alpha1
              kind: ComplianceScan
              name: second-delivery
              uid: 26904069-eddf-4909-bc59-a46a90a7eb6c
        immutable: true
        binaryData:
          report.json.gz: (5653 characters)
    error: 404
  - call: scanned create ConfigMap
    args:
      - metadata:
          name: diki-report-26904069-eddf-4909-bc59-a46a90a7eb6c
          namespace: kube-system
          labels:
            app.kubernetes.io/managed-by: diki-functions
            diki.gardener.cloud/scan-uid: 26904069-eddf-4909-bc59-a46a90a7eb6c
          annotations:
            diki.gardener.cloud/scan-name: second-delivery
            diki.gardener.cloud/report-sha256: de6de40dada65c8fa3b7a3aa1b22b7726fb2034dd64cc8d40eab10fbb55bc5a2
            diki.gardener.cloud/report-parts: '1'
          ownerReferences:
            - apiVersion: diki.gardener.cloud/v1alpha1
              kind: ComplianceScan
              name: second-delivery
              uid: 26904069-eddf-4909-bc59-a46a90a7eb6c
        immutable: true
        binaryData:
          report.json.gz: (5653 characters)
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
        uid: 37eb7592-8a0b-4159-b197-8c88cf9e493e
        resourceVersion: '305'
        creationTimestamp: '2027-01-01T03:48:02Z'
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
                    name: receipts
                    uid: '0'
              dueAt: 253370764800000
          diki.gardener.cloud/state:
            $json: {}
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: what exporters have just delivered. Deleting it has those reports sent again.'
      binaryData:
        receipts.json.gz: H4sIAAAAAAAAA4uOBQApu0wNAgAAAA==
  - call: host patch ConfigMap
    args:
      - name: diki-receipts
        namespace: diki-system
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
                    name: second-delivery
                    uid: 26904069-eddf-4909-bc59-a46a90a7eb6c
        resourceVersion: '305'
      - metadata:
          name: diki-receipts
          namespace: diki-system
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
                      name: second-delivery
                      uid: 26904069-eddf-4909-bc59-a46a90a7eb6c
          resourceVersion: '305'
        binaryData:
          receipts.json.gz: >-
            H4sIAAAAAAAAA41QPW/CMBD9K9bNNooqmipe25WFFTE49gsYEjvyXaoilP9eGaSKseM7vXtfhzuxd4nsnZKbQJYYPqdgAsb4jXIjTUsMZOmt7Zpt03YGIQxm2zWd6f17Z9y2dV3jPtC3nlZNl9xXlSqqKS/i8wQme7hXMC9ClkYnIE0FvIwV73GBFwTSNIHZnWoOOUPVSDw7D1VfVMhglbIo/ESWjfosqOcoWuXyICuXspxRNrTqF8N+iaPEZH1OQzxNbn51/3o2fdgHiIsj1zme3J2b9xhe5gnxGk3BnIuYf02i6a8FWbouPQzfWDDRuq5HTUh13SGmyGcEWo+/JdrNRZMBAAA=
response:
  status: 202
  body:
    $json: []
  logged:
    - output failed
    - output completed
