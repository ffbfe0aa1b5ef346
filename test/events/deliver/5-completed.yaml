writes:
  - delete ConfigMap
function: deliver
time: '2027-01-01T01:55:33.739Z'
request:
  headers:
    content-type: application/json
    ce-id: f547b8dd-8e4b-4a45-bc82-3065398aa71c
    ce-time: '2027-01-01T01:55:33.739Z'
    ce-type: cloud.gardener.diki.run.changed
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
        uid: c45166c0-0088-40af-9825-f2763f778f79
        resourceVersion: '304'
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
        resourceVersion: '311'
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
        completionTime: '2027-01-01T01:55:33Z'
        conditions:
          - lastTransitionTime: '2027-01-01T01:55:33Z'
            lastUpdateTime: '2027-01-01T01:55:33Z'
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
                name: diki-report-0dc10653-e351-458d-bc23-2226ae5507b9
                namespace: kube-system
            outputName: builtin:configmap
            phase: Completed
        phase: Completed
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
        uid: c45166c0-0088-40af-9825-f2763f778f79
        resourceVersion: '304'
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
  - call: host delete ConfigMap
    args:
      - name: diki-delivery-0dc10653-e351-458d-bc23-2226ae5507b9
        namespace: diki-system
        uid: 83772fcf-73ad-42be-9ac4-d5be8aa99f5b
response:
  status: 202
  body: ''
  logged: []
