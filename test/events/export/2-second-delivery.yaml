writes:
  - create ConfigMap
  - status report
  - create ConfigMap
  - patch ConfigMap
function: export
time: '2026-12-31T23:23:18.853Z'
request:
  headers:
    ce-specversion: '1.0'
    ce-type: cloud.gardener.diki.report.ready
    ce-source: /diki-functions/report-exporter
    ce-id: d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
    ce-subject: second-delivery
    ce-dikicluster: diki-system/diki
    content-type: application/gzip
    authorization: Bearer token
  body:
    $json:
      time: '2026-12-31T23:23:17.356Z'
      dikiVersion: diki-functions/0.2.0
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
                          name: diki-run-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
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
                          name: diki-run-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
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
                          name: diki-run-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
                          namespace: diki-system
calls:
  - call: host create TokenReview
    args:
      - metadata:
          name: ''
        spec:
          token: (a token)
          audiences:
            - diki.gardener.cloud/scans/d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
    result:
      status:
        authenticated: true
        user:
          username: system:serviceaccount:diki-system:diki-runner
          uid: 0534d0bc-c0c3-480a-9ea2-a682db508807
          groups:
            - system:serviceaccounts
            - system:serviceaccounts:diki-system
            - system:authenticated
          extra:
            authentication.kubernetes.io/credential-id:
              - JTI=50ad6cc0-e038-497c-ab42-958ef06a1df2
            authentication.kubernetes.io/node-name:
              - stand-in-node
            authentication.kubernetes.io/node-uid:
              - a4bce182-c29c-4a6d-8fbc-376c2eaa1850
            authentication.kubernetes.io/pod-name:
              - diki-run-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6-5h7qq
            authentication.kubernetes.io/pod-uid:
              - c18008f3-e379-4ebf-bf8e-f3eade37b77c
        audiences:
          - diki.gardener.cloud/scans/d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
  - call: host get Pod
    args:
      - name: diki-run-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6-5h7qq
        namespace: diki-system
    result:
      kind: Pod
      apiVersion: v1
      metadata:
        name: diki-run-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6-5h7qq
        generateName: diki-run-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6-
        namespace: diki-system
        uid: c18008f3-e379-4ebf-bf8e-f3eade37b77c
        resourceVersion: '390'
        generation: 1
        creationTimestamp: '2026-12-31T23:23:15Z'
        labels:
          app.kubernetes.io/managed-by: diki-functions
          batch.kubernetes.io/controller-uid: cfbc16b5-b5c8-4b7e-a6c6-7693e769d3ad
          batch.kubernetes.io/job-name: diki-run-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
          controller-uid: cfbc16b5-b5c8-4b7e-a6c6-7693e769d3ad
          diki.gardener.cloud/instance: diki
          diki.gardener.cloud/internal: 'true'
          diki.gardener.cloud/scan-uid: d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
          job-name: diki-run-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
        annotations:
          cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
          diki.gardener.cloud/scan-name: second-delivery
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: part of one scan''s run, and deleted when that ends.'
        ownerReferences:
          - apiVersion: batch/v1
            kind: Job
            name: diki-run-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
            uid: cfbc16b5-b5c8-4b7e-a6c6-7693e769d3ad
            controller: true
            blockOwnerDeletion: true
        finalizers:
          - batch.kubernetes.io/job-tracking
      spec:
        volumes:
          - name: config
            configMap:
              name: diki-run-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
              defaultMode: 420
          - name: output
            emptyDir: {}
          - name: deliveries
            projected:
              sources:
                - serviceAccountToken:
                    audience: diki.gardener.cloud/scans/d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
                    expirationSeconds: 3600
                    path: token
              defaultMode: 420
          - name: kube-api-access-tc7nh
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
              - name: kube-api-access-tc7nh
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
              - name: kube-api-access-tc7nh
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
            lastTransitionTime: '2026-12-31T23:23:15Z'
          - type: Ready
            status: 'True'
            lastProbeTime: null
            lastTransitionTime: '2026-12-31T23:23:15Z'
        podIP: 127.206.152.132
        podIPs:
          - ip: 127.206.152.132
        startTime: '2026-12-31T23:23:15Z'
        initContainerStatuses:
          - name: diki-scan
            state:
              terminated:
                exitCode: 0
                reason: Completed
                startedAt: '2026-12-31T23:23:15Z'
                finishedAt: '2026-12-31T23:23:17Z'
            lastState: {}
            ready: false
            restartCount: 0
            image: diki-functions
            imageID: diki-functions@sha256:9b601d13fa2eb38178e43c2a0f15e37fccb5c63a119e54325981e703121324af
        containerStatuses:
          - name: report-exporter
            state:
              running:
                startedAt: '2026-12-31T23:23:17Z'
            lastState: {}
            ready: true
            restartCount: 0
            image: diki-functions
            imageID: diki-functions@sha256:9b601d13fa2eb38178e43c2a0f15e37fccb5c63a119e54325981e703121324af
        qosClass: Burstable
  - call: host get Secret
    args:
      - name: diki-run-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
        namespace: diki-system
    result:
      kind: Secret
      apiVersion: v1
      metadata:
        name: diki-run-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
        namespace: diki-system
        uid: 37b1d1a6-c9e3-4802-a2a6-d782c2a38f5d
        resourceVersion: '377'
        creationTimestamp: '2026-12-31T23:23:14Z'
        labels:
          app.kubernetes.io/managed-by: diki-functions
          diki.gardener.cloud/instance: diki
          diki.gardener.cloud/internal: 'true'
          diki.gardener.cloud/scan-uid: d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
        annotations:
          diki.gardener.cloud/scan-name: second-delivery
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: part of one scan''s run, and deleted when that ends.'
        ownerReferences:
          - apiVersion: batch/v1
            kind: Job
            name: diki-run-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
            uid: cfbc16b5-b5c8-4b7e-a6c6-7693e769d3ad
      immutable: true
      data:
        deliveries.json: >-
          W3sibmFtZSI6ImxhdGUiLCJvcHRpb25hbCI6ZmFsc2UsIm91dHB1dCI6eyJjb25maWdNYXAiOnsibmFtZVByZWZpeCI6ImNvbXBsaWFuY2Utc2Nhbi1yZXBvcnQtIiwibmFtZXNwYWNlIjoibGF0ZSJ9fSwidGltZW91dFNlY29uZHMiOjYwLCJzZW5kZXIiOnsibmFtZSI6ImRpa2ktc2VuZGVyIiwibmFtZXNwYWNlIjoiZGlraS1zeXN0ZW0ifX1d
      type: Opaque
  - call: host get ConfigMap
    args:
      - name: diki-run-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
        namespace: diki-system
    result:
      kind: ConfigMap
      apiVersion: v1
      metadata:
        name: diki-run-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
        namespace: diki-system
        uid: 1c19d906-382b-4784-b51c-baa946690bcb
        resourceVersion: '376'
        creationTimestamp: '2026-12-31T23:23:14Z'
        labels:
          app.kubernetes.io/managed-by: diki-functions
          diki.gardener.cloud/instance: diki
          diki.gardener.cloud/internal: 'true'
          diki.gardener.cloud/scan-uid: d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
        annotations:
          diki.gardener.cloud/scan-name: second-delivery
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: part of one scan''s run, and deleted when that ends.'
        ownerReferences:
          - apiVersion: batch/v1
            kind: Job
            name: diki-run-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
            uid: cfbc16b5-b5c8-4b7e-a6c6-7693e769d3ad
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
              uid: d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
            install: diki-system/diki
            hasSubscribers: true
            engine: Builtin
            dikiVersion: v0.28.0
            cluster:
              id: 3ac1f453-4fd3-4943-809c-b11668b34a28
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
        uid: 7cd174ce-d695-436c-9160-f75308a645c5
        resourceVersion: '300'
        creationTimestamp: '2026-12-31T23:22:56Z'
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
          H4sIAAAAAAAAA7WO0QqCMBiFX0X+a4U5c8kuC6KoKBAqpJvpP8vKDbYFafjuEQldVhddfodzPs4dSm1q4TbS2Eor4KEPtlKFBA6UUBaENIhC8MFcL9ICv0MtlDhIPCfWs7K4mso1wVEYlEpi8EwpIeRZfM89HDCKKEOWR4zEUQkc3DRNyHwq9k7bWevp9jCwicMecTnO1o3a9jjCfJFm+e6F0PlfvYg/vyia2+pym5x+E7N/iYe/i7vuAYGhA3zDAQAA
  - call: host get ConfigMap
    args:
      - name: diki-first-seen-2
        namespace: diki-system
  - call: host create ConfigMap
    args:
      - metadata:
          name: diki-delivery-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
          namespace: diki-system
          labels:
            app.kubernetes.io/managed-by: diki-functions
            diki.gardener.cloud/internal: 'true'
            diki.gardener.cloud/instance: diki
            diki.gardener.cloud/delivery-of: d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
          annotations:
            kubernetes.io/description: 'Internal to diki-functions, and may change in any release: a report, and the outputs that still lack it. Deleting it gives those up.'
            diki.gardener.cloud/scan-name: second-delivery
            diki.gardener.cloud/state:
              $json:
                scan:
                  name: second-delivery
                  uid: d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
                sha256: 9312f9816fdb45276be041b20c13b8cd43524c1657cf666bf423b30757c4ca62
                parts: 1
                since: 1798759398853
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
                      uid: d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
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
          diki.gardener.cloud/ran-as: d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
        creationTimestamp: '2026-12-31T23:23:14Z'
        generation: 1
        name: second-delivery
        resourceVersion: '388'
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
        conditions:
          - lastTransitionTime: '2026-12-31T23:23:15Z'
            lastUpdateTime: '2026-12-31T23:23:15Z'
            message: The scan is running.
            reason: ComplianceScanRunning
            status: 'False'
            type: Completed
        phase: Running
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
  - call: scanned patch ComplianceScan
    args:
      - name: second-delivery
      - metadata:
          resourceVersion: '388'
        status:
          report:
            sha256: 9312f9816fdb45276be041b20c13b8cd43524c1657cf666bf423b30757c4ca62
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
      - status
  - call: scanned create ConfigMap
    args:
      - metadata:
          name: compliance-scan-report-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
          namespace: late
          labels:
            app.kubernetes.io/managed-by: diki-functions
            diki.gardener.cloud/scan-uid: d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
          annotations:
            diki.gardener.cloud/scan-name: second-delivery
            diki.gardener.cloud/report-sha256: 9312f9816fdb45276be041b20c13b8cd43524c1657cf666bf423b30757c4ca62
            diki.gardener.cloud/report-parts: '1'
          ownerReferences:
            - apiVersion: diki.gardener.cloud/v1alpha1
              kind: ComplianceScan
              name: second-delivery
              uid: d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
        immutable: true
        binaryData:
          report.json.gz: (4726 characters)
    error: 404
  - call: scanned create ConfigMap
    args:
      - metadata:
          name: diki-report-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
          namespace: kube-system
          labels:
            app.kubernetes.io/managed-by: diki-functions
            diki.gardener.cloud/scan-uid: d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
          annotations:
            diki.gardener.cloud/scan-name: second-delivery
            diki.gardener.cloud/report-sha256: 9312f9816fdb45276be041b20c13b8cd43524c1657cf666bf423b30757c4ca62
            diki.gardener.cloud/report-parts: '1'
          ownerReferences:
            - apiVersion: diki.gardener.cloud/v1alpha1
              kind: ComplianceScan
              name: second-delivery
              uid: d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
        immutable: true
        binaryData:
          report.json.gz: (4726 characters)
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
        uid: 799046e8-4dc7-49ab-abbc-b00324be125c
        resourceVersion: '314'
        creationTimestamp: '2026-12-31T23:22:49Z'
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
                    uid: d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
        resourceVersion: '314'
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
                      uid: d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
          resourceVersion: '314'
        binaryData:
          receipts.json.gz: >-
            H4sIAAAAAAAAA41QPW/CMBD9K9bNNqpCA5XXsnZhRQwX+wUMiR35nKoI5b9XBqli7PhO797X4U7iOJK9U+QRZEngUvTGYwjfyDfSNAdPlvwbN1u0jYFvt+bdozEdr51pPhxvuPfrttvQoumSuqpSRTWlubg0Qsge7hVMcyFLAxeQpgyZh4r3uMAVeNI0QoRPNUc5Q9VIMrGDqi/KJ4iKqSj8BCkr9ZlRz6FolfKDrDimckZe0aJfDLs5DCVE61Lsw2nk6dV992z6sPcoHAapczy5Xzzt0b/M48M1mIwp5WL+NYmmvxZk6Tp3MHKTgpGWZTlqQqzr9iEGOcPTcvwFLI4M7pMBAAA=
response:
  status: 202
  body:
    $json: []
  logged:
    - output failed
    - output completed
