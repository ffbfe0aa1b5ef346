writes:
  - status notifications
function: notify
time: '2027-01-01T03:48:03.673Z'
request:
  headers:
    content-type: application/json
    ce-id: d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
    ce-time: '2027-01-01T03:48:03.673Z'
    ce-type: cloud.gardener.diki.scan.completed
    ce-source: /recording
    ce-specversion: '1.0'
    ce-subject: completed
    ce-dikicluster: diki-system/diki
  body:
    $json:
      name: completed
      uid: d3b4bcb0-53e0-4ba2-99d0-83cf861eb9b3
      cluster: {}
      phase: Completed
      reason: ComplianceScanCompleted
      message: 'The scan completed. Rules: 5 passed, 2 failed, 0 errored, 0 with warnings, 2 accepted, 0 skipped.'
      completionTime: '2027-01-01T03:48:03Z'
      outcomes:
        accepted: 2
        errored: 0
        failed: 2
        passed: 5
        skipped: 0
        warning: 0
      report:
        bytes: 5647
        sha256: e7fc6cd0b239441570d80db192e1740dd35811bd370b6fbb9fd4475e25a21d1d
calls:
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
  - call: scanned patch ComplianceScan
    args:
      - name: completed
      - metadata:
          resourceVersion: '311'
        status:
          notifications:
            pending: null
            since: null
            nextTryTime: null
            message: null
          wakeUps:
            notify: null
            publish: null
      - status
response:
  status: 202
  body: ''
  logged: []
