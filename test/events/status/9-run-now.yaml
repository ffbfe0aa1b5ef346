writes:
  - status wakeUps
function: status
time: '2026-12-31T23:23:36.038Z'
request:
  headers:
    content-type: application/json
    ce-id: 450759b9-2b08-42f8-8eb4-e42f2ebaac32
    ce-time: '2026-12-31T23:23:35.342Z'
    ce-type: cloud.gardener.diki.run.changed
    ce-source: /recording
    ce-specversion: '1.0'
    ce-subject: second-delivery
    ce-dikicluster: diki-system/diki
  body:
    $json:
      name: second-delivery
      uid: d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
calls:
  - call: host get Job
    args:
      - name: diki-run-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
        namespace: diki-system
  - call: host list Pod
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/scan-uid=d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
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
        resourceVersion: '438'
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
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/delivery-of=d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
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
          diki.gardener.cloud/ran-as: d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
        creationTimestamp: '2026-12-31T23:23:14Z'
        generation: 1
        name: second-delivery
        resourceVersion: '432'
        uid: d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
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
        completionTime: '2026-12-31T23:23:20Z'
        conditions:
          - lastTransitionTime: '2026-12-31T23:23:15Z'
            lastUpdateTime: '2026-12-31T23:23:20Z'
            message: >-
              Output late failed: the namespace late does not exist. Create it, or name another. The report is kept in ConfigMaps (see builtin:configmap in
              status.outputs).
            reason: OutputFailed
            status: 'False'
            type: Completed
          - lastTransitionTime: '2026-12-31T23:23:20Z'
            lastUpdateTime: '2026-12-31T23:23:20Z'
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
                name: compliance-scan-report-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
                namespace: late
            outputName: late
            phase: Completed
          - details:
              configMapRef:
                name: diki-report-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
                namespace: kube-system
            optional: true
            outputName: builtin:configmap
            phase: Completed
        phase: Failed
        report:
          bytes: 4726
          sha256: 9312f9816fdb45276be041b20c13b8cd43524c1657cf666bf423b30757c4ca62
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
          jobName: diki-run-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
          jobUID: cfbc16b5-b5c8-4b7e-a6c6-7693e769d3ad
          rulesets:
            - id: security-hardened-k8s
              provider: managedk8s
              version: v0.1.0
          startTime: '2026-12-31T23:23:14Z'
        summary:
          accepted: 2
          errored: 0
          failed: 2
          passed: 6
          skipped: 0
          warning: 0
        wakeUps:
          deliver: '2026-12-31T23:23:29Z'
  - call: host get Job
    args:
      - name: diki-run-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
        namespace: diki-system
  - call: scanned get ComplianceScan
    args:
      - name: second-delivery
    result:
      apiVersion: diki.gardener.cloud/v1alpha1
      kind: ComplianceScan
      metadata:
        annotations:
          diki.gardener.cloud/ran-as: d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
        creationTimestamp: '2026-12-31T23:23:14Z'
        generation: 1
        name: second-delivery
        resourceVersion: '432'
        uid: d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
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
        completionTime: '2026-12-31T23:23:20Z'
        conditions:
          - lastTransitionTime: '2026-12-31T23:23:15Z'
            lastUpdateTime: '2026-12-31T23:23:20Z'
            message: >-
              Output late failed: the namespace late does not exist. Create it, or name another. The report is kept in ConfigMaps (see builtin:configmap in
              status.outputs).
            reason: OutputFailed
            status: 'False'
            type: Completed
          - lastTransitionTime: '2026-12-31T23:23:20Z'
            lastUpdateTime: '2026-12-31T23:23:20Z'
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
                name: compliance-scan-report-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
                namespace: late
            outputName: late
            phase: Completed
          - details:
              configMapRef:
                name: diki-report-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
                namespace: kube-system
            optional: true
            outputName: builtin:configmap
            phase: Completed
        phase: Failed
        report:
          bytes: 4726
          sha256: 9312f9816fdb45276be041b20c13b8cd43524c1657cf666bf423b30757c4ca62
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
          jobName: diki-run-d0a27e52-ed57-4de2-ba3c-28ca6afd35b6
          jobUID: cfbc16b5-b5c8-4b7e-a6c6-7693e769d3ad
          rulesets:
            - id: security-hardened-k8s
              provider: managedk8s
              version: v0.1.0
          startTime: '2026-12-31T23:23:14Z'
        summary:
          accepted: 2
          errored: 0
          failed: 2
          passed: 6
          skipped: 0
          warning: 0
        wakeUps:
          deliver: '2026-12-31T23:23:29Z'
  - call: scanned patch ComplianceScan
    args:
      - name: second-delivery
      - metadata:
          resourceVersion: '432'
        status:
          wakeUps:
            deliver: null
      - status
response:
  status: 202
  body: ''
  logged: []
