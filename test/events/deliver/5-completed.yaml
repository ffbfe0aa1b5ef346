writes:
  - delete ConfigMap
function: deliver
time: '2026-12-31T23:23:00.896Z'
request:
  headers:
    content-type: application/json
    ce-id: bd9e8be4-71b4-40aa-961c-d961e6dd3503
    ce-time: '2026-12-31T23:23:00.896Z'
    ce-type: cloud.gardener.diki.run.changed
    ce-source: /recording
    ce-specversion: '1.0'
    ce-subject: completed
    ce-dikicluster: diki-system/diki
  body:
    $json:
      name: completed
      uid: 85f2d4b7-ac77-424e-aa99-b9c0f61de883
calls:
  - call: host list Pod
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/scan-uid=85f2d4b7-ac77-424e-aa99-b9c0f61de883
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
  - call: host list ConfigMap
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/delivery-of=85f2d4b7-ac77-424e-aa99-b9c0f61de883
        metadataOnly: true
    result:
      - kind: PartialObjectMetadata
        apiVersion: meta.k8s.io/v1
        metadata:
          name: diki-delivery-85f2d4b7-ac77-424e-aa99-b9c0f61de883
          namespace: diki-system
          uid: f80a4733-3f11-434c-8352-ff03f15f705f
          resourceVersion: '311'
          creationTimestamp: '2026-12-31T23:22:56Z'
          labels:
            app.kubernetes.io/managed-by: diki-functions
            diki.gardener.cloud/delivery-of: 85f2d4b7-ac77-424e-aa99-b9c0f61de883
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
                      uid: 85f2d4b7-ac77-424e-aa99-b9c0f61de883
                samples: []
            diki.gardener.cloud/state:
              $json:
                scan:
                  name: completed
                  uid: 85f2d4b7-ac77-424e-aa99-b9c0f61de883
                sha256: 9b5273e50b642bad5a7c781f444693c3038562cc6b63ded80b4b5e6d374edc67
                parts: 1
                since: 1798759374855
                rows:
                  - output: builtin:configmap
                    state: Delivered
                    attempts: 1
                    outcome:
                      output: builtin:configmap
                      result: Delivered
                      details:
                        configMapRef:
                          name: diki-report-85f2d4b7-ac77-424e-aa99-b9c0f61de883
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
          diki.gardener.cloud/ran-as: 85f2d4b7-ac77-424e-aa99-b9c0f61de883
        creationTimestamp: '2026-12-31T23:22:48Z'
        generation: 1
        name: completed
        resourceVersion: '320'
        uid: 85f2d4b7-ac77-424e-aa99-b9c0f61de883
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
        completionTime: '2026-12-31T23:22:59Z'
        conditions:
          - lastTransitionTime: '2026-12-31T23:22:59Z'
            lastUpdateTime: '2026-12-31T23:22:59Z'
            message: 'The scan completed. Rules: 5 passed, 2 failed, 0 errored, 0 with warnings, 2 accepted, 0 skipped.'
            reason: ComplianceScanCompleted
            status: 'True'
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
          - details:
              configMapRef:
                name: diki-report-85f2d4b7-ac77-424e-aa99-b9c0f61de883
                namespace: kube-system
            outputName: builtin:configmap
            phase: Completed
        phase: Completed
        report:
          bytes: 4720
          sha256: 9b5273e50b642bad5a7c781f444693c3038562cc6b63ded80b4b5e6d374edc67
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
          jobName: diki-run-85f2d4b7-ac77-424e-aa99-b9c0f61de883
          jobUID: 64f25f9f-7614-4d6f-8009-2da629fe11fd
          rulesets:
            - id: security-hardened-k8s
              provider: managedk8s
              version: v0.1.0
          startTime: '2026-12-31T23:22:48Z'
        summary:
          accepted: 2
          errored: 0
          failed: 2
          passed: 6
          skipped: 0
          warning: 0
        wakeUps:
          publish: '1970-01-01T00:00:00Z'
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
  - call: host list ConfigMap
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/delivery-of=85f2d4b7-ac77-424e-aa99-b9c0f61de883
        metadataOnly: true
    result:
      - kind: PartialObjectMetadata
        apiVersion: meta.k8s.io/v1
        metadata:
          name: diki-delivery-85f2d4b7-ac77-424e-aa99-b9c0f61de883
          namespace: diki-system
          uid: f80a4733-3f11-434c-8352-ff03f15f705f
          resourceVersion: '311'
          creationTimestamp: '2026-12-31T23:22:56Z'
          labels:
            app.kubernetes.io/managed-by: diki-functions
            diki.gardener.cloud/delivery-of: 85f2d4b7-ac77-424e-aa99-b9c0f61de883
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
                      uid: 85f2d4b7-ac77-424e-aa99-b9c0f61de883
                samples: []
            diki.gardener.cloud/state:
              $json:
                scan:
                  name: completed
                  uid: 85f2d4b7-ac77-424e-aa99-b9c0f61de883
                sha256: 9b5273e50b642bad5a7c781f444693c3038562cc6b63ded80b4b5e6d374edc67
                parts: 1
                since: 1798759374855
                rows:
                  - output: builtin:configmap
                    state: Delivered
                    attempts: 1
                    outcome:
                      output: builtin:configmap
                      result: Delivered
                      details:
                        configMapRef:
                          name: diki-report-85f2d4b7-ac77-424e-aa99-b9c0f61de883
                          namespace: kube-system
                lastJob: scan
            kubernetes.io/description: 'Internal to diki-functions, and may change in any release: a report, and the outputs that still lack it. Deleting it gives those up.'
  - call: host delete ConfigMap
    args:
      - name: diki-delivery-85f2d4b7-ac77-424e-aa99-b9c0f61de883
        namespace: diki-system
        uid: f80a4733-3f11-434c-8352-ff03f15f705f
response:
  status: 202
  body: ''
  logged: []
