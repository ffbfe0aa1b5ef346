writes:
  - status notifications
function: notify
time: '2026-12-30T04:53:09.489Z'
request:
  headers:
    content-type: application/json
    ce-id: cbef61e2-978f-4247-b654-b70b9f34c064
    ce-time: '2026-12-30T04:53:09.489Z'
    ce-type: cloud.gardener.diki.scan.completed
    ce-source: /recording
    ce-specversion: '1.0'
    ce-subject: completed
    ce-dikicluster: diki-system/diki
  body:
    $json:
      name: completed
      uid: cbef61e2-978f-4247-b654-b70b9f34c064
      cluster: {}
      phase: Completed
      reason: ComplianceScanCompleted
      message: 'The scan completed. Rules: 5 passed, 2 failed, 0 errored, 0 with warnings, 2 accepted, 0 skipped.'
      completionTime: '2026-12-30T04:53:09Z'
      outcomes:
        accepted: 2
        errored: 0
        failed: 2
        passed: 5
        skipped: 0
        warning: 0
      report:
        bytes: 4720
        sha256: 0beb3359366979914ff27ab4740c5cbd1b26057c2b40eec0bd96675e95b9b509
calls:
  - call: scanned get ComplianceScan
    args:
      - name: completed
    result:
      apiVersion: diki.gardener.cloud/v1alpha1
      kind: ComplianceScan
      metadata:
        annotations:
          diki.gardener.cloud/ran-as: cbef61e2-978f-4247-b654-b70b9f34c064
        creationTimestamp: '2026-12-30T04:53:06Z'
        generation: 1
        name: completed
        resourceVersion: '314'
        uid: cbef61e2-978f-4247-b654-b70b9f34c064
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
        completionTime: '2026-12-30T04:53:09Z'
        conditions:
          - lastTransitionTime: '2026-12-30T04:53:09Z'
            lastUpdateTime: '2026-12-30T04:53:09Z'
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
                name: diki-report-cbef61e2-978f-4247-b654-b70b9f34c064
                namespace: kube-system
            outputName: builtin:configmap
            phase: Completed
        phase: Completed
        report:
          bytes: 4720
          sha256: 0beb3359366979914ff27ab4740c5cbd1b26057c2b40eec0bd96675e95b9b509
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
          jobName: diki-run-cbef61e2-978f-4247-b654-b70b9f34c064
          jobUID: cfad1bae-c00f-46ed-b6e5-4fd69c84d3a4
          rulesets:
            - id: security-hardened-k8s
              provider: managedk8s
              version: v0.1.0
          startTime: '2026-12-30T04:53:06Z'
        summary:
          accepted: 2
          errored: 0
          failed: 2
          passed: 6
          skipped: 0
          warning: 0
  - call: scanned patch ComplianceScan
    args:
      - name: completed
      - metadata:
          resourceVersion: '314'
        status:
          notifications:
            pending: null
            since: null
            nextTryTime: null
            message: null
      - status
response:
  status: 202
  body: ''
  logged: []
