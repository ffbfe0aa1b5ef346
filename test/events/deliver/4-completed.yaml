writes:
  - status owed
  - patch ConfigMap
  - patch ConfigMap
function: deliver
time: '2027-01-01T03:48:03.544Z'
request:
  headers:
    content-type: application/json
    ce-id: 02405b23-ecd7-470c-be5e-289386ad57aa
    ce-time: '2027-01-01T03:48:03.544Z'
    ce-type: cloud.gardener.diki.delivery.changed
    ce-source: /recording
    ce-specversion: '1.0'
    ce-subject: completed
    ce-dikicluster: diki-system/diki
  body:
    $json:
      name: completed
      uid: d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
calls:
  - call: host list Pod
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/scan-uid=d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
    result:
      - metadata:
          name: diki-run-d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3-88csn
          generateName: diki-run-d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3-
          namespace: diki-system
          uid: 32b5bff1-1e27-4f8b-adc4-46e2b318c959
          resourceVersion: '301'
          generation: 1
          creationTimestamp: '2027-01-01T03:48:03Z'
          labels:
            app.kubernetes.io/managed-by: diki-functions
            batch.kubernetes.io/controller-uid: d6d34953-b342-4945-8bb6-dbb076eb620f
            batch.kubernetes.io/job-name: diki-run-d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
            controller-uid: d6d34953-b342-4945-8bb6-dbb076eb620f
            diki.gardener.cloud/instance: diki
            diki.gardener.cloud/internal: 'true'
            diki.gardener.cloud/scan-uid: d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
            job-name: diki-run-d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
          annotations:
            cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
            diki.gardener.cloud/scan-name: completed
            kubernetes.io/description: 'Internal to diki-functions, and may change in any release: part of one scan''s run, and deleted when that ends.'
          ownerReferences:
            - apiVersion: batch/v1
              kind: Job
              name: diki-run-d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
              uid: d6d34953-b342-4945-8bb6-dbb076eb620f
              controller: true
              blockOwnerDeletion: true
          finalizers:
            - batch.kubernetes.io/job-tracking
        spec:
          volumes:
            - name: config
              configMap:
                name: diki-run-d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
                defaultMode: 420
            - name: output
              emptyDir: {}
            - name: deliveries
              projected:
                sources:
                  - serviceAccountToken:
                      audience: diki.gardener.cloud/scans/d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
                      expirationSeconds: 3600
                      path: token
                defaultMode: 420
            - name: kube-api-access-9qdhq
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
                - name: kube-api-access-9qdhq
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
                - name: kube-api-access-9qdhq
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
              lastTransitionTime: '2027-01-01T03:48:03Z'
            - type: Ready
              status: 'False'
              lastProbeTime: null
              lastTransitionTime: '2027-01-01T03:48:03Z'
          podIP: 127.110.45.91
          podIPs:
            - ip: 127.110.45.91
          startTime: '2027-01-01T03:48:03Z'
          initContainerStatuses:
            - name: diki-scan
              state:
                terminated:
                  exitCode: 0
                  reason: Completed
                  startedAt: '2027-01-01T03:48:03Z'
                  finishedAt: '2027-01-01T03:48:03Z'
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
                  startedAt: '2027-01-01T03:48:03Z'
                  finishedAt: '2027-01-01T03:48:03Z'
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
        resourceVersion: '299'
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
                    name: completed
                    uid: d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
          diki.gardener.cloud/state:
            $json: {}
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: what exporters have just delivered. Deleting it has those reports sent again.'
      binaryData:
        receipts.json.gz: >-
          H4sIAAAAAAAAA42Pu27DMAxF/+XOEuDWaRFr7tola5BBD7ploxcsqUBg6N8DJUvHjgR5Ls897yhWR6gdUQeCgk0he6rkINDYQcHN5mCsmeTbTJM8GP0ql8VN8jjb9fj+QmYxM7rATzJQzziB1KpNgQrUeR9DbhUKprGvHJVNceWvoDMENirNj+UHef6l7fHZUdXsy/B63n7qfKL1j6fjK8uNctqq/JeheJAlazvwazMky61UCui9XwQojrIrRy7f5NAvd/XMDbUcAQAA
  - call: host list ConfigMap
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/delivery-of=d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
        metadataOnly: true
    result:
      - kind: PartialObjectMetadata
        apiVersion: meta.k8s.io/v1
        metadata:
          name: diki-delivery-d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
          namespace: diki-system
          uid: 1ce115cf-bd67-441c-945d-564f2e9f5c6b
          resourceVersion: '295'
          creationTimestamp: '2027-01-01T03:48:03Z'
          labels:
            app.kubernetes.io/managed-by: diki-functions
            diki.gardener.cloud/delivery-of: d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
            diki.gardener.cloud/instance: diki
            diki.gardener.cloud/internal: 'true'
          annotations:
            diki.gardener.cloud/scan-name: completed
            diki.gardener.cloud/signals:
              $json:
                events:
                  - type: cloud.gardener.diki.run.changed
                    subject:
                      name: completed
                      uid: d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
                samples: []
            diki.gardener.cloud/state:
              $json:
                scan:
                  name: completed
                  uid: d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
                sha256: e7fc6cd0b239441570d80db192e1740dd35811bd370b6fbb9fd4475e25a21d1d
                parts: 1
                since: 1798775283383
                rows:
                  - output: builtin:configmap
                    state: Pending
                    attempts: 0
            kubernetes.io/description: 'Internal to diki-functions, and may change in any release: a report, and the outputs that still lack it. Deleting it gives those up.'
  - call: scanned get ComplianceScan
    args:
      - name: completed
    result:
      apiVersion: diki.gardener.cloud/v1alpha1
      kind: ComplianceScan
      metadata:
        annotations:
          diki.gardener.cloud/ran-as: d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
        creationTimestamp: '2027-01-01T03:48:02Z'
        generation: 1
        name: completed
        resourceVersion: '300'
        uid: d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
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
          - lastTransitionTime: '2027-01-01T03:48:03Z'
            lastUpdateTime: '2027-01-01T03:48:03Z'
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
        outputs: []
        phase: Running
        report:
          bytes: 5647
          sha256: e7fc6cd0b239441570d80db192e1740dd35811bd370b6fbb9fd4475e25a21d1d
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
          jobName: diki-run-d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
          jobUID: d6d34953-b342-4945-8bb6-dbb076eb620f
          rulesets:
            - id: security-hardened-k8s
              provider: managedk8s
              version: v0.1.0
          startTime: '2027-01-01T03:48:02Z'
        summary:
          accepted: 2
          errored: 0
          failed: 2
          passed: 6
          skipped: 0
          warning: 0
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
        resourceVersion: '299'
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
                    name: completed
                    uid: d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
          diki.gardener.cloud/state:
            $json: {}
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: what exporters have just delivered. Deleting it has those reports sent again.'
      binaryData:
        receipts.json.gz: >-
          H4sIAAAAAAAAA42Pu27DMAxF/+XOEuDWaRFr7tola5BBD7ploxcsqUBg6N8DJUvHjgR5Ls897yhWR6gdUQeCgk0he6rkINDYQcHN5mCsmeTbTJM8GP0ql8VN8jjb9fj+QmYxM7rATzJQzziB1KpNgQrUeR9DbhUKprGvHJVNceWvoDMENirNj+UHef6l7fHZUdXsy/B63n7qfKL1j6fjK8uNctqq/JeheJAlazvwazMky61UCui9XwQojrIrRy7f5NAvd/XMDbUcAQAA
  - call: host list ConfigMap
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/delivery-of=d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
        metadataOnly: true
    result:
      - kind: PartialObjectMetadata
        apiVersion: meta.k8s.io/v1
        metadata:
          name: diki-delivery-d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
          namespace: diki-system
          uid: 1ce115cf-bd67-441c-945d-564f2e9f5c6b
          resourceVersion: '295'
          creationTimestamp: '2027-01-01T03:48:03Z'
          labels:
            app.kubernetes.io/managed-by: diki-functions
            diki.gardener.cloud/delivery-of: d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
            diki.gardener.cloud/instance: diki
            diki.gardener.cloud/internal: 'true'
          annotations:
            diki.gardener.cloud/scan-name: completed
            diki.gardener.cloud/signals:
              $json:
                events:
                  - type: cloud.gardener.diki.run.changed
                    subject:
                      name: completed
                      uid: d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
                samples: []
            diki.gardener.cloud/state:
              $json:
                scan:
                  name: completed
                  uid: d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
                sha256: e7fc6cd0b239441570d80db192e1740dd35811bd370b6fbb9fd4475e25a21d1d
                parts: 1
                since: 1798775283383
                rows:
                  - output: builtin:configmap
                    state: Pending
                    attempts: 0
            kubernetes.io/description: 'Internal to diki-functions, and may change in any release: a report, and the outputs that still lack it. Deleting it gives those up.'
  - call: scanned patch ComplianceScan
    args:
      - name: completed
      - metadata:
          resourceVersion: '300'
        status:
          owed: null
          outputs:
            - outputName: builtin:configmap
              phase: Completed
              details:
                configMapRef:
                  name: diki-report-d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
                  namespace: kube-system
      - status
  - call: host patch ConfigMap
    args:
      - name: diki-delivery-d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
        namespace: diki-system
      - metadata:
          labels:
            app.kubernetes.io/managed-by: diki-functions
            diki.gardener.cloud/internal: 'true'
            diki.gardener.cloud/instance: diki
            diki.gardener.cloud/delivery-of: d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
          annotations:
            kubernetes.io/description: 'Internal to diki-functions, and may change in any release: a report, and the outputs that still lack it. Deleting it gives those up.'
            diki.gardener.cloud/scan-name: completed
            diki.gardener.cloud/state:
              $json:
                scan:
                  name: completed
                  uid: d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
                sha256: e7fc6cd0b239441570d80db192e1740dd35811bd370b6fbb9fd4475e25a21d1d
                parts: 1
                since: 1798775283383
                rows:
                  - output: builtin:configmap
                    state: Delivered
                    attempts: 1
                    outcome:
                      output: builtin:configmap
                      result: Delivered
                      details:
                        configMapRef:
                          name: diki-report-d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
                          namespace: kube-system
                lastJob: scan
            diki.gardener.cloud/signals:
              $json:
                events:
                  - type: cloud.gardener.diki.run.changed
                    subject:
                      name: completed
                      uid: d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
                samples: []
          resourceVersion: '295'
      - null
  - call: host list Pod
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/scan-uid=d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
    result:
      - metadata:
          name: diki-run-d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3-88csn
          generateName: diki-run-d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3-
          namespace: diki-system
          uid: 32b5bff1-1e27-4f8b-adc4-46e2b318c959
          resourceVersion: '301'
          generation: 1
          creationTimestamp: '2027-01-01T03:48:03Z'
          labels:
            app.kubernetes.io/managed-by: diki-functions
            batch.kubernetes.io/controller-uid: d6d34953-b342-4945-8bb6-dbb076eb620f
            batch.kubernetes.io/job-name: diki-run-d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
            controller-uid: d6d34953-b342-4945-8bb6-dbb076eb620f
            diki.gardener.cloud/instance: diki
            diki.gardener.cloud/internal: 'true'
            diki.gardener.cloud/scan-uid: d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
            job-name: diki-run-d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
          annotations:
            cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
            diki.gardener.cloud/scan-name: completed
            kubernetes.io/description: 'Internal to diki-functions, and may change in any release: part of one scan''s run, and deleted when that ends.'
          ownerReferences:
            - apiVersion: batch/v1
              kind: Job
              name: diki-run-d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
              uid: d6d34953-b342-4945-8bb6-dbb076eb620f
              controller: true
              blockOwnerDeletion: true
          finalizers:
            - batch.kubernetes.io/job-tracking
        spec:
          volumes:
            - name: config
              configMap:
                name: diki-run-d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
                defaultMode: 420
            - name: output
              emptyDir: {}
            - name: deliveries
              projected:
                sources:
                  - serviceAccountToken:
                      audience: diki.gardener.cloud/scans/d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
                      expirationSeconds: 3600
                      path: token
                defaultMode: 420
            - name: kube-api-access-9qdhq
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
                - name: kube-api-access-9qdhq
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
                - name: kube-api-access-9qdhq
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
              lastTransitionTime: '2027-01-01T03:48:03Z'
            - type: Ready
              status: 'False'
              lastProbeTime: null
              lastTransitionTime: '2027-01-01T03:48:03Z'
          podIP: 127.110.45.91
          podIPs:
            - ip: 127.110.45.91
          startTime: '2027-01-01T03:48:03Z'
          initContainerStatuses:
            - name: diki-scan
              state:
                terminated:
                  exitCode: 0
                  reason: Completed
                  startedAt: '2027-01-01T03:48:03Z'
                  finishedAt: '2027-01-01T03:48:03Z'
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
                  startedAt: '2027-01-01T03:48:03Z'
                  finishedAt: '2027-01-01T03:48:03Z'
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
        resourceVersion: '299'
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
                    name: completed
                    uid: d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
          diki.gardener.cloud/state:
            $json: {}
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: what exporters have just delivered. Deleting it has those reports sent again.'
      binaryData:
        receipts.json.gz: >-
          H4sIAAAAAAAAA42Pu27DMAxF/+XOEuDWaRFr7tola5BBD7ploxcsqUBg6N8DJUvHjgR5Ls897yhWR6gdUQeCgk0he6rkINDYQcHN5mCsmeTbTJM8GP0ql8VN8jjb9fj+QmYxM7rATzJQzziB1KpNgQrUeR9DbhUKprGvHJVNceWvoDMENirNj+UHef6l7fHZUdXsy/B63n7qfKL1j6fjK8uNctqq/JeheJAlazvwazMky61UCui9XwQojrIrRy7f5NAvd/XMDbUcAQAA
  - call: host list ConfigMap
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/delivery-of=d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
        metadataOnly: true
    result:
      - kind: PartialObjectMetadata
        apiVersion: meta.k8s.io/v1
        metadata:
          name: diki-delivery-d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
          namespace: diki-system
          uid: 1ce115cf-bd67-441c-945d-564f2e9f5c6b
          resourceVersion: '304'
          creationTimestamp: '2027-01-01T03:48:03Z'
          labels:
            app.kubernetes.io/managed-by: diki-functions
            diki.gardener.cloud/delivery-of: d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
            diki.gardener.cloud/instance: diki
            diki.gardener.cloud/internal: 'true'
          annotations:
            diki.gardener.cloud/scan-name: completed
            diki.gardener.cloud/signals:
              $json:
                events:
                  - type: cloud.gardener.diki.run.changed
                    subject:
                      name: completed
                      uid: d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
                samples: []
            diki.gardener.cloud/state:
              $json:
                scan:
                  name: completed
                  uid: d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
                sha256: e7fc6cd0b239441570d80db192e1740dd35811bd370b6fbb9fd4475e25a21d1d
                parts: 1
                since: 1798775283383
                rows:
                  - output: builtin:configmap
                    state: Delivered
                    attempts: 1
                    outcome:
                      output: builtin:configmap
                      result: Delivered
                      details:
                        configMapRef:
                          name: diki-report-d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
                          namespace: kube-system
                lastJob: scan
            kubernetes.io/description: 'Internal to diki-functions, and may change in any release: a report, and the outputs that still lack it. Deleting it gives those up.'
  - call: scanned get ComplianceScan
    args:
      - name: completed
    result:
      apiVersion: diki.gardener.cloud/v1alpha1
      kind: ComplianceScan
      metadata:
        annotations:
          diki.gardener.cloud/ran-as: d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
        creationTimestamp: '2027-01-01T03:48:02Z'
        generation: 1
        name: completed
        resourceVersion: '303'
        uid: d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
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
          - lastTransitionTime: '2027-01-01T03:48:03Z'
            lastUpdateTime: '2027-01-01T03:48:03Z'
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
          - details:
              configMapRef:
                name: diki-report-d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
                namespace: kube-system
            outputName: builtin:configmap
            phase: Completed
        phase: Running
        report:
          bytes: 5647
          sha256: e7fc6cd0b239441570d80db192e1740dd35811bd370b6fbb9fd4475e25a21d1d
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
          jobName: diki-run-d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
          jobUID: d6d34953-b342-4945-8bb6-dbb076eb620f
          rulesets:
            - id: security-hardened-k8s
              provider: managedk8s
              version: v0.1.0
          startTime: '2027-01-01T03:48:02Z'
        summary:
          accepted: 2
          errored: 0
          failed: 2
          passed: 6
          skipped: 0
          warning: 0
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
        resourceVersion: '299'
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
                    name: completed
                    uid: d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
          diki.gardener.cloud/state:
            $json: {}
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: what exporters have just delivered. Deleting it has those reports sent again.'
      binaryData:
        receipts.json.gz: >-
          H4sIAAAAAAAAA42Pu27DMAxF/+XOEuDWaRFr7tola5BBD7ploxcsqUBg6N8DJUvHjgR5Ls897yhWR6gdUQeCgk0he6rkINDYQcHN5mCsmeTbTJM8GP0ql8VN8jjb9fj+QmYxM7rATzJQzziB1KpNgQrUeR9DbhUKprGvHJVNceWvoDMENirNj+UHef6l7fHZUdXsy/B63n7qfKL1j6fjK8uNctqq/JeheJAlazvwazMky61UCui9XwQojrIrRy7f5NAvd/XMDbUcAQAA
  - call: host list ConfigMap
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/delivery-of=d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
        metadataOnly: true
    result:
      - kind: PartialObjectMetadata
        apiVersion: meta.k8s.io/v1
        metadata:
          name: diki-delivery-d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
          namespace: diki-system
          uid: 1ce115cf-bd67-441c-945d-564f2e9f5c6b
          resourceVersion: '304'
          creationTimestamp: '2027-01-01T03:48:03Z'
          labels:
            app.kubernetes.io/managed-by: diki-functions
            diki.gardener.cloud/delivery-of: d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
            diki.gardener.cloud/instance: diki
            diki.gardener.cloud/internal: 'true'
          annotations:
            diki.gardener.cloud/scan-name: completed
            diki.gardener.cloud/signals:
              $json:
                events:
                  - type: cloud.gardener.diki.run.changed
                    subject:
                      name: completed
                      uid: d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
                samples: []
            diki.gardener.cloud/state:
              $json:
                scan:
                  name: completed
                  uid: d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
                sha256: e7fc6cd0b239441570d80db192e1740dd35811bd370b6fbb9fd4475e25a21d1d
                parts: 1
                since: 1798775283383
                rows:
                  - output: builtin:configmap
                    state: Delivered
                    attempts: 1
                    outcome:
                      output: builtin:configmap
                      result: Delivered
                      details:
                        configMapRef:
                          name: diki-report-d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
                          namespace: kube-system
                lastJob: scan
            kubernetes.io/description: 'Internal to diki-functions, and may change in any release: a report, and the outputs that still lack it. Deleting it gives those up.'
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
          resourceVersion: '299'
        binaryData:
          receipts.json.gz: H4sIAAAAAAAAA4uOBQApu0wNAgAAAA==
      - null
response:
  status: 202
  body: ''
  logged: []
