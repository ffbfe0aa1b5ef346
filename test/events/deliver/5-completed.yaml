writes:
  - delete ConfigMap
function: deliver
time: '2027-01-01T03:48:03.642Z'
request:
  headers:
    content-type: application/json
    ce-id: e724abcd-816f-46a6-9067-f5771e5b7169
    ce-time: '2027-01-01T03:48:03.641Z'
    ce-type: cloud.gardener.diki.run.changed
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
        resourceVersion: '305'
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
        resourceVersion: '311'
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
        completionTime: '2027-01-01T03:48:03Z'
        conditions:
          - lastTransitionTime: '2027-01-01T03:48:03Z'
            lastUpdateTime: '2027-01-01T03:48:03Z'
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
                name: diki-report-d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
                namespace: kube-system
            outputName: builtin:configmap
            phase: Completed
        phase: Completed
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
        uid: 37eb7592-8a0b-4159-b197-8c88cf9e493e
        resourceVersion: '305'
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
  - call: host delete ConfigMap
    args:
      - name: diki-delivery-d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
        namespace: diki-system
        uid: 1ce115cf-bd67-441c-945d-564f2e9f5c6b
response:
  status: 202
  body: ''
  logged: []
