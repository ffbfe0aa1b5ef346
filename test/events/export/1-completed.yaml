writes:
  - create ConfigMap
  - create ConfigMap
  - status report
  - create ConfigMap
  - patch ConfigMap
function: export
time: '2027-01-01T01:55:33.224Z'
request:
  headers:
    ce-specversion: '1.0'
    ce-type: cloud.gardener.diki.report.ready
    ce-source: /diki-functions/report-exporter
    ce-id: 0dc10653-e351-458d-bc23-2226ae5507b9
    ce-subject: completed
    ce-dikicluster: diki-system/diki
    content-type: application/gzip
    authorization: Bearer token
  body:
    $json:
      time: '2027-01-01T01:55:33.042Z'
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
                          name: diki-run-0dc10653-e351-458d-bc23-2226ae5507b9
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
                          name: diki-run-0dc10653-e351-458d-bc23-2226ae5507b9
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
                          name: diki-run-0dc10653-e351-458d-bc23-2226ae5507b9
                          namespace: diki-system
calls:
  - call: host create TokenReview
    args:
      - metadata:
          name: ''
        spec:
          token: (a token)
          audiences:
            - diki.gardener.cloud/scans/0dc10653-e351-458d-bc23-2226ae5507b9
    result:
      status:
        authenticated: true
        user:
          username: system:serviceaccount:diki-system:diki-runner
          uid: 8158782e-3b07-44c5-80b1-f42227c4de26
          groups:
            - system:serviceaccounts
            - system:serviceaccounts:diki-system
            - system:authenticated
          extra:
            authentication.kubernetes.io/credential-id:
              - JTI=adb802aa-95a3-41f0-9e1e-681d71b8059e
            authentication.kubernetes.io/node-name:
              - stand-in-node
            authentication.kubernetes.io/node-uid:
              - 63887a82-cf39-4b52-9f08-e1a8a948852b
            authentication.kubernetes.io/pod-name:
              - diki-run-0dc10653-e351-458d-bc23-2226ae5507b9-vdwsk
            authentication.kubernetes.io/pod-uid:
              - 30c806bc-3c5e-4af4-88d3-006d18b37124
        audiences:
          - diki.gardener.cloud/scans/0dc10653-e351-458d-bc23-2226ae5507b9
  - call: host get Pod
    args:
      - name: diki-run-0dc10653-e351-458d-bc23-2226ae5507b9-vdwsk
        namespace: diki-system
    result:
      kind: Pod
      apiVersion: v1
      metadata:
        name: diki-run-0dc10653-e351-458d-bc23-2226ae5507b9-vdwsk
        generateName: diki-run-0dc10653-e351-458d-bc23-2226ae5507b9-
        namespace: diki-system
        uid: 30c806bc-3c5e-4af4-88d3-006d18b37124
        resourceVersion: '293'
        generation: 1
        creationTimestamp: '2027-01-01T01:55:32Z'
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
        ownerReferences:
          - apiVersion: batch/v1
            kind: Job
            name: diki-run-0dc10653-e351-458d-bc23-2226ae5507b9
            uid: 0867687f-c059-4f2d-b7b6-630cdb35aeb0
            controller: true
            blockOwnerDeletion: true
        finalizers:
          - batch.kubernetes.io/job-tracking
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
          - name: kube-api-access-ks7jc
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
              - name: kube-api-access-ks7jc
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
              - name: kube-api-access-ks7jc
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
            lastTransitionTime: '2027-01-01T01:55:32Z'
          - type: Ready
            status: 'True'
            lastProbeTime: null
            lastTransitionTime: '2027-01-01T01:55:32Z'
        podIP: 127.28.42.45
        podIPs:
          - ip: 127.28.42.45
        startTime: '2027-01-01T01:55:32Z'
        initContainerStatuses:
          - name: diki-scan
            state:
              terminated:
                exitCode: 0
                reason: Completed
                startedAt: '2027-01-01T01:55:32Z'
                finishedAt: '2027-01-01T01:55:33Z'
            lastState: {}
            ready: false
            restartCount: 0
            image: diki-functions
            imageID: diki-functions@sha256:9b601d13fa2eb38178e43c2a0f15e37fccb5c63a119e54325981e703121324af
        containerStatuses:
          - name: report-exporter
            state:
              running:
                startedAt: '2027-01-01T01:55:33Z'
            lastState: {}
            ready: true
            restartCount: 0
            image: diki-functions
            imageID: diki-functions@sha256:9b601d13fa2eb38178e43c2a0f15e37fccb5c63a119e54325981e703121324af
        qosClass: Burstable
  - call: host get Secret
    args:
      - name: diki-run-0dc10653-e351-458d-bc23-2226ae5507b9
        namespace: diki-system
    result:
      kind: Secret
      apiVersion: v1
      metadata:
        name: diki-run-0dc10653-e351-458d-bc23-2226ae5507b9
        namespace: diki-system
        uid: 24067689-5fc4-46c7-b744-e2620d192f29
        resourceVersion: '281'
        creationTimestamp: '2027-01-01T01:55:32Z'
        labels:
          app.kubernetes.io/managed-by: diki-functions
          diki.gardener.cloud/instance: diki
          diki.gardener.cloud/internal: 'true'
          diki.gardener.cloud/scan-uid: 0dc10653-e351-458d-bc23-2226ae5507b9
        annotations:
          diki.gardener.cloud/scan-name: completed
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: part of one scan''s run, and deleted when that ends.'
        ownerReferences:
          - apiVersion: batch/v1
            kind: Job
            name: diki-run-0dc10653-e351-458d-bc23-2226ae5507b9
            uid: 0867687f-c059-4f2d-b7b6-630cdb35aeb0
      immutable: true
      data:
        deliveries.json: W10=
      type: Opaque
  - call: host get ConfigMap
    args:
      - name: diki-run-0dc10653-e351-458d-bc23-2226ae5507b9
        namespace: diki-system
    result:
      kind: ConfigMap
      apiVersion: v1
      metadata:
        name: diki-run-0dc10653-e351-458d-bc23-2226ae5507b9
        namespace: diki-system
        uid: 07215a75-f861-4c64-bd56-b11ccf50ee37
        resourceVersion: '280'
        creationTimestamp: '2027-01-01T01:55:32Z'
        labels:
          app.kubernetes.io/managed-by: diki-functions
          diki.gardener.cloud/instance: diki
          diki.gardener.cloud/internal: 'true'
          diki.gardener.cloud/scan-uid: 0dc10653-e351-458d-bc23-2226ae5507b9
        annotations:
          diki.gardener.cloud/scan-name: completed
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: part of one scan''s run, and deleted when that ends.'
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
  - call: host create ConfigMap
    args:
      - metadata:
          name: diki-delivery-0dc10653-e351-458d-bc23-2226ae5507b9
          namespace: diki-system
          labels:
            app.kubernetes.io/managed-by: diki-functions
            diki.gardener.cloud/internal: 'true'
            diki.gardener.cloud/instance: diki
            diki.gardener.cloud/delivery-of: 0dc10653-e351-458d-bc23-2226ae5507b9
          annotations:
            kubernetes.io/description: 'Internal to diki-functions, and may change in any release: a report, and the outputs that still lack it. Deleting it gives those up.'
            diki.gardener.cloud/scan-name: completed
            diki.gardener.cloud/state:
              $json:
                scan:
                  name: completed
                  uid: 0dc10653-e351-458d-bc23-2226ae5507b9
                sha256: 0597ecd41af9c81acbd9d74038a169411b7e98c0d27ddfed9eb73dba4a3a12c4
                parts: 1
                since: 1798768533224
                rows:
                  - output: builtin:configmap
                    state: Pending
                    attempts: 0
            diki.gardener.cloud/signals:
              $json:
                events:
                  - type: cloud.gardener.diki.run.changed
                    subject:
                      name: completed
                      uid: 0dc10653-e351-458d-bc23-2226ae5507b9
                samples: []
        immutable: true
        binaryData:
          report.json.gz: (5647 characters)
  - call: host create ConfigMap
    args:
      - metadata:
          name: diki-first-seen
          namespace: diki-system
          labels:
            app.kubernetes.io/managed-by: diki-functions
            diki.gardener.cloud/internal: 'true'
            diki.gardener.cloud/instance: diki
          annotations:
            kubernetes.io/description: 'Internal to diki-functions, and may change in any release: when each open finding was first seen. Deleting it resets those dates.'
            diki.gardener.cloud/state:
              $json: {}
        binaryData:
          ledger.json.gz: (1241 characters)
  - call: scanned get ComplianceScan
    args:
      - name: completed
    result:
      apiVersion: diki.gardener.cloud/v1alpha1
      kind: ComplianceScan
      metadata:
        annotations:
          diki.gardener.cloud/ran-as: 0dc10653-e351-458d-bc23-2226ae5507b9
        creationTimestamp: '2027-01-01T01:55:32Z'
        generation: 1
        name: completed
        resourceVersion: '292'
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
        conditions:
          - lastTransitionTime: '2027-01-01T01:55:32Z'
            lastUpdateTime: '2027-01-01T01:55:32Z'
            message: The scan is running.
            reason: ComplianceScanRunning
            status: 'False'
            type: Completed
        phase: Running
        run:
          dikiVersion: v0.28.0
          engine: Builtin
          jobName: diki-run-0dc10653-e351-458d-bc23-2226ae5507b9
          jobUID: 0867687f-c059-4f2d-b7b6-630cdb35aeb0
          rulesets:
            - id: security-hardened-k8s
              provider: managedk8s
              version: v0.1.0
          startTime: '2027-01-01T01:55:32Z'
  - call: scanned patch ComplianceScan
    args:
      - name: completed
      - metadata:
          resourceVersion: '292'
        status:
          report:
            sha256: 0597ecd41af9c81acbd9d74038a169411b7e98c0d27ddfed9eb73dba4a3a12c4
            bytes: 5647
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
          name: diki-report-0dc10653-e351-458d-bc23-2226ae5507b9
          namespace: kube-system
          labels:
            app.kubernetes.io/managed-by: diki-functions
            diki.gardener.cloud/scan-uid: 0dc10653-e351-458d-bc23-2226ae5507b9
          annotations:
            diki.gardener.cloud/scan-name: completed
            diki.gardener.cloud/report-sha256: 0597ecd41af9c81acbd9d74038a169411b7e98c0d27ddfed9eb73dba4a3a12c4
            diki.gardener.cloud/report-parts: '1'
          ownerReferences:
            - apiVersion: diki.gardener.cloud/v1alpha1
              kind: ComplianceScan
              name: completed
              uid: 0dc10653-e351-458d-bc23-2226ae5507b9
        immutable: true
        binaryData:
          report.json.gz: (5647 characters)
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
        uid: c45166c0-0088-40af-9825-f2763f778f79
        resourceVersion: '273'
        creationTimestamp: '2027-01-01T01:55:32Z'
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
                    name: completed
                    uid: 0dc10653-e351-458d-bc23-2226ae5507b9
        resourceVersion: '273'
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
                      name: completed
                      uid: 0dc10653-e351-458d-bc23-2226ae5507b9
          resourceVersion: '273'
        binaryData:
          receipts.json.gz: >-
            H4sIAAAAAAAAA42Pu24DIRBF/+XWIK13g5NQp3WT1nLBYzYh5qUFLFkr/j3CblKmHM2cO+eedxSjIuSOqAJBwqSQPVWyYGjOQmKy5jAdxcJpEQf+It4s12Ze+DzPR0VCTK/6HZ3hJ2nIZxxDatWkQAXyvI8htwoJ3ZyvLkqT4uq+gspg2Kg0P5Yf5N2NtsdnS1U5X4bX8/ak8ietfzytuzq+UU5b5f8yZA+yZGUGfm2aeLmXSgG99wsDxVF2ddGVb7Lol1+xEZDNHAEAAA==
response:
  status: 202
  body:
    $json: []
  logged:
    - output completed
