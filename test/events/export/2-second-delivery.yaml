writes:
  - create ConfigMap
  - status report
  - create ConfigMap
  - status outputs
function: export
time: '2026-12-30T04:53:12.899Z'
request:
  headers:
    ce-specversion: '1.0'
    ce-type: cloud.gardener.diki.report.ready
    ce-source: /diki-functions/report-exporter
    ce-id: a2708fef-7c2d-4118-bc56-f7f8bddfeff3
    ce-subject: second-delivery
    ce-dikicluster: diki-system/diki
    content-type: application/gzip
    authorization: Bearer token
  body:
    $json:
      time: '2026-12-30T04:53:12.370Z'
      dikiVersion: diki-functions/0.1.0
      metadata:
        diki-functions:
          formatVersion: 1
          engine: Builtin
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
            - provider: managedk8s
              ruleset: security-hardened-k8s
              version: v0.1.0
              ruleID: '2006'
              field: skip
              id: 15391a43d5
              accepted:
                '2006':
                  - {}
            - provider: managedk8s
              ruleset: security-hardened-k8s
              version: v0.1.0
              ruleID: '2007'
              field: skip
              id: d70464a21a
              accepted:
                '2007':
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
                          name: diki-run-a2708fef-7c2d-4118-bc56-f7f8bddfeff3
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
                          name: diki-run-a2708fef-7c2d-4118-bc56-f7f8bddfeff3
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
                          name: diki-run-a2708fef-7c2d-4118-bc56-f7f8bddfeff3
                          namespace: diki-system
calls:
  - call: host create TokenReview
    args:
      - metadata:
          name: ''
        spec:
          token: (a token)
          audiences:
            - diki.gardener.cloud/scans/a2708fef-7c2d-4118-bc56-f7f8bddfeff3
    result:
      status:
        authenticated: true
        user:
          username: system:serviceaccount:diki-system:diki-runner
          uid: 9d3dbc2d-4204-4703-af5e-35ca75bf0104
          groups:
            - system:serviceaccounts
            - system:serviceaccounts:diki-system
            - system:authenticated
          extra:
            authentication.kubernetes.io/credential-id:
              - JTI=ff24b072-4733-4c05-b7d9-c5ced8e3b40d
            authentication.kubernetes.io/node-name:
              - stand-in-node
            authentication.kubernetes.io/node-uid:
              - de970a0e-12e9-4941-9412-d05fb632cc16
            authentication.kubernetes.io/pod-name:
              - diki-run-a2708fef-7c2d-4118-bc56-f7f8bddfeff3-vvnr6
            authentication.kubernetes.io/pod-uid:
              - 1e0d6e0b-4420-4ff3-976f-143c895cd1a0
        audiences:
          - diki.gardener.cloud/scans/a2708fef-7c2d-4118-bc56-f7f8bddfeff3
  - call: host get Pod
    args:
      - name: diki-run-a2708fef-7c2d-4118-bc56-f7f8bddfeff3-vvnr6
        namespace: diki-system
    result:
      kind: Pod
      apiVersion: v1
      metadata:
        name: diki-run-a2708fef-7c2d-4118-bc56-f7f8bddfeff3-vvnr6
        generateName: diki-run-a2708fef-7c2d-4118-bc56-f7f8bddfeff3-
        namespace: diki-system
        uid: 1e0d6e0b-4420-4ff3-976f-143c895cd1a0
        resourceVersion: '386'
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
        phase: Running
        conditions:
          - type: PodScheduled
            status: 'True'
            lastProbeTime: null
            lastTransitionTime: '2026-12-30T04:53:11Z'
          - type: Ready
            status: 'True'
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
              running:
                startedAt: '2026-12-30T04:53:12Z'
            lastState: {}
            ready: true
            restartCount: 0
            image: diki-functions
            imageID: diki-functions@sha256:9b601d13fa2eb38178e43c2a0f15e37fccb5c63a119e54325981e703121324af
        qosClass: Burstable
  - call: host get Secret
    args:
      - name: diki-run-a2708fef-7c2d-4118-bc56-f7f8bddfeff3
        namespace: diki-system
    result:
      kind: Secret
      apiVersion: v1
      metadata:
        name: diki-run-a2708fef-7c2d-4118-bc56-f7f8bddfeff3
        namespace: diki-system
        uid: d9210591-9a24-49da-a010-fd36ac385cad
        resourceVersion: '374'
        creationTimestamp: '2026-12-30T04:53:11Z'
        labels:
          app.kubernetes.io/managed-by: diki-functions
          diki.gardener.cloud/instance: diki
          diki.gardener.cloud/internal: 'true'
          diki.gardener.cloud/scan-uid: a2708fef-7c2d-4118-bc56-f7f8bddfeff3
        annotations:
          diki.gardener.cloud/scan-name: second-delivery
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: part of one scan''s run, and deleted when that ends.'
        ownerReferences:
          - apiVersion: batch/v1
            kind: Job
            name: diki-run-a2708fef-7c2d-4118-bc56-f7f8bddfeff3
            uid: 01ea5320-7b49-4984-aaee-3d2eea8ec766
      immutable: true
      data:
        deliveries.json: >-
          W3sibmFtZSI6ImxhdGUiLCJvcHRpb25hbCI6ZmFsc2UsIm91dHB1dCI6eyJjb25maWdNYXAiOnsibmFtZVByZWZpeCI6ImNvbXBsaWFuY2Utc2Nhbi1yZXBvcnQtIiwibmFtZXNwYWNlIjoibGF0ZSJ9fSwidGltZW91dFNlY29uZHMiOjYwLCJzZW5kZXIiOnsibmFtZSI6ImRpa2ktc2VuZGVyIiwibmFtZXNwYWNlIjoiZGlraS1zeXN0ZW0ifX1d
      type: Opaque
  - call: host get ConfigMap
    args:
      - name: diki-run-a2708fef-7c2d-4118-bc56-f7f8bddfeff3
        namespace: diki-system
    result:
      kind: ConfigMap
      apiVersion: v1
      metadata:
        name: diki-run-a2708fef-7c2d-4118-bc56-f7f8bddfeff3
        namespace: diki-system
        uid: fa179e04-80dc-4c98-bd44-c9315f6787e1
        resourceVersion: '373'
        creationTimestamp: '2026-12-30T04:53:11Z'
        labels:
          app.kubernetes.io/managed-by: diki-functions
          diki.gardener.cloud/instance: diki
          diki.gardener.cloud/internal: 'true'
          diki.gardener.cloud/scan-uid: a2708fef-7c2d-4118-bc56-f7f8bddfeff3
        annotations:
          diki.gardener.cloud/scan-name: second-delivery
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: part of one scan''s run, and deleted when that ends.'
        ownerReferences:
          - apiVersion: batch/v1
            kind: Job
            name: diki-run-a2708fef-7c2d-4118-bc56-f7f8bddfeff3
            uid: 01ea5320-7b49-4984-aaee-3d2eea8ec766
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
              uid: a2708fef-7c2d-4118-bc56-f7f8bddfeff3
            install: diki-system/diki
            hasSubscribers: true
            engine: Builtin
            dikiVersion: v0.28.0
            cluster:
              id: 6bb4344b-1be9-4b21-abd2-8fd775a8e4cb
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
        uid: 3730d166-f5c6-4cbf-b6b1-7760fa4df790
        resourceVersion: '309'
        creationTimestamp: '2026-12-30T04:53:08Z'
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
          H4sIAAAAAAAAA7WOwQqCQBRFf0XeWmEcdRKXBWFUFAQV0Wb0jWbpCDMjaOK/hxS0rBYtz+Xew+0hq1XFzV4oXdQSItcGXchUQASUUOa41PEI2KCaUmiIeqi45LnAW6gtLdJGFaZzLlyhkAKdMaWEkLH4nlvoM4ooXJZ4jAReBhGYeBeSZczPptaLu1Xfc1+HBl+I69lp28nDC6eYrHan5PhEGOyvXgSfX6Rduynb+fU3MfuXePK7eBgeavLOesMBAAA=
  - call: host get ConfigMap
    args:
      - name: diki-first-seen-2
        namespace: diki-system
  - call: host create ConfigMap
    args:
      - metadata:
          name: diki-delivery-a2708fef-7c2d-4118-bc56-f7f8bddfeff3
          namespace: diki-system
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
                    isReadable: true
                    state: Pending
                    attempts: 0
                  - output: builtin:configmap
                    state: Pending
                    attempts: 0
            diki.gardener.cloud/signals:
              $json:
                events:
                  - type: cloud.gardener.diki.run.changed
                    subject:
                      name: second-delivery
                      uid: a2708fef-7c2d-4118-bc56-f7f8bddfeff3
                samples: []
        immutable: true
        binaryData:
          report.json.gz: (4726 characters)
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
        resourceVersion: '385'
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
        phase: Running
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
          resourceVersion: '385'
        status:
          report:
            sha256: 0e517942d7a7795380e3147e214824f607181df9886201276fdbee724274e9d7
            bytes: 4726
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
          outputs:
            - outputName: late
              phase: Pending
      - status
  - call: scanned create ConfigMap
    args:
      - metadata:
          name: compliance-scan-report-a2708fef-7c2d-4118-bc56-f7f8bddfeff3
          namespace: late
          labels:
            app.kubernetes.io/managed-by: diki-functions
            diki.gardener.cloud/scan-uid: a2708fef-7c2d-4118-bc56-f7f8bddfeff3
          annotations:
            diki.gardener.cloud/scan-name: second-delivery
            diki.gardener.cloud/report-sha256: 0e517942d7a7795380e3147e214824f607181df9886201276fdbee724274e9d7
            diki.gardener.cloud/report-parts: '1'
          ownerReferences:
            - apiVersion: diki.gardener.cloud/v1alpha1
              kind: ComplianceScan
              name: second-delivery
              uid: a2708fef-7c2d-4118-bc56-f7f8bddfeff3
        immutable: true
        binaryData:
          report.json.gz: (4726 characters)
    error: 404
  - call: scanned create ConfigMap
    args:
      - metadata:
          name: diki-report-a2708fef-7c2d-4118-bc56-f7f8bddfeff3
          namespace: kube-system
          labels:
            app.kubernetes.io/managed-by: diki-functions
            diki.gardener.cloud/scan-uid: a2708fef-7c2d-4118-bc56-f7f8bddfeff3
          annotations:
            diki.gardener.cloud/scan-name: second-delivery
            diki.gardener.cloud/report-sha256: 0e517942d7a7795380e3147e214824f607181df9886201276fdbee724274e9d7
            diki.gardener.cloud/report-parts: '1'
          ownerReferences:
            - apiVersion: diki.gardener.cloud/v1alpha1
              kind: ComplianceScan
              name: second-delivery
              uid: a2708fef-7c2d-4118-bc56-f7f8bddfeff3
        immutable: true
        binaryData:
          report.json.gz: (4726 characters)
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
        resourceVersion: '389'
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
          - outputName: late
            phase: Pending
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
          resourceVersion: '389'
        status:
          outputs:
            - outputName: late
              phase: Failed
              message: the namespace late does not exist. Create it, or name another.
            - outputName: builtin:configmap
              phase: Completed
              optional: true
              details:
                configMapRef:
                  name: diki-report-a2708fef-7c2d-4118-bc56-f7f8bddfeff3
                  namespace: kube-system
      - status
response:
  status: 202
  body:
    $json:
      a2708fef-7c2d-4118-bc56-f7f8bddfeff3: '50'
  logged:
    - output failed
    - output completed
