writes:
  - status wakeUps
function: status
time: '2027-01-01T03:48:15.214Z'
request:
  headers:
    content-type: application/json
    ce-id: 34c59a64-e2e6-45fc-b84f-9d3721825cf0
    ce-time: '2027-01-01T03:48:15.140Z'
    ce-type: cloud.gardener.diki.run.changed
    ce-source: /recording
    ce-specversion: '1.0'
    ce-subject: second-delivery
    ce-dikicluster: diki-system/diki
  body:
    $json:
      name: second-delivery
      uid: 26904069-eddf-4909-bc59-a46a90a7eb6c
calls:
  - call: host get Job
    args:
      - name: diki-run-26904069-eddf-4909-bc59-a46a90a7eb6c
        namespace: diki-system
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
        resourceVersion: '421'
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
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/delivery-of=26904069-eddf-4909-bc59-a46a90a7eb6c
        metadataOnly: true
    result: []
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
  - call: host get Job
    args:
      - name: diki-run-26904069-eddf-4909-bc59-a46a90a7eb6c
        namespace: diki-system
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
  - call: scanned patch ComplianceScan
    args:
      - name: second-delivery
      - metadata:
          resourceVersion: '416'
        status:
          wakeUps:
            deliver: null
      - status
response:
  status: 202
  body: ''
  logged: []
