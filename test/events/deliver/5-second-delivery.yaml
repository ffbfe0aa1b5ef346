writes:
  - create Job
function: deliver
time: '2026-12-30T03:44:24.005Z'
request:
  headers:
    content-type: application/json
    ce-id: 8bf30c0d-37b9-4f27-9f4e-2f98dfb86d66
    ce-time: '2026-12-30T03:44:24.005Z'
    ce-type: cloud.gardener.diki.run.changed
    ce-source: /recording
    ce-specversion: '1.0'
    ce-subject: second-delivery
    ce-dikicluster: diki-system/diki
  body:
    $json:
      name: second-delivery
      uid: 631f6617-b375-4e82-89a2-c366811e271f
calls:
  - call: host list ConfigMap
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/delivery-of=631f6617-b375-4e82-89a2-c366811e271f
        metadataOnly: true
    result:
      - kind: PartialObjectMetadata
        apiVersion: meta.k8s.io/v1
        metadata:
          name: diki-delivery-631f6617-b375-4e82-89a2-c366811e271f
          namespace: diki-system
          uid: 9a8a4944-1f00-4654-a4be-fd335169d7dd
          resourceVersion: '389'
          creationTimestamp: '2026-12-30T03:44:13Z'
          labels:
            app.kubernetes.io/managed-by: diki-functions
            diki.gardener.cloud/delivery-of: 631f6617-b375-4e82-89a2-c366811e271f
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
                      uid: 631f6617-b375-4e82-89a2-c366811e271f
                dueAt: 1798602264003
                samples:
                  - metric: reports_owed
                    labels:
                      output: late
                    value: 1
            diki.gardener.cloud/state:
              $json:
                scan:
                  name: second-delivery
                  uid: 631f6617-b375-4e82-89a2-c366811e271f
                sha256: 3c020fbc992794fc4a6f6e3ebfe1dc965b05cc55363946941c8f50ed5cb74f8b
                parts: 1
                since: 1798602253710
                rows:
                  - output: late
                    state: Pending
                    isReadable: true
                    attempts: 1
                    nextTry: 1798602264003
                    reason: Rejected
                  - output: builtin:configmap
                    state: Delivered
                    attempts: 1
                lastJob: scan
            kubernetes.io/description: 'Internal to diki-functions, and may change in any release: a report, and the outputs that still lack it. Deleting it gives those up.'
  - call: scanned get ComplianceScan
    args:
      - name: second-delivery
    result:
      apiVersion: diki.gardener.cloud/v1alpha1
      kind: ComplianceScan
      metadata:
        annotations:
          diki.gardener.cloud/ran-as: 631f6617-b375-4e82-89a2-c366811e271f
        creationTimestamp: '2026-12-30T03:44:12Z'
        generation: 1
        name: second-delivery
        resourceVersion: '400'
        uid: 631f6617-b375-4e82-89a2-c366811e271f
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
        completionTime: '2026-12-30T03:44:14Z'
        conditions:
          - lastTransitionTime: '2026-12-30T03:44:12Z'
            lastUpdateTime: '2026-12-30T03:44:14Z'
            message: >-
              Output late failed: the namespace late does not exist. Create it, or name another. The report is kept in ConfigMaps (see builtin:configmap in
              status.outputs).
            reason: OutputFailed
            status: 'False'
            type: Completed
          - lastTransitionTime: '2026-12-30T03:44:14Z'
            lastUpdateTime: '2026-12-30T03:44:14Z'
            message: >-
              Output late failed: the namespace late does not exist. Create it, or name another. The report is kept in ConfigMaps (see builtin:configmap in
              status.outputs).
            reason: OutputFailed
            status: 'True'
            type: Failed
        notifications: {}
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
                name: diki-report-631f6617-b375-4e82-89a2-c366811e271f
                namespace: kube-system
            optional: true
            outputName: builtin:configmap
            phase: Completed
        owed:
          nextTryTime: '2026-12-30T03:44:24Z'
          outputs:
            - late
          until: '2027-01-06T03:44:13Z'
        phase: Failed
        report:
          bytes: 4449
          sha256: 3c020fbc992794fc4a6f6e3ebfe1dc965b05cc55363946941c8f50ed5cb74f8b
        rulesets:
          - coverage:
              incompleteRules: 0
            id: security-hardened-k8s
            provider: managedk8s
            results:
              findings:
                high: 11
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
                passed: 5
                skipped: 0
                warning: 0
            version: v0.1.0
        run:
          dikiVersion: v0.28.0
          engine: Builtin
          jobName: diki-run-631f6617-b375-4e82-89a2-c366811e271f
          jobUID: 12bac635-86a9-4c6d-b4b7-1abe3f5d1a0a
          rulesets:
            - id: security-hardened-k8s
              provider: managedk8s
              version: v0.1.0
          startTime: '2026-12-30T03:44:12Z'
        summary:
          accepted: 2
          errored: 0
          failed: 2
          passed: 5
          skipped: 0
          warning: 0
  - call: host get Job
    args:
      - name: diki-deliver
        namespace: diki-system
  - call: host list ConfigMap
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/delivery-of
        metadataOnly: true
    result:
      - kind: PartialObjectMetadata
        apiVersion: meta.k8s.io/v1
        metadata:
          name: diki-delivery-631f6617-b375-4e82-89a2-c366811e271f
          namespace: diki-system
          uid: 9a8a4944-1f00-4654-a4be-fd335169d7dd
          resourceVersion: '389'
          creationTimestamp: '2026-12-30T03:44:13Z'
          labels:
            app.kubernetes.io/managed-by: diki-functions
            diki.gardener.cloud/delivery-of: 631f6617-b375-4e82-89a2-c366811e271f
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
                      uid: 631f6617-b375-4e82-89a2-c366811e271f
                dueAt: 1798602264003
                samples:
                  - metric: reports_owed
                    labels:
                      output: late
                    value: 1
            diki.gardener.cloud/state:
              $json:
                scan:
                  name: second-delivery
                  uid: 631f6617-b375-4e82-89a2-c366811e271f
                sha256: 3c020fbc992794fc4a6f6e3ebfe1dc965b05cc55363946941c8f50ed5cb74f8b
                parts: 1
                since: 1798602253710
                rows:
                  - output: late
                    state: Pending
                    isReadable: true
                    attempts: 1
                    nextTry: 1798602264003
                    reason: Rejected
                  - output: builtin:configmap
                    state: Delivered
                    attempts: 1
                lastJob: scan
            kubernetes.io/description: 'Internal to diki-functions, and may change in any release: a report, and the outputs that still lack it. Deleting it gives those up.'
  - call: host create Job
    args:
      - metadata:
          name: diki-deliver
          namespace: diki-system
          labels:
            app.kubernetes.io/managed-by: diki-functions
            diki.gardener.cloud/internal: 'true'
            diki.gardener.cloud/instance: diki
            diki.gardener.cloud/delivery-of: ea7e80c6bd7cab7c
          annotations:
            kubernetes.io/description: 'Internal to diki-functions, and may change in any release: sends reports that outputs still lack.'
            diki.gardener.cloud/scan-name: diki-deliver
            diki.gardener.cloud/reports: 631f6617-b375-4e82-89a2-c366811e271f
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
          activeDeadlineSeconds: 600
          template:
            metadata:
              labels:
                app.kubernetes.io/managed-by: diki-functions
                diki.gardener.cloud/internal: 'true'
                diki.gardener.cloud/instance: diki
                diki.gardener.cloud/delivery-of: ea7e80c6bd7cab7c
              annotations:
                kubernetes.io/description: 'Internal to diki-functions, and may change in any release: sends reports that outputs still lack.'
                diki.gardener.cloud/scan-name: diki-deliver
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
              containers:
                - name: report-exporter
                  image: diki-functions
                  args:
                    - export
                    - '--backlog=/backlog'
                    - '--url=http://diki-export.diki-system.svc'
                    - '--token=/deliveries/token'
                    - '--receipt=/dev/termination-log'
                  volumeMounts:
                    - name: backlog
                      mountPath: /backlog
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
                - name: backlog
                  projected:
                    sources:
                      - secret:
                          name: diki-deliver-ea7e80c6bd7cab7c
                          items:
                            - key: backlog.json
                              path: backlog.json
                      - configMap:
                          name: diki-delivery-631f6617-b375-4e82-89a2-c366811e271f
                          optional: true
                          items:
                            - key: report.json.gz
                              path: diki-delivery-631f6617-b375-4e82-89a2-c366811e271f/report.json.gz
                            - key: report.json.sigstore.json
                              path: diki-delivery-631f6617-b375-4e82-89a2-c366811e271f/report.json.sigstore.json
                - name: deliveries
                  projected:
                    sources:
                      - serviceAccountToken:
                          path: token
                          audience: diki.gardener.cloud/scans/ea7e80c6bd7cab7c
          suspend: true
  - call: host get Job
    args:
      - name: diki-deliver
        namespace: diki-system
    result:
      kind: Job
      apiVersion: batch/v1
      metadata:
        name: diki-deliver
        namespace: diki-system
        uid: 25e6330d-31df-4e56-8517-e6f2cbf9a108
        resourceVersion: '402'
        generation: 1
        creationTimestamp: '2026-12-30T03:44:24Z'
        labels:
          app.kubernetes.io/managed-by: diki-functions
          diki.gardener.cloud/delivery-of: ea7e80c6bd7cab7c
          diki.gardener.cloud/instance: diki
          diki.gardener.cloud/internal: 'true'
        annotations:
          diki.gardener.cloud/reports: 631f6617-b375-4e82-89a2-c366811e271f
          diki.gardener.cloud/scan-name: diki-deliver
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: sends reports that outputs still lack.'
      spec:
        parallelism: 1
        completions: 1
        activeDeadlineSeconds: 600
        podFailurePolicy:
          rules:
            - action: FailJob
              onPodConditions:
                - type: DisruptionTarget
                  status: 'True'
        backoffLimit: 0
        selector:
          matchLabels:
            batch.kubernetes.io/controller-uid: 25e6330d-31df-4e56-8517-e6f2cbf9a108
        manualSelector: false
        template:
          metadata:
            labels:
              app.kubernetes.io/managed-by: diki-functions
              batch.kubernetes.io/controller-uid: 25e6330d-31df-4e56-8517-e6f2cbf9a108
              batch.kubernetes.io/job-name: diki-deliver
              controller-uid: 25e6330d-31df-4e56-8517-e6f2cbf9a108
              diki.gardener.cloud/delivery-of: ea7e80c6bd7cab7c
              diki.gardener.cloud/instance: diki
              diki.gardener.cloud/internal: 'true'
              job-name: diki-deliver
            annotations:
              cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
              diki.gardener.cloud/scan-name: diki-deliver
              kubernetes.io/description: 'Internal to diki-functions, and may change in any release: sends reports that outputs still lack.'
          spec:
            volumes:
              - name: backlog
                projected:
                  sources:
                    - secret:
                        name: diki-deliver-ea7e80c6bd7cab7c
                        items:
                          - key: backlog.json
                            path: backlog.json
                    - configMap:
                        name: diki-delivery-631f6617-b375-4e82-89a2-c366811e271f
                        items:
                          - key: report.json.gz
                            path: diki-delivery-631f6617-b375-4e82-89a2-c366811e271f/report.json.gz
                          - key: report.json.sigstore.json
                            path: diki-delivery-631f6617-b375-4e82-89a2-c366811e271f/report.json.sigstore.json
                        optional: true
                  defaultMode: 420
              - name: deliveries
                projected:
                  sources:
                    - serviceAccountToken:
                        audience: diki.gardener.cloud/scans/ea7e80c6bd7cab7c
                        expirationSeconds: 3600
                        path: token
                  defaultMode: 420
            containers:
              - name: report-exporter
                image: diki-functions
                args:
                  - export
                  - '--backlog=/backlog'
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
                  - name: backlog
                    readOnly: true
                    mountPath: /backlog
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
  - call: host list Pod
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/delivery-of=ea7e80c6bd7cab7c
    result: []
  - call: host get Secret
    args:
      - name: diki-deliver-ea7e80c6bd7cab7c
        namespace: diki-system
  - call: host list ConfigMap
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/delivery-of
        metadataOnly: true
    result:
      - kind: PartialObjectMetadata
        apiVersion: meta.k8s.io/v1
        metadata:
          name: diki-delivery-631f6617-b375-4e82-89a2-c366811e271f
          namespace: diki-system
          uid: 9a8a4944-1f00-4654-a4be-fd335169d7dd
          resourceVersion: '389'
          creationTimestamp: '2026-12-30T03:44:13Z'
          labels:
            app.kubernetes.io/managed-by: diki-functions
            diki.gardener.cloud/delivery-of: 631f6617-b375-4e82-89a2-c366811e271f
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
                      uid: 631f6617-b375-4e82-89a2-c366811e271f
                dueAt: 1798602264003
                samples:
                  - metric: reports_owed
                    labels:
                      output: late
                    value: 1
            diki.gardener.cloud/state:
              $json:
                scan:
                  name: second-delivery
                  uid: 631f6617-b375-4e82-89a2-c366811e271f
                sha256: 3c020fbc992794fc4a6f6e3ebfe1dc965b05cc55363946941c8f50ed5cb74f8b
                parts: 1
                since: 1798602253710
                rows:
                  - output: late
                    state: Pending
                    isReadable: true
                    attempts: 1
                    nextTry: 1798602264003
                    reason: Rejected
                  - output: builtin:configmap
                    state: Delivered
                    attempts: 1
                lastJob: scan
            kubernetes.io/description: 'Internal to diki-functions, and may change in any release: a report, and the outputs that still lack it. Deleting it gives those up.'
  - call: scanned get ReportOutput
    args:
      - name: late
    result:
      apiVersion: diki.gardener.cloud/v1alpha1
      kind: ReportOutput
      metadata:
        creationTimestamp: '2026-12-30T03:44:12Z'
        generation: 1
        name: late
        resourceVersion: '356'
        uid: d786dbe4-f8c6-4b4b-b7e4-5fb0e028f585
      spec:
        output:
          configMap:
            namePrefix: compliance-scan-report-
            namespace: late
  - call: host create Secret
    args:
      - metadata:
          name: diki-deliver-ea7e80c6bd7cab7c
          namespace: diki-system
          labels:
            app.kubernetes.io/managed-by: diki-functions
            diki.gardener.cloud/internal: 'true'
            diki.gardener.cloud/instance: diki
            diki.gardener.cloud/delivery-of: ea7e80c6bd7cab7c
          annotations:
            kubernetes.io/description: 'Internal to diki-functions, and may change in any release: sends reports that outputs still lack.'
            diki.gardener.cloud/scan-name: diki-deliver
          ownerReferences:
            - apiVersion: batch/v1
              kind: Job
              name: diki-deliver
              uid: 25e6330d-31df-4e56-8517-e6f2cbf9a108
        immutable: true
        data:
          backlog.json: >-
            eyJpZCI6ImVhN2U4MGM2YmQ3Y2FiN2MiLCJyZWNvcmRzIjpbeyJzY2FuIjp7Im5hbWUiOiJzZWNvbmQtZGVsaXZlcnkiLCJ1aWQiOiI2MzFmNjYxNy1iMzc1LTRlODItODlhMi1jMzY2ODExZTI3MWYifSwic2hhMjU2IjoiM2MwMjBmYmM5OTI3OTRmYzRhNmY2ZTNlYmZlMWRjOTY1YjA1Y2M1NTM2Mzk0Njk0MWM4ZjUwZWQ1Y2I3NGY4YiIsInBhcnRzIjoxLCJzaW5jZSI6MTc5ODYwMjI1MzcxMCwicm93cyI6W3sib3V0cHV0IjoibGF0ZSIsInN0YXRlIjoiUGVuZGluZyIsImlzUmVhZGFibGUiOnRydWUsImF0dGVtcHRzIjoxLCJuZXh0VHJ5IjoxNzk4NjAyMjY0MDAzLCJyZWFzb24iOiJSZWplY3RlZCJ9LHsib3V0cHV0IjoiYnVpbHRpbjpjb25maWdtYXAiLCJzdGF0ZSI6IkRlbGl2ZXJlZCIsImF0dGVtcHRzIjoxfV0sImxhc3RKb2IiOiJzY2FuIn1dLCJvdXRwdXRzIjpbImxhdGUiXSwiaW5zdGFsbCI6ImRpa2ktc3lzdGVtL2Rpa2kiLCJmYWxsYmFja05hbWVzcGFjZSI6Imt1YmUtc3lzdGVtIiwic3BhcmVOYW1lc3BhY2UiOiJkaWtpLXN5c3RlbSIsImRlYWRsaW5lU2Vjb25kcyI6NjAwfQ==
          deliveries.json: >-
            W3sibmFtZSI6ImxhdGUiLCJvcHRpb25hbCI6ZmFsc2UsIm91dHB1dCI6eyJjb25maWdNYXAiOnsibmFtZVByZWZpeCI6ImNvbXBsaWFuY2Utc2Nhbi1yZXBvcnQtIiwibmFtZXNwYWNlIjoibGF0ZSJ9fSwidGltZW91dFNlY29uZHMiOjYwLCJzZW5kZXIiOnsibmFtZSI6ImRpa2ktc2VuZGVyIiwibmFtZXNwYWNlIjoiZGlraS1zeXN0ZW0ifX1d
    error: 409
  - call: host get Job
    args:
      - name: diki-deliver
        namespace: diki-system
    result:
      kind: Job
      apiVersion: batch/v1
      metadata:
        name: diki-deliver
        namespace: diki-system
        uid: 25e6330d-31df-4e56-8517-e6f2cbf9a108
        resourceVersion: '404'
        generation: 1
        creationTimestamp: '2026-12-30T03:44:24Z'
        labels:
          app.kubernetes.io/managed-by: diki-functions
          diki.gardener.cloud/delivery-of: ea7e80c6bd7cab7c
          diki.gardener.cloud/instance: diki
          diki.gardener.cloud/internal: 'true'
        annotations:
          diki.gardener.cloud/reports: 631f6617-b375-4e82-89a2-c366811e271f
          diki.gardener.cloud/scan-name: diki-deliver
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: sends reports that outputs still lack.'
      spec:
        parallelism: 1
        completions: 1
        activeDeadlineSeconds: 600
        podFailurePolicy:
          rules:
            - action: FailJob
              onPodConditions:
                - type: DisruptionTarget
                  status: 'True'
        backoffLimit: 0
        selector:
          matchLabels:
            batch.kubernetes.io/controller-uid: 25e6330d-31df-4e56-8517-e6f2cbf9a108
        manualSelector: false
        template:
          metadata:
            labels:
              app.kubernetes.io/managed-by: diki-functions
              batch.kubernetes.io/controller-uid: 25e6330d-31df-4e56-8517-e6f2cbf9a108
              batch.kubernetes.io/job-name: diki-deliver
              controller-uid: 25e6330d-31df-4e56-8517-e6f2cbf9a108
              diki.gardener.cloud/delivery-of: ea7e80c6bd7cab7c
              diki.gardener.cloud/instance: diki
              diki.gardener.cloud/internal: 'true'
              job-name: diki-deliver
            annotations:
              cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
              diki.gardener.cloud/scan-name: diki-deliver
              kubernetes.io/description: 'Internal to diki-functions, and may change in any release: sends reports that outputs still lack.'
          spec:
            volumes:
              - name: backlog
                projected:
                  sources:
                    - secret:
                        name: diki-deliver-ea7e80c6bd7cab7c
                        items:
                          - key: backlog.json
                            path: backlog.json
                    - configMap:
                        name: diki-delivery-631f6617-b375-4e82-89a2-c366811e271f
                        items:
                          - key: report.json.gz
                            path: diki-delivery-631f6617-b375-4e82-89a2-c366811e271f/report.json.gz
                          - key: report.json.sigstore.json
                            path: diki-delivery-631f6617-b375-4e82-89a2-c366811e271f/report.json.sigstore.json
                        optional: true
                  defaultMode: 420
              - name: deliveries
                projected:
                  sources:
                    - serviceAccountToken:
                        audience: diki.gardener.cloud/scans/ea7e80c6bd7cab7c
                        expirationSeconds: 3600
                        path: token
                  defaultMode: 420
            containers:
              - name: report-exporter
                image: diki-functions
                args:
                  - export
                  - '--backlog=/backlog'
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
                  - name: backlog
                    readOnly: true
                    mountPath: /backlog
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
            lastProbeTime: '2026-12-30T03:44:24Z'
            lastTransitionTime: '2026-12-30T03:44:24Z'
            reason: JobSuspended
            message: Job suspended
        terminating: 0
        uncountedTerminatedPods: {}
        ready: 0
  - call: host list Pod
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/delivery-of=ea7e80c6bd7cab7c
    result: []
  - call: host get Secret
    args:
      - name: diki-deliver-ea7e80c6bd7cab7c
        namespace: diki-system
    result:
      kind: Secret
      apiVersion: v1
      metadata:
        name: diki-deliver-ea7e80c6bd7cab7c
        namespace: diki-system
        uid: 5c724777-2079-46d6-a260-ffa8ffd77324
        resourceVersion: '405'
        creationTimestamp: '2026-12-30T03:44:24Z'
        labels:
          app.kubernetes.io/managed-by: diki-functions
          diki.gardener.cloud/delivery-of: ea7e80c6bd7cab7c
          diki.gardener.cloud/instance: diki
          diki.gardener.cloud/internal: 'true'
        annotations:
          diki.gardener.cloud/scan-name: diki-deliver
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: sends reports that outputs still lack.'
        ownerReferences:
          - apiVersion: batch/v1
            kind: Job
            name: diki-deliver
            uid: 25e6330d-31df-4e56-8517-e6f2cbf9a108
      immutable: true
      data:
        backlog.json: >-
          eyJpZCI6ImVhN2U4MGM2YmQ3Y2FiN2MiLCJyZWNvcmRzIjpbeyJzY2FuIjp7Im5hbWUiOiJzZWNvbmQtZGVsaXZlcnkiLCJ1aWQiOiI2MzFmNjYxNy1iMzc1LTRlODItODlhMi1jMzY2ODExZTI3MWYifSwic2hhMjU2IjoiM2MwMjBmYmM5OTI3OTRmYzRhNmY2ZTNlYmZlMWRjOTY1YjA1Y2M1NTM2Mzk0Njk0MWM4ZjUwZWQ1Y2I3NGY4YiIsInBhcnRzIjoxLCJzaW5jZSI6MTc5ODYwMjI1MzcxMCwicm93cyI6W3sib3V0cHV0IjoibGF0ZSIsInN0YXRlIjoiUGVuZGluZyIsImlzUmVhZGFibGUiOnRydWUsImF0dGVtcHRzIjoxLCJuZXh0VHJ5IjoxNzk4NjAyMjY0MDAzLCJyZWFzb24iOiJSZWplY3RlZCJ9LHsib3V0cHV0IjoiYnVpbHRpbjpjb25maWdtYXAiLCJzdGF0ZSI6IkRlbGl2ZXJlZCIsImF0dGVtcHRzIjoxfV0sImxhc3RKb2IiOiJzY2FuIn1dLCJvdXRwdXRzIjpbImxhdGUiXSwiaW5zdGFsbCI6ImRpa2ktc3lzdGVtL2Rpa2kiLCJmYWxsYmFja05hbWVzcGFjZSI6Imt1YmUtc3lzdGVtIiwic3BhcmVOYW1lc3BhY2UiOiJkaWtpLXN5c3RlbSIsImRlYWRsaW5lU2Vjb25kcyI6NjAwfQ==
        deliveries.json: >-
          W3sibmFtZSI6ImxhdGUiLCJvcHRpb25hbCI6ZmFsc2UsIm91dHB1dCI6eyJjb25maWdNYXAiOnsibmFtZVByZWZpeCI6ImNvbXBsaWFuY2Utc2Nhbi1yZXBvcnQtIiwibmFtZXNwYWNlIjoibGF0ZSJ9fSwidGltZW91dFNlY29uZHMiOjYwLCJzZW5kZXIiOnsibmFtZSI6ImRpa2ktc2VuZGVyIiwibmFtZXNwYWNlIjoiZGlraS1zeXN0ZW0ifX1d
      type: Opaque
response:
  status: 202
  body: ''
  logged: []
