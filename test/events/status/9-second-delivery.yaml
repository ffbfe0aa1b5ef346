writes:
  - status Failed
  - create Event
  - delete Job
function: status
time: '2026-12-30T03:44:14.060Z'
request:
  headers:
    content-type: application/json
    ce-id: 2f7a2845-a064-49a9-8f6e-a86ac203b94a
    ce-time: '2026-12-30T03:44:14.003Z'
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
  - call: host get Job
    args:
      - name: diki-run-631f6617-b375-4e82-89a2-c366811e271f
        namespace: diki-system
    result:
      kind: Job
      apiVersion: batch/v1
      metadata:
        name: diki-run-631f6617-b375-4e82-89a2-c366811e271f
        namespace: diki-system
        uid: 12bac635-86a9-4c6d-b4b7-1abe3f5d1a0a
        resourceVersion: '386'
        generation: 2
        creationTimestamp: '2026-12-30T03:44:12Z'
        labels:
          app.kubernetes.io/managed-by: diki-functions
          diki.gardener.cloud/instance: diki
          diki.gardener.cloud/internal: 'true'
          diki.gardener.cloud/scan-uid: 631f6617-b375-4e82-89a2-c366811e271f
        annotations:
          diki.gardener.cloud/plan-sha256: 37861bd6b37243f35d47df00e5005ad77d0cfc54f0625ea8078ff8c901456488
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
            batch.kubernetes.io/controller-uid: 12bac635-86a9-4c6d-b4b7-1abe3f5d1a0a
        manualSelector: false
        template:
          metadata:
            labels:
              app.kubernetes.io/managed-by: diki-functions
              batch.kubernetes.io/controller-uid: 12bac635-86a9-4c6d-b4b7-1abe3f5d1a0a
              batch.kubernetes.io/job-name: diki-run-631f6617-b375-4e82-89a2-c366811e271f
              controller-uid: 12bac635-86a9-4c6d-b4b7-1abe3f5d1a0a
              diki.gardener.cloud/instance: diki
              diki.gardener.cloud/internal: 'true'
              diki.gardener.cloud/scan-uid: 631f6617-b375-4e82-89a2-c366811e271f
              job-name: diki-run-631f6617-b375-4e82-89a2-c366811e271f
            annotations:
              cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
              diki.gardener.cloud/scan-name: second-delivery
              kubernetes.io/description: 'Internal to diki-functions, and may change in any release: part of one scan''s run, and deleted when that ends.'
          spec:
            volumes:
              - name: config
                configMap:
                  name: diki-run-631f6617-b375-4e82-89a2-c366811e271f
                  defaultMode: 420
              - name: output
                emptyDir: {}
              - name: deliveries
                projected:
                  sources:
                    - serviceAccountToken:
                        audience: diki.gardener.cloud/scans/631f6617-b375-4e82-89a2-c366811e271f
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
          - type: SuccessCriteriaMet
            status: 'True'
            lastProbeTime: '2026-12-30T03:44:13Z'
            lastTransitionTime: '2026-12-30T03:44:13Z'
            reason: CompletionsReached
            message: Reached expected number of succeeded pods
          - type: Complete
            status: 'True'
            lastProbeTime: '2026-12-30T03:44:13Z'
            lastTransitionTime: '2026-12-30T03:44:13Z'
            reason: CompletionsReached
            message: Reached expected number of succeeded pods
        startTime: '2026-12-30T03:44:12Z'
        completionTime: '2026-12-30T03:44:13Z'
        succeeded: 1
        terminating: 0
        uncountedTerminatedPods: {}
        ready: 0
  - call: host list Pod
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/scan-uid=631f6617-b375-4e82-89a2-c366811e271f
    result:
      - metadata:
          name: diki-run-631f6617-b375-4e82-89a2-c366811e271f-5l7tl
          generateName: diki-run-631f6617-b375-4e82-89a2-c366811e271f-
          namespace: diki-system
          uid: 9c2233d0-7a4b-485c-8d80-edbe62946eb8
          resourceVersion: '385'
          generation: 1
          creationTimestamp: '2026-12-30T03:44:12Z'
          labels:
            app.kubernetes.io/managed-by: diki-functions
            batch.kubernetes.io/controller-uid: 12bac635-86a9-4c6d-b4b7-1abe3f5d1a0a
            batch.kubernetes.io/job-name: diki-run-631f6617-b375-4e82-89a2-c366811e271f
            controller-uid: 12bac635-86a9-4c6d-b4b7-1abe3f5d1a0a
            diki.gardener.cloud/instance: diki
            diki.gardener.cloud/internal: 'true'
            diki.gardener.cloud/scan-uid: 631f6617-b375-4e82-89a2-c366811e271f
            job-name: diki-run-631f6617-b375-4e82-89a2-c366811e271f
          annotations:
            cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
            diki.gardener.cloud/scan-name: second-delivery
            kubernetes.io/description: 'Internal to diki-functions, and may change in any release: part of one scan''s run, and deleted when that ends.'
          ownerReferences:
            - apiVersion: batch/v1
              kind: Job
              name: diki-run-631f6617-b375-4e82-89a2-c366811e271f
              uid: 12bac635-86a9-4c6d-b4b7-1abe3f5d1a0a
              controller: true
              blockOwnerDeletion: true
        spec:
          volumes:
            - name: config
              configMap:
                name: diki-run-631f6617-b375-4e82-89a2-c366811e271f
                defaultMode: 420
            - name: output
              emptyDir: {}
            - name: deliveries
              projected:
                sources:
                  - serviceAccountToken:
                      audience: diki.gardener.cloud/scans/631f6617-b375-4e82-89a2-c366811e271f
                      expirationSeconds: 3600
                      path: token
                defaultMode: 420
            - name: kube-api-access-5hqxw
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
                - name: kube-api-access-5hqxw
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
                - name: kube-api-access-5hqxw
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
          phase: Succeeded
          conditions:
            - type: PodScheduled
              status: 'True'
              lastProbeTime: null
              lastTransitionTime: '2026-12-30T03:44:12Z'
            - type: Ready
              status: 'False'
              lastProbeTime: null
              lastTransitionTime: '2026-12-30T03:44:12Z'
          podIP: 127.157.216.154
          podIPs:
            - ip: 127.157.216.154
          startTime: '2026-12-30T03:44:12Z'
          initContainerStatuses:
            - name: diki-scan
              state:
                terminated:
                  exitCode: 0
                  reason: Completed
                  startedAt: '2026-12-30T03:44:12Z'
                  finishedAt: '2026-12-30T03:44:13Z'
              lastState: {}
              ready: false
              restartCount: 0
              image: diki-functions
              imageID: diki-functions@sha256:9b601d13fa2eb38178e43c2a0f15e37fccb5c63a119e54325981e703121324af
          containerStatuses:
            - name: report-exporter
              state:
                terminated:
                  exitCode: 0
                  reason: Completed
                  message:
                    $json:
                      631f6617-b375-4e82-89a2-c366811e271f: '50'
                  startedAt: '2026-12-30T03:44:13Z'
                  finishedAt: '2026-12-30T03:44:13Z'
              lastState: {}
              ready: false
              restartCount: 0
              image: diki-functions
              imageID: diki-functions@sha256:9b601d13fa2eb38178e43c2a0f15e37fccb5c63a119e54325981e703121324af
          qosClass: Burstable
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
        resourceVersion: '388'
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
        conditions:
          - lastTransitionTime: '2026-12-30T03:44:12Z'
            lastUpdateTime: '2026-12-30T03:44:12Z'
            message: The scan is running.
            reason: ComplianceScanRunning
            status: 'False'
            type: Completed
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
        phase: Running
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
  - call: scanned patch ComplianceScan
    args:
      - name: second-delivery
      - metadata:
          resourceVersion: '388'
        status:
          phase: Failed
          notifications:
            pending:
              - builtin:broker
          conditions:
            - type: Completed
              status: 'False'
              reason: OutputFailed
              message: >-
                Output late failed: the namespace late does not exist. Create it, or name another. The report is kept in ConfigMaps (see builtin:configmap in
                status.outputs).
              lastUpdateTime: '2026-12-30T03:44:14Z'
              lastTransitionTime: '2026-12-30T03:44:12Z'
            - type: Failed
              status: 'True'
              reason: OutputFailed
              message: >-
                Output late failed: the namespace late does not exist. Create it, or name another. The report is kept in ConfigMaps (see builtin:configmap in
                status.outputs).
              lastUpdateTime: '2026-12-30T03:44:14Z'
              lastTransitionTime: '2026-12-30T03:44:14Z'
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
          completionTime: '2026-12-30T03:44:14Z'
          nextCheckTime: null
      - status
  - call: scanned create Event
    args:
      - metadata:
          name: diki-631f6617-b375-4e82-89a2-c366811e271f.71b712100993
          namespace: default
        involvedObject:
          apiVersion: diki.gardener.cloud/v1alpha1
          kind: ComplianceScan
          name: second-delivery
          uid: 631f6617-b375-4e82-89a2-c366811e271f
        type: Warning
        reason: OutputFailed
        message: >-
          Output late failed: the namespace late does not exist. Create it, or name another. The report is kept in ConfigMaps (see builtin:configmap in
          status.outputs).
        source:
          component: diki-functions
        firstTimestamp: '2026-12-30T03:44:14Z'
        lastTimestamp: '2026-12-30T03:44:14Z'
        count: 1
  - call: host get Job
    args:
      - name: diki-run-631f6617-b375-4e82-89a2-c366811e271f
        namespace: diki-system
    result:
      kind: Job
      apiVersion: batch/v1
      metadata:
        name: diki-run-631f6617-b375-4e82-89a2-c366811e271f
        namespace: diki-system
        uid: 12bac635-86a9-4c6d-b4b7-1abe3f5d1a0a
        resourceVersion: '386'
        generation: 2
        creationTimestamp: '2026-12-30T03:44:12Z'
        labels:
          app.kubernetes.io/managed-by: diki-functions
          diki.gardener.cloud/instance: diki
          diki.gardener.cloud/internal: 'true'
          diki.gardener.cloud/scan-uid: 631f6617-b375-4e82-89a2-c366811e271f
        annotations:
          diki.gardener.cloud/plan-sha256: 37861bd6b37243f35d47df00e5005ad77d0cfc54f0625ea8078ff8c901456488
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
            batch.kubernetes.io/controller-uid: 12bac635-86a9-4c6d-b4b7-1abe3f5d1a0a
        manualSelector: false
        template:
          metadata:
            labels:
              app.kubernetes.io/managed-by: diki-functions
              batch.kubernetes.io/controller-uid: 12bac635-86a9-4c6d-b4b7-1abe3f5d1a0a
              batch.kubernetes.io/job-name: diki-run-631f6617-b375-4e82-89a2-c366811e271f
              controller-uid: 12bac635-86a9-4c6d-b4b7-1abe3f5d1a0a
              diki.gardener.cloud/instance: diki
              diki.gardener.cloud/internal: 'true'
              diki.gardener.cloud/scan-uid: 631f6617-b375-4e82-89a2-c366811e271f
              job-name: diki-run-631f6617-b375-4e82-89a2-c366811e271f
            annotations:
              cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
              diki.gardener.cloud/scan-name: second-delivery
              kubernetes.io/description: 'Internal to diki-functions, and may change in any release: part of one scan''s run, and deleted when that ends.'
          spec:
            volumes:
              - name: config
                configMap:
                  name: diki-run-631f6617-b375-4e82-89a2-c366811e271f
                  defaultMode: 420
              - name: output
                emptyDir: {}
              - name: deliveries
                projected:
                  sources:
                    - serviceAccountToken:
                        audience: diki.gardener.cloud/scans/631f6617-b375-4e82-89a2-c366811e271f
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
          - type: SuccessCriteriaMet
            status: 'True'
            lastProbeTime: '2026-12-30T03:44:13Z'
            lastTransitionTime: '2026-12-30T03:44:13Z'
            reason: CompletionsReached
            message: Reached expected number of succeeded pods
          - type: Complete
            status: 'True'
            lastProbeTime: '2026-12-30T03:44:13Z'
            lastTransitionTime: '2026-12-30T03:44:13Z'
            reason: CompletionsReached
            message: Reached expected number of succeeded pods
        startTime: '2026-12-30T03:44:12Z'
        completionTime: '2026-12-30T03:44:13Z'
        succeeded: 1
        terminating: 0
        uncountedTerminatedPods: {}
        ready: 0
  - call: host list Pod
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/scan-uid=631f6617-b375-4e82-89a2-c366811e271f
    result:
      - metadata:
          name: diki-run-631f6617-b375-4e82-89a2-c366811e271f-5l7tl
          generateName: diki-run-631f6617-b375-4e82-89a2-c366811e271f-
          namespace: diki-system
          uid: 9c2233d0-7a4b-485c-8d80-edbe62946eb8
          resourceVersion: '385'
          generation: 1
          creationTimestamp: '2026-12-30T03:44:12Z'
          labels:
            app.kubernetes.io/managed-by: diki-functions
            batch.kubernetes.io/controller-uid: 12bac635-86a9-4c6d-b4b7-1abe3f5d1a0a
            batch.kubernetes.io/job-name: diki-run-631f6617-b375-4e82-89a2-c366811e271f
            controller-uid: 12bac635-86a9-4c6d-b4b7-1abe3f5d1a0a
            diki.gardener.cloud/instance: diki
            diki.gardener.cloud/internal: 'true'
            diki.gardener.cloud/scan-uid: 631f6617-b375-4e82-89a2-c366811e271f
            job-name: diki-run-631f6617-b375-4e82-89a2-c366811e271f
          annotations:
            cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
            diki.gardener.cloud/scan-name: second-delivery
            kubernetes.io/description: 'Internal to diki-functions, and may change in any release: part of one scan''s run, and deleted when that ends.'
          ownerReferences:
            - apiVersion: batch/v1
              kind: Job
              name: diki-run-631f6617-b375-4e82-89a2-c366811e271f
              uid: 12bac635-86a9-4c6d-b4b7-1abe3f5d1a0a
              controller: true
              blockOwnerDeletion: true
        spec:
          volumes:
            - name: config
              configMap:
                name: diki-run-631f6617-b375-4e82-89a2-c366811e271f
                defaultMode: 420
            - name: output
              emptyDir: {}
            - name: deliveries
              projected:
                sources:
                  - serviceAccountToken:
                      audience: diki.gardener.cloud/scans/631f6617-b375-4e82-89a2-c366811e271f
                      expirationSeconds: 3600
                      path: token
                defaultMode: 420
            - name: kube-api-access-5hqxw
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
                - name: kube-api-access-5hqxw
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
                - name: kube-api-access-5hqxw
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
          phase: Succeeded
          conditions:
            - type: PodScheduled
              status: 'True'
              lastProbeTime: null
              lastTransitionTime: '2026-12-30T03:44:12Z'
            - type: Ready
              status: 'False'
              lastProbeTime: null
              lastTransitionTime: '2026-12-30T03:44:12Z'
          podIP: 127.157.216.154
          podIPs:
            - ip: 127.157.216.154
          startTime: '2026-12-30T03:44:12Z'
          initContainerStatuses:
            - name: diki-scan
              state:
                terminated:
                  exitCode: 0
                  reason: Completed
                  startedAt: '2026-12-30T03:44:12Z'
                  finishedAt: '2026-12-30T03:44:13Z'
              lastState: {}
              ready: false
              restartCount: 0
              image: diki-functions
              imageID: diki-functions@sha256:9b601d13fa2eb38178e43c2a0f15e37fccb5c63a119e54325981e703121324af
          containerStatuses:
            - name: report-exporter
              state:
                terminated:
                  exitCode: 0
                  reason: Completed
                  message:
                    $json:
                      631f6617-b375-4e82-89a2-c366811e271f: '50'
                  startedAt: '2026-12-30T03:44:13Z'
                  finishedAt: '2026-12-30T03:44:13Z'
              lastState: {}
              ready: false
              restartCount: 0
              image: diki-functions
              imageID: diki-functions@sha256:9b601d13fa2eb38178e43c2a0f15e37fccb5c63a119e54325981e703121324af
          qosClass: Burstable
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
        resourceVersion: '390'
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
        notifications:
          pending:
            - builtin:broker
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
  - call: host delete Job
    args:
      - name: diki-run-631f6617-b375-4e82-89a2-c366811e271f
        namespace: diki-system
        uid: 12bac635-86a9-4c6d-b4b7-1abe3f5d1a0a
response:
  status: 202
  body: ''
  logged:
    - >-
      Output late failed: the namespace late does not exist. Create it, or name another. The report is kept in ConfigMaps (see builtin:configmap in
      status.outputs).
