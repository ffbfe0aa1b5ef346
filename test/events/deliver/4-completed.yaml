writes:
  - status owed
  - patch ConfigMap
  - patch ConfigMap
function: deliver
time: '2027-01-01T01:55:33.505Z'
request:
  headers:
    content-type: application/json
    ce-id: 1a316be1-0824-4d32-997e-ff56106bcad5
    ce-time: '2027-01-01T01:55:33.505Z'
    ce-type: cloud.gardener.diki.delivery.changed
    ce-source: /recording
    ce-specversion: '1.0'
    ce-subject: completed
    ce-dikicluster: diki-system/diki
  body:
    $json:
      name: completed
      uid: 0dc10653-e351-458d-bc23-2226ae5507b9
calls:
  - call: host list Pod
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/scan-uid=0dc10653-e351-458d-bc23-2226ae5507b9
    result:
      - metadata:
          name: diki-run-0dc10653-e351-458d-bc23-2226ae5507b9-vdwsk
          generateName: diki-run-0dc10653-e351-458d-bc23-2226ae5507b9-
          namespace: diki-system
          uid: 30c806bc-3c5e-4af4-88d3-006d18b37124
          resourceVersion: '300'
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
          phase: Succeeded
          conditions:
            - type: PodScheduled
              status: 'True'
              lastProbeTime: null
              lastTransitionTime: '2027-01-01T01:55:32Z'
            - type: Ready
              status: 'False'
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
                terminated:
                  exitCode: 0
                  reason: Completed
                  startedAt: '2027-01-01T01:55:33Z'
                  finishedAt: '2027-01-01T01:55:33Z'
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
        uid: c45166c0-0088-40af-9825-f2763f778f79
        resourceVersion: '298'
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
                    name: completed
                    uid: 0dc10653-e351-458d-bc23-2226ae5507b9
          diki.gardener.cloud/state:
            $json: {}
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: what exporters have just delivered. Deleting it has those reports sent again.'
      binaryData:
        receipts.json.gz: >-
          H4sIAAAAAAAAA42Pu24DIRBF/+XWIK13g5NQp3WT1nLBYzYh5qUFLFkr/j3CblKmHM2cO+eedxSjIuSOqAJBwqSQPVWyYGjOQmKy5jAdxcJpEQf+It4s12Ze+DzPR0VCTK/6HZ3hJ2nIZxxDatWkQAXyvI8htwoJ3ZyvLkqT4uq+gspg2Kg0P5Yf5N2NtsdnS1U5X4bX8/ak8ietfzytuzq+UU5b5f8yZA+yZGUGfm2aeLmXSgG99wsDxVF2ddGVb7Lol1+xEZDNHAEAAA==
  - call: host list ConfigMap
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/delivery-of=0dc10653-e351-458d-bc23-2226ae5507b9
        metadataOnly: true
    result:
      - kind: PartialObjectMetadata
        apiVersion: meta.k8s.io/v1
        metadata:
          name: diki-delivery-0dc10653-e351-458d-bc23-2226ae5507b9
          namespace: diki-system
          uid: 83772fcf-73ad-42be-9ac4-d5be8aa99f5b
          resourceVersion: '294'
          creationTimestamp: '2027-01-01T01:55:33Z'
          labels:
            app.kubernetes.io/managed-by: diki-functions
            diki.gardener.cloud/delivery-of: 0dc10653-e351-458d-bc23-2226ae5507b9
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
                      uid: 0dc10653-e351-458d-bc23-2226ae5507b9
                samples: []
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
            kubernetes.io/description: 'Internal to diki-functions, and may change in any release: a report, and the outputs that still lack it. Deleting it gives those up.'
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
        resourceVersion: '299'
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
          sha256: 0597ecd41af9c81acbd9d74038a169411b7e98c0d27ddfed9eb73dba4a3a12c4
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
          jobName: diki-run-0dc10653-e351-458d-bc23-2226ae5507b9
          jobUID: 0867687f-c059-4f2d-b7b6-630cdb35aeb0
          rulesets:
            - id: security-hardened-k8s
              provider: managedk8s
              version: v0.1.0
          startTime: '2027-01-01T01:55:32Z'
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
        uid: c45166c0-0088-40af-9825-f2763f778f79
        resourceVersion: '298'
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
                    name: completed
                    uid: 0dc10653-e351-458d-bc23-2226ae5507b9
          diki.gardener.cloud/state:
            $json: {}
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: what exporters have just delivered. Deleting it has those reports sent again.'
      binaryData:
        receipts.json.gz: >-
          H4sIAAAAAAAAA42Pu24DIRBF/+XWIK13g5NQp3WT1nLBYzYh5qUFLFkr/j3CblKmHM2cO+eedxSjIuSOqAJBwqSQPVWyYGjOQmKy5jAdxcJpEQf+It4s12Ze+DzPR0VCTK/6HZ3hJ2nIZxxDatWkQAXyvI8htwoJ3ZyvLkqT4uq+gspg2Kg0P5Yf5N2NtsdnS1U5X4bX8/ak8ietfzytuzq+UU5b5f8yZA+yZGUGfm2aeLmXSgG99wsDxVF2ddGVb7Lol1+xEZDNHAEAAA==
  - call: host list ConfigMap
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/delivery-of=0dc10653-e351-458d-bc23-2226ae5507b9
        metadataOnly: true
    result:
      - kind: PartialObjectMetadata
        apiVersion: meta.k8s.io/v1
        metadata:
          name: diki-delivery-0dc10653-e351-458d-bc23-2226ae5507b9
          namespace: diki-system
          uid: 83772fcf-73ad-42be-9ac4-d5be8aa99f5b
          resourceVersion: '294'
          creationTimestamp: '2027-01-01T01:55:33Z'
          labels:
            app.kubernetes.io/managed-by: diki-functions
            diki.gardener.cloud/delivery-of: 0dc10653-e351-458d-bc23-2226ae5507b9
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
                      uid: 0dc10653-e351-458d-bc23-2226ae5507b9
                samples: []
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
            kubernetes.io/description: 'Internal to diki-functions, and may change in any release: a report, and the outputs that still lack it. Deleting it gives those up.'
  - call: scanned patch ComplianceScan
    args:
      - name: completed
      - metadata:
          resourceVersion: '299'
        status:
          owed: null
          outputs:
            - outputName: builtin:configmap
              phase: Completed
              details:
                configMapRef:
                  name: diki-report-0dc10653-e351-458d-bc23-2226ae5507b9
                  namespace: kube-system
      - status
  - call: host patch ConfigMap
    args:
      - name: diki-delivery-0dc10653-e351-458d-bc23-2226ae5507b9
        namespace: diki-system
      - metadata:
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
                    state: Delivered
                    attempts: 1
                    outcome:
                      output: builtin:configmap
                      result: Delivered
                      details:
                        configMapRef:
                          name: diki-report-0dc10653-e351-458d-bc23-2226ae5507b9
                          namespace: kube-system
                lastJob: scan
            diki.gardener.cloud/signals:
              $json:
                events:
                  - type: cloud.gardener.diki.run.changed
                    subject:
                      name: completed
                      uid: 0dc10653-e351-458d-bc23-2226ae5507b9
                samples: []
          resourceVersion: '294'
      - null
  - call: host list Pod
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/scan-uid=0dc10653-e351-458d-bc23-2226ae5507b9
    result:
      - metadata:
          name: diki-run-0dc10653-e351-458d-bc23-2226ae5507b9-vdwsk
          generateName: diki-run-0dc10653-e351-458d-bc23-2226ae5507b9-
          namespace: diki-system
          uid: 30c806bc-3c5e-4af4-88d3-006d18b37124
          resourceVersion: '300'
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
          phase: Succeeded
          conditions:
            - type: PodScheduled
              status: 'True'
              lastProbeTime: null
              lastTransitionTime: '2027-01-01T01:55:32Z'
            - type: Ready
              status: 'False'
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
                terminated:
                  exitCode: 0
                  reason: Completed
                  startedAt: '2027-01-01T01:55:33Z'
                  finishedAt: '2027-01-01T01:55:33Z'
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
        uid: c45166c0-0088-40af-9825-f2763f778f79
        resourceVersion: '298'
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
                    name: completed
                    uid: 0dc10653-e351-458d-bc23-2226ae5507b9
          diki.gardener.cloud/state:
            $json: {}
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: what exporters have just delivered. Deleting it has those reports sent again.'
      binaryData:
        receipts.json.gz: >-
          H4sIAAAAAAAAA42Pu24DIRBF/+XWIK13g5NQp3WT1nLBYzYh5qUFLFkr/j3CblKmHM2cO+eedxSjIuSOqAJBwqSQPVWyYGjOQmKy5jAdxcJpEQf+It4s12Ze+DzPR0VCTK/6HZ3hJ2nIZxxDatWkQAXyvI8htwoJ3ZyvLkqT4uq+gspg2Kg0P5Yf5N2NtsdnS1U5X4bX8/ak8ietfzytuzq+UU5b5f8yZA+yZGUGfm2aeLmXSgG99wsDxVF2ddGVb7Lol1+xEZDNHAEAAA==
  - call: host list ConfigMap
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/delivery-of=0dc10653-e351-458d-bc23-2226ae5507b9
        metadataOnly: true
    result:
      - kind: PartialObjectMetadata
        apiVersion: meta.k8s.io/v1
        metadata:
          name: diki-delivery-0dc10653-e351-458d-bc23-2226ae5507b9
          namespace: diki-system
          uid: 83772fcf-73ad-42be-9ac4-d5be8aa99f5b
          resourceVersion: '303'
          creationTimestamp: '2027-01-01T01:55:33Z'
          labels:
            app.kubernetes.io/managed-by: diki-functions
            diki.gardener.cloud/delivery-of: 0dc10653-e351-458d-bc23-2226ae5507b9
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
                      uid: 0dc10653-e351-458d-bc23-2226ae5507b9
                samples: []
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
                    state: Delivered
                    attempts: 1
                    outcome:
                      output: builtin:configmap
                      result: Delivered
                      details:
                        configMapRef:
                          name: diki-report-0dc10653-e351-458d-bc23-2226ae5507b9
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
          diki.gardener.cloud/ran-as: 0dc10653-e351-458d-bc23-2226ae5507b9
        creationTimestamp: '2027-01-01T01:55:32Z'
        generation: 1
        name: completed
        resourceVersion: '302'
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
                name: diki-report-0dc10653-e351-458d-bc23-2226ae5507b9
                namespace: kube-system
            outputName: builtin:configmap
            phase: Completed
        phase: Running
        report:
          bytes: 5647
          sha256: 0597ecd41af9c81acbd9d74038a169411b7e98c0d27ddfed9eb73dba4a3a12c4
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
          jobName: diki-run-0dc10653-e351-458d-bc23-2226ae5507b9
          jobUID: 0867687f-c059-4f2d-b7b6-630cdb35aeb0
          rulesets:
            - id: security-hardened-k8s
              provider: managedk8s
              version: v0.1.0
          startTime: '2027-01-01T01:55:32Z'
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
        uid: c45166c0-0088-40af-9825-f2763f778f79
        resourceVersion: '298'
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
                    name: completed
                    uid: 0dc10653-e351-458d-bc23-2226ae5507b9
          diki.gardener.cloud/state:
            $json: {}
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: what exporters have just delivered. Deleting it has those reports sent again.'
      binaryData:
        receipts.json.gz: >-
          H4sIAAAAAAAAA42Pu24DIRBF/+XWIK13g5NQp3WT1nLBYzYh5qUFLFkr/j3CblKmHM2cO+eedxSjIuSOqAJBwqSQPVWyYGjOQmKy5jAdxcJpEQf+It4s12Ze+DzPR0VCTK/6HZ3hJ2nIZxxDatWkQAXyvI8htwoJ3ZyvLkqT4uq+gspg2Kg0P5Yf5N2NtsdnS1U5X4bX8/ak8ietfzytuzq+UU5b5f8yZA+yZGUGfm2aeLmXSgG99wsDxVF2ddGVb7Lol1+xEZDNHAEAAA==
  - call: host list ConfigMap
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/delivery-of=0dc10653-e351-458d-bc23-2226ae5507b9
        metadataOnly: true
    result:
      - kind: PartialObjectMetadata
        apiVersion: meta.k8s.io/v1
        metadata:
          name: diki-delivery-0dc10653-e351-458d-bc23-2226ae5507b9
          namespace: diki-system
          uid: 83772fcf-73ad-42be-9ac4-d5be8aa99f5b
          resourceVersion: '303'
          creationTimestamp: '2027-01-01T01:55:33Z'
          labels:
            app.kubernetes.io/managed-by: diki-functions
            diki.gardener.cloud/delivery-of: 0dc10653-e351-458d-bc23-2226ae5507b9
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
                      uid: 0dc10653-e351-458d-bc23-2226ae5507b9
                samples: []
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
                    state: Delivered
                    attempts: 1
                    outcome:
                      output: builtin:configmap
                      result: Delivered
                      details:
                        configMapRef:
                          name: diki-report-0dc10653-e351-458d-bc23-2226ae5507b9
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
          resourceVersion: '298'
        binaryData:
          receipts.json.gz: H4sIAAAAAAAAA4uOBQApu0wNAgAAAA==
      - null
response:
  status: 202
  body: ''
  logged: []
