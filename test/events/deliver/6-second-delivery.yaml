writes:
  - status owed
  - create Event
  - delete ConfigMap
  - delete Job
function: deliver
time: '2026-12-30T03:44:24.573Z'
request:
  headers:
    content-type: application/json
    ce-id: bdc40790-7889-4bd7-968c-f316bb14f981
    ce-time: '2026-12-30T03:44:24.573Z'
    ce-type: cloud.gardener.diki.run.changed
    ce-source: /recording
    ce-specversion: '1.0'
    ce-subject: diki-deliver
    ce-dikicluster: diki-system/diki
  body:
    $json:
      name: diki-deliver
      uid: ea7e80c6bd7cab7c
calls:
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
        resourceVersion: '409'
        generation: 2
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
        suspend: false
        podReplacementPolicy: Failed
      status:
        conditions:
          - type: Suspended
            status: 'False'
            lastProbeTime: '2026-12-30T03:44:24Z'
            lastTransitionTime: '2026-12-30T03:44:24Z'
            reason: JobResumed
            message: Job resumed
        startTime: '2026-12-30T03:44:24Z'
        active: 1
        terminating: 0
        uncountedTerminatedPods: {}
        ready: 0
  - call: host list Pod
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/delivery-of=ea7e80c6bd7cab7c
    result:
      - metadata:
          name: diki-deliver-pq4r5
          generateName: diki-deliver-
          namespace: diki-system
          uid: ba87d7e3-0597-42de-af80-8af46e58da1e
          resourceVersion: '416'
          generation: 1
          creationTimestamp: '2026-12-30T03:44:24Z'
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
          ownerReferences:
            - apiVersion: batch/v1
              kind: Job
              name: diki-deliver
              uid: 25e6330d-31df-4e56-8517-e6f2cbf9a108
              controller: true
              blockOwnerDeletion: true
          finalizers:
            - batch.kubernetes.io/job-tracking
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
            - name: kube-api-access-cwpwv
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
                - name: kube-api-access-cwpwv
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
              lastTransitionTime: '2026-12-30T03:44:24Z'
            - type: Ready
              status: 'False'
              lastProbeTime: null
              lastTransitionTime: '2026-12-30T03:44:24Z'
          podIP: 127.157.216.155
          podIPs:
            - ip: 127.157.216.155
          startTime: '2026-12-30T03:44:24Z'
          containerStatuses:
            - name: report-exporter
              state:
                terminated:
                  exitCode: 0
                  reason: Completed
                  message:
                    $json:
                      631f6617-b375-4e82-89a2-c366811e271f: 0-
                  startedAt: '2026-12-30T03:44:24Z'
                  finishedAt: '2026-12-30T03:44:24Z'
              lastState: {}
              ready: false
              restartCount: 0
              image: diki-functions
              imageID: diki-functions@sha256:9b601d13fa2eb38178e43c2a0f15e37fccb5c63a119e54325981e703121324af
          qosClass: Burstable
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
        resourceVersion: '415'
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
          - details:
              configMapRef:
                name: compliance-scan-report-631f6617-b375-4e82-89a2-c366811e271f
                namespace: late
            outputName: late
            phase: Completed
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
  - call: scanned patch ComplianceScan
    args:
      - name: second-delivery
      - metadata:
          resourceVersion: '415'
        status:
          owed: null
          outputs:
            - details:
                configMapRef:
                  name: compliance-scan-report-631f6617-b375-4e82-89a2-c366811e271f
                  namespace: late
              outputName: late
              phase: Completed
            - details:
                configMapRef:
                  name: diki-report-631f6617-b375-4e82-89a2-c366811e271f
                  namespace: kube-system
              optional: true
              outputName: builtin:configmap
              phase: Completed
      - status
  - call: scanned create Event
    args:
      - metadata:
          name: diki-631f6617-b375-4e82-89a2-c366811e271f.8de803c643ff
          namespace: default
        involvedObject:
          apiVersion: diki.gardener.cloud/v1alpha1
          kind: ComplianceScan
          name: second-delivery
          uid: 631f6617-b375-4e82-89a2-c366811e271f
        type: Normal
        reason: Delivered
        message: The report has reached late.
        source:
          component: diki-functions
        firstTimestamp: '2026-12-30T03:44:24Z'
        lastTimestamp: '2026-12-30T03:44:24Z'
        count: 1
  - call: host delete ConfigMap
    args:
      - name: diki-delivery-631f6617-b375-4e82-89a2-c366811e271f
        namespace: diki-system
        uid: 9a8a4944-1f00-4654-a4be-fd335169d7dd
  - call: host delete Job
    args:
      - name: diki-deliver
        namespace: diki-system
        uid: 25e6330d-31df-4e56-8517-e6f2cbf9a108
response:
  status: 202
  body: ''
  logged:
    - The report has reached late.
