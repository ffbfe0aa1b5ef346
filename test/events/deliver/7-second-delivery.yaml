writes:
  - status owed
  - patch ConfigMap
  - create Event
  - delete ConfigMap
  - delete Job
  - patch ConfigMap
function: deliver
time: '2027-01-01T03:48:14.988Z'
request:
  headers:
    content-type: application/json
    ce-id: 6b6f0e29-b04f-49a3-ba61-9f52bbd62928
    ce-time: '2027-01-01T03:48:14.988Z'
    ce-type: cloud.gardener.diki.delivery.changed
    ce-source: /recording
    ce-specversion: '1.0'
    ce-subject: second-delivery
    ce-dikicluster: diki-system/diki
  body:
    $json:
      name: second-delivery
      uid: 26904069-eddf-4909-bc59-a46a90a7eb6c
calls:
  - call: host list Pod
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/scan-uid=26904069-eddf-4909-bc59-a46a90a7eb6c
    result: []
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
        resourceVersion: '414'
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
                    name: second-delivery
                    uid: 26904069-eddf-4909-bc59-a46a90a7eb6c
          diki.gardener.cloud/state:
            $json: {}
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: what exporters have just delivered. Deleting it has those reports sent again.'
      binaryData:
        receipts.json.gz: >-
          H4sIAAAAAAAAA42PsWoEIRRF/+XWCsPsrIvWadOkXbZ46jMxzKiMTiAM/nswIZAy5WnuPed+ojpKMCcSbQyDyi4nLz2v8YP3Twgc0cNgVnpaJqUlex/koictrbtqSYsiPdGNrXLoAu/ZwsBfaJ71jdhdrAo2QCAfzeWNK8z9HFCOBoOVGkNg53qsg59+ftlDwHOjuNYh53IK8fWZyguHP7Iub2WNlBzLkSF3Lnlv8l+u4nukFnL869F7fwhwGr0hpljf2KM/vgCPb+A0JQEAAA==
  - call: host list ConfigMap
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/delivery-of=26904069-eddf-4909-bc59-a46a90a7eb6c
        metadataOnly: true
    result:
      - kind: PartialObjectMetadata
        apiVersion: meta.k8s.io/v1
        metadata:
          name: diki-delivery-26904069-eddf-4909-bc59-a46a90a7eb6c
          namespace: diki-system
          uid: 03ae515f-1876-4a92-82d6-c7df7c26aeff
          resourceVersion: '384'
          creationTimestamp: '2027-01-01T03:48:04Z'
          labels:
            app.kubernetes.io/managed-by: diki-functions
            diki.gardener.cloud/delivery-of: 26904069-eddf-4909-bc59-a46a90a7eb6c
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
                      uid: 26904069-eddf-4909-bc59-a46a90a7eb6c
                dueAt: 1798775294579
                samples:
                  - metric: reports_owed
                    labels:
                      output: late
                    value: 1
                  - metric: delivery_pending_seconds
                    labels:
                      output: late
                    since: '2027-01-01T03:48:04Z'
                    asOf: '8998201224715513'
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
                    state: Pending
                    isReadable: true
                    attempts: 1
                    outcome:
                      output: late
                      result: Rejected
                      message: the namespace late does not exist. Create it, or name another.
                    nextTry: 1798775294579
                    reason: Rejected
                  - output: builtin:configmap
                    state: Delivered
                    isExtra: true
                    attempts: 1
                    outcome:
                      output: builtin:configmap
                      result: Delivered
                      details:
                        configMapRef:
                          name: diki-report-26904069-eddf-4909-bc59-a46a90a7eb6c
                          namespace: kube-system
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
          diki.gardener.cloud/ran-as: 26904069-eddf-4909-bc59-a46a90a7eb6c
        creationTimestamp: '2027-01-01T03:48:04Z'
        generation: 1
        name: second-delivery
        resourceVersion: '399'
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
        completionTime: '2027-01-01T03:48:04Z'
        conditions:
          - lastTransitionTime: '2027-01-01T03:48:04Z'
            lastUpdateTime: '2027-01-01T03:48:04Z'
            message: >-
              Output late failed: the namespace late does not exist. Create it, or name another. The report is kept in ConfigMaps (see builtin:configmap in
              status.outputs).
            reason: OutputFailed
            status: 'False'
            type: Completed
          - lastTransitionTime: '2027-01-01T03:48:04Z'
            lastUpdateTime: '2027-01-01T03:48:04Z'
            message: >-
              Output late failed: the namespace late does not exist. Create it, or name another. The report is kept in ConfigMaps (see builtin:configmap in
              status.outputs).
            reason: OutputFailed
            status: 'True'
            type: Failed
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
                name: diki-report-26904069-eddf-4909-bc59-a46a90a7eb6c
                namespace: kube-system
            optional: true
            outputName: builtin:configmap
            phase: Completed
        owed:
          nextTryTime: '2027-01-01T03:48:14Z'
          outputs:
            - late
          until: '2027-01-08T03:48:04Z'
        phase: Failed
        report:
          bytes: 5653
          sha256: de6de40dada65c8fa3b7a3aa1b22b7726fb2034dd64cc8d40eab10fbb55bc5a2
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
          jobName: diki-run-26904069-eddf-4909-bc59-a46a90a7eb6c
          jobUID: d6e770bc-9bff-469a-a98c-6a219f5bd8a3
          rulesets:
            - id: security-hardened-k8s
              provider: managedk8s
              version: v0.1.0
          startTime: '2027-01-01T03:48:04Z'
        summary:
          accepted: 2
          errored: 0
          failed: 2
          passed: 6
          skipped: 0
          warning: 0
        wakeUps:
          deliver: '2027-01-01T03:48:14Z'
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
        resourceVersion: '414'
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
                    name: second-delivery
                    uid: 26904069-eddf-4909-bc59-a46a90a7eb6c
          diki.gardener.cloud/state:
            $json: {}
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: what exporters have just delivered. Deleting it has those reports sent again.'
      binaryData:
        receipts.json.gz: >-
          H4sIAAAAAAAAA42PsWoEIRRF/+XWCsPsrIvWadOkXbZ46jMxzKiMTiAM/nswIZAy5WnuPed+ojpKMCcSbQyDyi4nLz2v8YP3Twgc0cNgVnpaJqUlex/koictrbtqSYsiPdGNrXLoAu/ZwsBfaJ71jdhdrAo2QCAfzeWNK8z9HFCOBoOVGkNg53qsg59+ftlDwHOjuNYh53IK8fWZyguHP7Iub2WNlBzLkSF3Lnlv8l+u4nukFnL869F7fwhwGr0hpljf2KM/vgCPb+A0JQEAAA==
  - call: host list ConfigMap
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/delivery-of=26904069-eddf-4909-bc59-a46a90a7eb6c
        metadataOnly: true
    result:
      - kind: PartialObjectMetadata
        apiVersion: meta.k8s.io/v1
        metadata:
          name: diki-delivery-26904069-eddf-4909-bc59-a46a90a7eb6c
          namespace: diki-system
          uid: 03ae515f-1876-4a92-82d6-c7df7c26aeff
          resourceVersion: '384'
          creationTimestamp: '2027-01-01T03:48:04Z'
          labels:
            app.kubernetes.io/managed-by: diki-functions
            diki.gardener.cloud/delivery-of: 26904069-eddf-4909-bc59-a46a90a7eb6c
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
                      uid: 26904069-eddf-4909-bc59-a46a90a7eb6c
                dueAt: 1798775294579
                samples:
                  - metric: reports_owed
                    labels:
                      output: late
                    value: 1
                  - metric: delivery_pending_seconds
                    labels:
                      output: late
                    since: '2027-01-01T03:48:04Z'
                    asOf: '8998201224715513'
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
                    state: Pending
                    isReadable: true
                    attempts: 1
                    outcome:
                      output: late
                      result: Rejected
                      message: the namespace late does not exist. Create it, or name another.
                    nextTry: 1798775294579
                    reason: Rejected
                  - output: builtin:configmap
                    state: Delivered
                    isExtra: true
                    attempts: 1
                    outcome:
                      output: builtin:configmap
                      result: Delivered
                      details:
                        configMapRef:
                          name: diki-report-26904069-eddf-4909-bc59-a46a90a7eb6c
                          namespace: kube-system
                lastJob: scan
            kubernetes.io/description: 'Internal to diki-functions, and may change in any release: a report, and the outputs that still lack it. Deleting it gives those up.'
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
        uid: 11e002f9-0fc5-4340-b560-e7634d112c85
        resourceVersion: '409'
        generation: 2
        creationTimestamp: '2027-01-01T03:48:14Z'
        labels:
          app.kubernetes.io/managed-by: diki-functions
          diki.gardener.cloud/delivery-of: d3a2297aec3b6fbf
          diki.gardener.cloud/instance: diki
          diki.gardener.cloud/internal: 'true'
        annotations:
          diki.gardener.cloud/reports: 26904069-eddf-4909-bc59-a46a90a7eb6c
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
            batch.kubernetes.io/controller-uid: 11e002f9-0fc5-4340-b560-e7634d112c85
        manualSelector: false
        template:
          metadata:
            labels:
              app.kubernetes.io/managed-by: diki-functions
              batch.kubernetes.io/controller-uid: 11e002f9-0fc5-4340-b560-e7634d112c85
              batch.kubernetes.io/job-name: diki-deliver
              controller-uid: 11e002f9-0fc5-4340-b560-e7634d112c85
              diki.gardener.cloud/delivery-of: d3a2297aec3b6fbf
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
                        name: diki-deliver-d3a2297aec3b6fbf
                        items:
                          - key: backlog.json
                            path: backlog.json
                          - key: host-kubeconfig
                            path: host-kubeconfig
                    - configMap:
                        name: diki-delivery-26904069-eddf-4909-bc59-a46a90a7eb6c
                        items:
                          - key: report.json.gz
                            path: diki-delivery-26904069-eddf-4909-bc59-a46a90a7eb6c/report.json.gz
                          - key: report.json.sigstore.json
                            path: diki-delivery-26904069-eddf-4909-bc59-a46a90a7eb6c/report.json.sigstore.json
                        optional: true
                  defaultMode: 420
              - name: deliveries
                projected:
                  sources:
                    - serviceAccountToken:
                        audience: diki.gardener.cloud/scans/d3a2297aec3b6fbf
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
            lastProbeTime: '2027-01-01T03:48:14Z'
            lastTransitionTime: '2027-01-01T03:48:14Z'
            reason: JobResumed
            message: Job resumed
        startTime: '2027-01-01T03:48:14Z'
        active: 1
        terminating: 0
        uncountedTerminatedPods: {}
        ready: 0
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
        uid: 11e002f9-0fc5-4340-b560-e7634d112c85
        resourceVersion: '409'
        generation: 2
        creationTimestamp: '2027-01-01T03:48:14Z'
        labels:
          app.kubernetes.io/managed-by: diki-functions
          diki.gardener.cloud/delivery-of: d3a2297aec3b6fbf
          diki.gardener.cloud/instance: diki
          diki.gardener.cloud/internal: 'true'
        annotations:
          diki.gardener.cloud/reports: 26904069-eddf-4909-bc59-a46a90a7eb6c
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
            batch.kubernetes.io/controller-uid: 11e002f9-0fc5-4340-b560-e7634d112c85
        manualSelector: false
        template:
          metadata:
            labels:
              app.kubernetes.io/managed-by: diki-functions
              batch.kubernetes.io/controller-uid: 11e002f9-0fc5-4340-b560-e7634d112c85
              batch.kubernetes.io/job-name: diki-deliver
              controller-uid: 11e002f9-0fc5-4340-b560-e7634d112c85
              diki.gardener.cloud/delivery-of: d3a2297aec3b6fbf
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
                        name: diki-deliver-d3a2297aec3b6fbf
                        items:
                          - key: backlog.json
                            path: backlog.json
                          - key: host-kubeconfig
                            path: host-kubeconfig
                    - configMap:
                        name: diki-delivery-26904069-eddf-4909-bc59-a46a90a7eb6c
                        items:
                          - key: report.json.gz
                            path: diki-delivery-26904069-eddf-4909-bc59-a46a90a7eb6c/report.json.gz
                          - key: report.json.sigstore.json
                            path: diki-delivery-26904069-eddf-4909-bc59-a46a90a7eb6c/report.json.sigstore.json
                        optional: true
                  defaultMode: 420
              - name: deliveries
                projected:
                  sources:
                    - serviceAccountToken:
                        audience: diki.gardener.cloud/scans/d3a2297aec3b6fbf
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
            lastProbeTime: '2027-01-01T03:48:14Z'
            lastTransitionTime: '2027-01-01T03:48:14Z'
            reason: JobResumed
            message: Job resumed
        startTime: '2027-01-01T03:48:14Z'
        active: 1
        terminating: 0
        uncountedTerminatedPods: {}
        ready: 0
  - call: host list Pod
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/delivery-of=d3a2297aec3b6fbf
    result:
      - metadata:
          name: diki-deliver-sv794
          generateName: diki-deliver-
          namespace: diki-system
          uid: 63f11437-93ad-43eb-be80-072dbc48efc2
          resourceVersion: '415'
          generation: 1
          creationTimestamp: '2027-01-01T03:48:14Z'
          labels:
            app.kubernetes.io/managed-by: diki-functions
            batch.kubernetes.io/controller-uid: 11e002f9-0fc5-4340-b560-e7634d112c85
            batch.kubernetes.io/job-name: diki-deliver
            controller-uid: 11e002f9-0fc5-4340-b560-e7634d112c85
            diki.gardener.cloud/delivery-of: d3a2297aec3b6fbf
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
              uid: 11e002f9-0fc5-4340-b560-e7634d112c85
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
                      name: diki-deliver-d3a2297aec3b6fbf
                      items:
                        - key: backlog.json
                          path: backlog.json
                        - key: host-kubeconfig
                          path: host-kubeconfig
                  - configMap:
                      name: diki-delivery-26904069-eddf-4909-bc59-a46a90a7eb6c
                      items:
                        - key: report.json.gz
                          path: diki-delivery-26904069-eddf-4909-bc59-a46a90a7eb6c/report.json.gz
                        - key: report.json.sigstore.json
                          path: diki-delivery-26904069-eddf-4909-bc59-a46a90a7eb6c/report.json.sigstore.json
                      optional: true
                defaultMode: 420
            - name: deliveries
              projected:
                sources:
                  - serviceAccountToken:
                      audience: diki.gardener.cloud/scans/d3a2297aec3b6fbf
                      expirationSeconds: 3600
                      path: token
                defaultMode: 420
            - name: kube-api-access-rng5f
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
                - name: kube-api-access-rng5f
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
              lastTransitionTime: '2027-01-01T03:48:14Z'
            - type: Ready
              status: 'False'
              lastProbeTime: null
              lastTransitionTime: '2027-01-01T03:48:14Z'
          podIP: 127.110.45.94
          podIPs:
            - ip: 127.110.45.94
          startTime: '2027-01-01T03:48:14Z'
          containerStatuses:
            - name: report-exporter
              state:
                terminated:
                  exitCode: 0
                  reason: Completed
                  startedAt: '2027-01-01T03:48:14Z'
                  finishedAt: '2027-01-01T03:48:14Z'
              lastState: {}
              ready: false
              restartCount: 0
              image: diki-functions
              imageID: diki-functions@sha256:9b601d13fa2eb38178e43c2a0f15e37fccb5c63a119e54325981e703121324af
          qosClass: Burstable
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
        resourceVersion: '414'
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
                    name: second-delivery
                    uid: 26904069-eddf-4909-bc59-a46a90a7eb6c
          diki.gardener.cloud/state:
            $json: {}
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: what exporters have just delivered. Deleting it has those reports sent again.'
      binaryData:
        receipts.json.gz: >-
          H4sIAAAAAAAAA42PsWoEIRRF/+XWCsPsrIvWadOkXbZ46jMxzKiMTiAM/nswIZAy5WnuPed+ojpKMCcSbQyDyi4nLz2v8YP3Twgc0cNgVnpaJqUlex/koictrbtqSYsiPdGNrXLoAu/ZwsBfaJ71jdhdrAo2QCAfzeWNK8z9HFCOBoOVGkNg53qsg59+ftlDwHOjuNYh53IK8fWZyguHP7Iub2WNlBzLkSF3Lnlv8l+u4nukFnL869F7fwhwGr0hpljf2KM/vgCPb+A0JQEAAA==
  - call: host list ConfigMap
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/delivery-of
        metadataOnly: true
    result:
      - kind: PartialObjectMetadata
        apiVersion: meta.k8s.io/v1
        metadata:
          name: diki-delivery-26904069-eddf-4909-bc59-a46a90a7eb6c
          namespace: diki-system
          uid: 03ae515f-1876-4a92-82d6-c7df7c26aeff
          resourceVersion: '384'
          creationTimestamp: '2027-01-01T03:48:04Z'
          labels:
            app.kubernetes.io/managed-by: diki-functions
            diki.gardener.cloud/delivery-of: 26904069-eddf-4909-bc59-a46a90a7eb6c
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
                      uid: 26904069-eddf-4909-bc59-a46a90a7eb6c
                dueAt: 1798775294579
                samples:
                  - metric: reports_owed
                    labels:
                      output: late
                    value: 1
                  - metric: delivery_pending_seconds
                    labels:
                      output: late
                    since: '2027-01-01T03:48:04Z'
                    asOf: '8998201224715513'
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
                    state: Pending
                    isReadable: true
                    attempts: 1
                    outcome:
                      output: late
                      result: Rejected
                      message: the namespace late does not exist. Create it, or name another.
                    nextTry: 1798775294579
                    reason: Rejected
                  - output: builtin:configmap
                    state: Delivered
                    isExtra: true
                    attempts: 1
                    outcome:
                      output: builtin:configmap
                      result: Delivered
                      details:
                        configMapRef:
                          name: diki-report-26904069-eddf-4909-bc59-a46a90a7eb6c
                          namespace: kube-system
                lastJob: scan
            kubernetes.io/description: 'Internal to diki-functions, and may change in any release: a report, and the outputs that still lack it. Deleting it gives those up.'
  - call: host list Pod
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/scan-uid=26904069-eddf-4909-bc59-a46a90a7eb6c
    result: []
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
        resourceVersion: '414'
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
                    name: second-delivery
                    uid: 26904069-eddf-4909-bc59-a46a90a7eb6c
          diki.gardener.cloud/state:
            $json: {}
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: what exporters have just delivered. Deleting it has those reports sent again.'
      binaryData:
        receipts.json.gz: >-
          H4sIAAAAAAAAA42PsWoEIRRF/+XWCsPsrIvWadOkXbZ46jMxzKiMTiAM/nswIZAy5WnuPed+ojpKMCcSbQyDyi4nLz2v8YP3Twgc0cNgVnpaJqUlex/koictrbtqSYsiPdGNrXLoAu/ZwsBfaJ71jdhdrAo2QCAfzeWNK8z9HFCOBoOVGkNg53qsg59+ftlDwHOjuNYh53IK8fWZyguHP7Iub2WNlBzLkSF3Lnlv8l+u4nukFnL869F7fwhwGr0hpljf2KM/vgCPb+A0JQEAAA==
  - call: host list ConfigMap
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/delivery-of=26904069-eddf-4909-bc59-a46a90a7eb6c
        metadataOnly: true
    result:
      - kind: PartialObjectMetadata
        apiVersion: meta.k8s.io/v1
        metadata:
          name: diki-delivery-26904069-eddf-4909-bc59-a46a90a7eb6c
          namespace: diki-system
          uid: 03ae515f-1876-4a92-82d6-c7df7c26aeff
          resourceVersion: '384'
          creationTimestamp: '2027-01-01T03:48:04Z'
          labels:
            app.kubernetes.io/managed-by: diki-functions
            diki.gardener.cloud/delivery-of: 26904069-eddf-4909-bc59-a46a90a7eb6c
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
                      uid: 26904069-eddf-4909-bc59-a46a90a7eb6c
                dueAt: 1798775294579
                samples:
                  - metric: reports_owed
                    labels:
                      output: late
                    value: 1
                  - metric: delivery_pending_seconds
                    labels:
                      output: late
                    since: '2027-01-01T03:48:04Z'
                    asOf: '8998201224715513'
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
                    state: Pending
                    isReadable: true
                    attempts: 1
                    outcome:
                      output: late
                      result: Rejected
                      message: the namespace late does not exist. Create it, or name another.
                    nextTry: 1798775294579
                    reason: Rejected
                  - output: builtin:configmap
                    state: Delivered
                    isExtra: true
                    attempts: 1
                    outcome:
                      output: builtin:configmap
                      result: Delivered
                      details:
                        configMapRef:
                          name: diki-report-26904069-eddf-4909-bc59-a46a90a7eb6c
                          namespace: kube-system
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
          diki.gardener.cloud/ran-as: 26904069-eddf-4909-bc59-a46a90a7eb6c
        creationTimestamp: '2027-01-01T03:48:04Z'
        generation: 1
        name: second-delivery
        resourceVersion: '399'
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
        completionTime: '2027-01-01T03:48:04Z'
        conditions:
          - lastTransitionTime: '2027-01-01T03:48:04Z'
            lastUpdateTime: '2027-01-01T03:48:04Z'
            message: >-
              Output late failed: the namespace late does not exist. Create it, or name another. The report is kept in ConfigMaps (see builtin:configmap in
              status.outputs).
            reason: OutputFailed
            status: 'False'
            type: Completed
          - lastTransitionTime: '2027-01-01T03:48:04Z'
            lastUpdateTime: '2027-01-01T03:48:04Z'
            message: >-
              Output late failed: the namespace late does not exist. Create it, or name another. The report is kept in ConfigMaps (see builtin:configmap in
              status.outputs).
            reason: OutputFailed
            status: 'True'
            type: Failed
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
                name: diki-report-26904069-eddf-4909-bc59-a46a90a7eb6c
                namespace: kube-system
            optional: true
            outputName: builtin:configmap
            phase: Completed
        owed:
          nextTryTime: '2027-01-01T03:48:14Z'
          outputs:
            - late
          until: '2027-01-08T03:48:04Z'
        phase: Failed
        report:
          bytes: 5653
          sha256: de6de40dada65c8fa3b7a3aa1b22b7726fb2034dd64cc8d40eab10fbb55bc5a2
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
          jobName: diki-run-26904069-eddf-4909-bc59-a46a90a7eb6c
          jobUID: d6e770bc-9bff-469a-a98c-6a219f5bd8a3
          rulesets:
            - id: security-hardened-k8s
              provider: managedk8s
              version: v0.1.0
          startTime: '2027-01-01T03:48:04Z'
        summary:
          accepted: 2
          errored: 0
          failed: 2
          passed: 6
          skipped: 0
          warning: 0
        wakeUps:
          deliver: '2027-01-01T03:48:14Z'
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
        resourceVersion: '414'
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
                    name: second-delivery
                    uid: 26904069-eddf-4909-bc59-a46a90a7eb6c
          diki.gardener.cloud/state:
            $json: {}
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: what exporters have just delivered. Deleting it has those reports sent again.'
      binaryData:
        receipts.json.gz: >-
          H4sIAAAAAAAAA42PsWoEIRRF/+XWCsPsrIvWadOkXbZ46jMxzKiMTiAM/nswIZAy5WnuPed+ojpKMCcSbQyDyi4nLz2v8YP3Twgc0cNgVnpaJqUlex/koictrbtqSYsiPdGNrXLoAu/ZwsBfaJ71jdhdrAo2QCAfzeWNK8z9HFCOBoOVGkNg53qsg59+ftlDwHOjuNYh53IK8fWZyguHP7Iub2WNlBzLkSF3Lnlv8l+u4nukFnL869F7fwhwGr0hpljf2KM/vgCPb+A0JQEAAA==
  - call: host list ConfigMap
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/delivery-of=26904069-eddf-4909-bc59-a46a90a7eb6c
        metadataOnly: true
    result:
      - kind: PartialObjectMetadata
        apiVersion: meta.k8s.io/v1
        metadata:
          name: diki-delivery-26904069-eddf-4909-bc59-a46a90a7eb6c
          namespace: diki-system
          uid: 03ae515f-1876-4a92-82d6-c7df7c26aeff
          resourceVersion: '384'
          creationTimestamp: '2027-01-01T03:48:04Z'
          labels:
            app.kubernetes.io/managed-by: diki-functions
            diki.gardener.cloud/delivery-of: 26904069-eddf-4909-bc59-a46a90a7eb6c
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
                      uid: 26904069-eddf-4909-bc59-a46a90a7eb6c
                dueAt: 1798775294579
                samples:
                  - metric: reports_owed
                    labels:
                      output: late
                    value: 1
                  - metric: delivery_pending_seconds
                    labels:
                      output: late
                    since: '2027-01-01T03:48:04Z'
                    asOf: '8998201224715513'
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
                    state: Pending
                    isReadable: true
                    attempts: 1
                    outcome:
                      output: late
                      result: Rejected
                      message: the namespace late does not exist. Create it, or name another.
                    nextTry: 1798775294579
                    reason: Rejected
                  - output: builtin:configmap
                    state: Delivered
                    isExtra: true
                    attempts: 1
                    outcome:
                      output: builtin:configmap
                      result: Delivered
                      details:
                        configMapRef:
                          name: diki-report-26904069-eddf-4909-bc59-a46a90a7eb6c
                          namespace: kube-system
                lastJob: scan
            kubernetes.io/description: 'Internal to diki-functions, and may change in any release: a report, and the outputs that still lack it. Deleting it gives those up.'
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
        uid: 11e002f9-0fc5-4340-b560-e7634d112c85
        resourceVersion: '409'
        generation: 2
        creationTimestamp: '2027-01-01T03:48:14Z'
        labels:
          app.kubernetes.io/managed-by: diki-functions
          diki.gardener.cloud/delivery-of: d3a2297aec3b6fbf
          diki.gardener.cloud/instance: diki
          diki.gardener.cloud/internal: 'true'
        annotations:
          diki.gardener.cloud/reports: 26904069-eddf-4909-bc59-a46a90a7eb6c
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
            batch.kubernetes.io/controller-uid: 11e002f9-0fc5-4340-b560-e7634d112c85
        manualSelector: false
        template:
          metadata:
            labels:
              app.kubernetes.io/managed-by: diki-functions
              batch.kubernetes.io/controller-uid: 11e002f9-0fc5-4340-b560-e7634d112c85
              batch.kubernetes.io/job-name: diki-deliver
              controller-uid: 11e002f9-0fc5-4340-b560-e7634d112c85
              diki.gardener.cloud/delivery-of: d3a2297aec3b6fbf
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
                        name: diki-deliver-d3a2297aec3b6fbf
                        items:
                          - key: backlog.json
                            path: backlog.json
                          - key: host-kubeconfig
                            path: host-kubeconfig
                    - configMap:
                        name: diki-delivery-26904069-eddf-4909-bc59-a46a90a7eb6c
                        items:
                          - key: report.json.gz
                            path: diki-delivery-26904069-eddf-4909-bc59-a46a90a7eb6c/report.json.gz
                          - key: report.json.sigstore.json
                            path: diki-delivery-26904069-eddf-4909-bc59-a46a90a7eb6c/report.json.sigstore.json
                        optional: true
                  defaultMode: 420
              - name: deliveries
                projected:
                  sources:
                    - serviceAccountToken:
                        audience: diki.gardener.cloud/scans/d3a2297aec3b6fbf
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
            lastProbeTime: '2027-01-01T03:48:14Z'
            lastTransitionTime: '2027-01-01T03:48:14Z'
            reason: JobResumed
            message: Job resumed
        startTime: '2027-01-01T03:48:14Z'
        active: 1
        terminating: 0
        uncountedTerminatedPods: {}
        ready: 0
  - call: scanned patch ComplianceScan
    args:
      - name: second-delivery
      - metadata:
          resourceVersion: '399'
        status:
          owed: null
          outputs:
            - outputName: late
              phase: Completed
              details:
                configMapRef:
                  name: compliance-scan-report-26904069-eddf-4909-bc59-a46a90a7eb6c
                  namespace: late
            - outputName: builtin:configmap
              optional: true
              phase: Completed
              details:
                configMapRef:
                  name: diki-report-26904069-eddf-4909-bc59-a46a90a7eb6c
                  namespace: kube-system
      - status
  - call: host patch ConfigMap
    args:
      - name: diki-delivery-26904069-eddf-4909-bc59-a46a90a7eb6c
        namespace: diki-system
      - metadata:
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
                    state: Delivered
                    isReadable: true
                    attempts: 2
                    outcome:
                      output: late
                      result: Delivered
                      details:
                        configMapRef:
                          name: compliance-scan-report-26904069-eddf-4909-bc59-a46a90a7eb6c
                          namespace: late
                  - output: builtin:configmap
                    state: Delivered
                    isExtra: true
                    attempts: 1
                    outcome:
                      output: builtin:configmap
                      result: Delivered
                      details:
                        configMapRef:
                          name: diki-report-26904069-eddf-4909-bc59-a46a90a7eb6c
                          namespace: kube-system
                lastJob: d3a2297aec3b6fbf
            diki.gardener.cloud/signals:
              $json:
                events:
                  - type: cloud.gardener.diki.run.changed
                    subject:
                      name: second-delivery
                      uid: 26904069-eddf-4909-bc59-a46a90a7eb6c
                samples: []
          resourceVersion: '384'
      - null
  - call: scanned create Event
    args:
      - metadata:
          name: diki-26904069-eddf-4909-bc59-a46a90a7eb6c.8de803c643ff
          namespace: default
        involvedObject:
          apiVersion: diki.gardener.cloud/v1alpha1
          kind: ComplianceScan
          name: second-delivery
          uid: 26904069-eddf-4909-bc59-a46a90a7eb6c
        type: Normal
        reason: Delivered
        message: The report has reached late.
        source:
          component: diki-functions
        firstTimestamp: '2027-01-01T03:48:14Z'
        lastTimestamp: '2027-01-01T03:48:14Z'
        count: 1
  - call: host list Pod
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/scan-uid=26904069-eddf-4909-bc59-a46a90a7eb6c
    result: []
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
        resourceVersion: '414'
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
                    name: second-delivery
                    uid: 26904069-eddf-4909-bc59-a46a90a7eb6c
          diki.gardener.cloud/state:
            $json: {}
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: what exporters have just delivered. Deleting it has those reports sent again.'
      binaryData:
        receipts.json.gz: >-
          H4sIAAAAAAAAA42PsWoEIRRF/+XWCsPsrIvWadOkXbZ46jMxzKiMTiAM/nswIZAy5WnuPed+ojpKMCcSbQyDyi4nLz2v8YP3Twgc0cNgVnpaJqUlex/koictrbtqSYsiPdGNrXLoAu/ZwsBfaJ71jdhdrAo2QCAfzeWNK8z9HFCOBoOVGkNg53qsg59+ftlDwHOjuNYh53IK8fWZyguHP7Iub2WNlBzLkSF3Lnlv8l+u4nukFnL869F7fwhwGr0hpljf2KM/vgCPb+A0JQEAAA==
  - call: host list ConfigMap
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/delivery-of=26904069-eddf-4909-bc59-a46a90a7eb6c
        metadataOnly: true
    result:
      - kind: PartialObjectMetadata
        apiVersion: meta.k8s.io/v1
        metadata:
          name: diki-delivery-26904069-eddf-4909-bc59-a46a90a7eb6c
          namespace: diki-system
          uid: 03ae515f-1876-4a92-82d6-c7df7c26aeff
          resourceVersion: '417'
          creationTimestamp: '2027-01-01T03:48:04Z'
          labels:
            app.kubernetes.io/managed-by: diki-functions
            diki.gardener.cloud/delivery-of: 26904069-eddf-4909-bc59-a46a90a7eb6c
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
                      uid: 26904069-eddf-4909-bc59-a46a90a7eb6c
                samples: []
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
                    state: Delivered
                    isReadable: true
                    attempts: 2
                    outcome:
                      output: late
                      result: Delivered
                      details:
                        configMapRef:
                          name: compliance-scan-report-26904069-eddf-4909-bc59-a46a90a7eb6c
                          namespace: late
                  - output: builtin:configmap
                    state: Delivered
                    isExtra: true
                    attempts: 1
                    outcome:
                      output: builtin:configmap
                      result: Delivered
                      details:
                        configMapRef:
                          name: diki-report-26904069-eddf-4909-bc59-a46a90a7eb6c
                          namespace: kube-system
                lastJob: d3a2297aec3b6fbf
            kubernetes.io/description: 'Internal to diki-functions, and may change in any release: a report, and the outputs that still lack it. Deleting it gives those up.'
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
        resourceVersion: '416'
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
        completionTime: '2027-01-01T03:48:04Z'
        conditions:
          - lastTransitionTime: '2027-01-01T03:48:04Z'
            lastUpdateTime: '2027-01-01T03:48:04Z'
            message: >-
              Output late failed: the namespace late does not exist. Create it, or name another. The report is kept in ConfigMaps (see builtin:configmap in
              status.outputs).
            reason: OutputFailed
            status: 'False'
            type: Completed
          - lastTransitionTime: '2027-01-01T03:48:04Z'
            lastUpdateTime: '2027-01-01T03:48:04Z'
            message: >-
              Output late failed: the namespace late does not exist. Create it, or name another. The report is kept in ConfigMaps (see builtin:configmap in
              status.outputs).
            reason: OutputFailed
            status: 'True'
            type: Failed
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
                name: compliance-scan-report-26904069-eddf-4909-bc59-a46a90a7eb6c
                namespace: late
            outputName: late
            phase: Completed
          - details:
              configMapRef:
                name: diki-report-26904069-eddf-4909-bc59-a46a90a7eb6c
                namespace: kube-system
            optional: true
            outputName: builtin:configmap
            phase: Completed
        phase: Failed
        report:
          bytes: 5653
          sha256: de6de40dada65c8fa3b7a3aa1b22b7726fb2034dd64cc8d40eab10fbb55bc5a2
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
          jobName: diki-run-26904069-eddf-4909-bc59-a46a90a7eb6c
          jobUID: d6e770bc-9bff-469a-a98c-6a219f5bd8a3
          rulesets:
            - id: security-hardened-k8s
              provider: managedk8s
              version: v0.1.0
          startTime: '2027-01-01T03:48:04Z'
        summary:
          accepted: 2
          errored: 0
          failed: 2
          passed: 6
          skipped: 0
          warning: 0
        wakeUps:
          deliver: '2027-01-01T03:48:14Z'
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
        resourceVersion: '414'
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
                    name: second-delivery
                    uid: 26904069-eddf-4909-bc59-a46a90a7eb6c
          diki.gardener.cloud/state:
            $json: {}
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: what exporters have just delivered. Deleting it has those reports sent again.'
      binaryData:
        receipts.json.gz: >-
          H4sIAAAAAAAAA42PsWoEIRRF/+XWCsPsrIvWadOkXbZ46jMxzKiMTiAM/nswIZAy5WnuPed+ojpKMCcSbQyDyi4nLz2v8YP3Twgc0cNgVnpaJqUlex/koictrbtqSYsiPdGNrXLoAu/ZwsBfaJ71jdhdrAo2QCAfzeWNK8z9HFCOBoOVGkNg53qsg59+ftlDwHOjuNYh53IK8fWZyguHP7Iub2WNlBzLkSF3Lnlv8l+u4nukFnL869F7fwhwGr0hpljf2KM/vgCPb+A0JQEAAA==
  - call: host list ConfigMap
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/delivery-of=26904069-eddf-4909-bc59-a46a90a7eb6c
        metadataOnly: true
    result:
      - kind: PartialObjectMetadata
        apiVersion: meta.k8s.io/v1
        metadata:
          name: diki-delivery-26904069-eddf-4909-bc59-a46a90a7eb6c
          namespace: diki-system
          uid: 03ae515f-1876-4a92-82d6-c7df7c26aeff
          resourceVersion: '417'
          creationTimestamp: '2027-01-01T03:48:04Z'
          labels:
            app.kubernetes.io/managed-by: diki-functions
            diki.gardener.cloud/delivery-of: 26904069-eddf-4909-bc59-a46a90a7eb6c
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
                      uid: 26904069-eddf-4909-bc59-a46a90a7eb6c
                samples: []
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
                    state: Delivered
                    isReadable: true
                    attempts: 2
                    outcome:
                      output: late
                      result: Delivered
                      details:
                        configMapRef:
                          name: compliance-scan-report-26904069-eddf-4909-bc59-a46a90a7eb6c
                          namespace: late
                  - output: builtin:configmap
                    state: Delivered
                    isExtra: true
                    attempts: 1
                    outcome:
                      output: builtin:configmap
                      result: Delivered
                      details:
                        configMapRef:
                          name: diki-report-26904069-eddf-4909-bc59-a46a90a7eb6c
                          namespace: kube-system
                lastJob: d3a2297aec3b6fbf
            kubernetes.io/description: 'Internal to diki-functions, and may change in any release: a report, and the outputs that still lack it. Deleting it gives those up.'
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
        uid: 11e002f9-0fc5-4340-b560-e7634d112c85
        resourceVersion: '409'
        generation: 2
        creationTimestamp: '2027-01-01T03:48:14Z'
        labels:
          app.kubernetes.io/managed-by: diki-functions
          diki.gardener.cloud/delivery-of: d3a2297aec3b6fbf
          diki.gardener.cloud/instance: diki
          diki.gardener.cloud/internal: 'true'
        annotations:
          diki.gardener.cloud/reports: 26904069-eddf-4909-bc59-a46a90a7eb6c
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
            batch.kubernetes.io/controller-uid: 11e002f9-0fc5-4340-b560-e7634d112c85
        manualSelector: false
        template:
          metadata:
            labels:
              app.kubernetes.io/managed-by: diki-functions
              batch.kubernetes.io/controller-uid: 11e002f9-0fc5-4340-b560-e7634d112c85
              batch.kubernetes.io/job-name: diki-deliver
              controller-uid: 11e002f9-0fc5-4340-b560-e7634d112c85
              diki.gardener.cloud/delivery-of: d3a2297aec3b6fbf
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
                        name: diki-deliver-d3a2297aec3b6fbf
                        items:
                          - key: backlog.json
                            path: backlog.json
                          - key: host-kubeconfig
                            path: host-kubeconfig
                    - configMap:
                        name: diki-delivery-26904069-eddf-4909-bc59-a46a90a7eb6c
                        items:
                          - key: report.json.gz
                            path: diki-delivery-26904069-eddf-4909-bc59-a46a90a7eb6c/report.json.gz
                          - key: report.json.sigstore.json
                            path: diki-delivery-26904069-eddf-4909-bc59-a46a90a7eb6c/report.json.sigstore.json
                        optional: true
                  defaultMode: 420
              - name: deliveries
                projected:
                  sources:
                    - serviceAccountToken:
                        audience: diki.gardener.cloud/scans/d3a2297aec3b6fbf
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
            lastProbeTime: '2027-01-01T03:48:14Z'
            lastTransitionTime: '2027-01-01T03:48:14Z'
            reason: JobResumed
            message: Job resumed
        startTime: '2027-01-01T03:48:14Z'
        active: 1
        terminating: 0
        uncountedTerminatedPods: {}
        ready: 0
  - call: host delete ConfigMap
    args:
      - name: diki-delivery-26904069-eddf-4909-bc59-a46a90a7eb6c
        namespace: diki-system
        uid: 03ae515f-1876-4a92-82d6-c7df7c26aeff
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
        resourceVersion: '414'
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
                    name: second-delivery
                    uid: 26904069-eddf-4909-bc59-a46a90a7eb6c
          diki.gardener.cloud/state:
            $json: {}
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: what exporters have just delivered. Deleting it has those reports sent again.'
      binaryData:
        receipts.json.gz: >-
          H4sIAAAAAAAAA42PsWoEIRRF/+XWCsPsrIvWadOkXbZ46jMxzKiMTiAM/nswIZAy5WnuPed+ojpKMCcSbQyDyi4nLz2v8YP3Twgc0cNgVnpaJqUlex/koictrbtqSYsiPdGNrXLoAu/ZwsBfaJ71jdhdrAo2QCAfzeWNK8z9HFCOBoOVGkNg53qsg59+ftlDwHOjuNYh53IK8fWZyguHP7Iub2WNlBzLkSF3Lnlv8l+u4nukFnL869F7fwhwGr0hpljf2KM/vgCPb+A0JQEAAA==
  - call: host delete Job
    args:
      - name: diki-deliver
        namespace: diki-system
        uid: 11e002f9-0fc5-4340-b560-e7634d112c85
  - call: host patch ConfigMap
    args:
      - name: diki-receipts
        namespace: diki-system
      - metadata:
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
                      name: receipts
                      uid: '0'
                dueAt: 253370764800000
          resourceVersion: '414'
        binaryData:
          receipts.json.gz: H4sIAAAAAAAAA4uOBQApu0wNAgAAAA==
      - null
response:
  status: 202
  body: ''
  logged:
    - The report has reached late.
