writes:
  - status notifications
function: notify
time: '2026-12-30T03:44:11.733Z'
request:
  headers:
    content-type: application/json
    ce-id: d7c59e42-d666-4e04-86a5-8ac0edbed0e6
    ce-time: '2026-12-30T03:44:11.732Z'
    ce-type: cloud.gardener.diki.scan.completed
    ce-source: /recording
    ce-specversion: '1.0'
    ce-subject: completed
    ce-dikicluster: diki-system/diki
  body:
    $json:
      name: completed
      uid: d7c59e42-d666-4e04-86a5-8ac0edbed0e6
      cluster: {}
      phase: Completed
      reason: ComplianceScanCompleted
      message: 'The scan completed. Rules: 5 passed, 2 failed, 0 errored, 0 with warnings, 2 accepted, 0 skipped.'
      completionTime: '2026-12-30T03:44:11Z'
      outcomes:
        accepted: 2
        errored: 0
        failed: 2
        passed: 5
        skipped: 0
        warning: 0
      report:
        bytes: 4443
        sha256: d10657aa890e9f894a5bfb2b2080d86da6610e077dc3ac579e8bc0dedfbe844b
calls:
  - call: scanned get ComplianceScan
    args:
      - name: completed
    result:
      apiVersion: diki.gardener.cloud/v1alpha1
      kind: ComplianceScan
      metadata:
        annotations:
          diki.gardener.cloud/ran-as: d7c59e42-d666-4e04-86a5-8ac0edbed0e6
        creationTimestamp: '2026-12-30T03:44:10Z'
        generation: 1
        name: completed
        resourceVersion: '308'
        uid: d7c59e42-d666-4e04-86a5-8ac0edbed0e6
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
        completionTime: '2026-12-30T03:44:11Z'
        conditions:
          - lastTransitionTime: '2026-12-30T03:44:11Z'
            lastUpdateTime: '2026-12-30T03:44:11Z'
            message: 'The scan completed. Rules: 5 passed, 2 failed, 0 errored, 0 with warnings, 2 accepted, 0 skipped.'
            reason: ComplianceScanCompleted
            status: 'True'
            type: Completed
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
                name: diki-report-d7c59e42-d666-4e04-86a5-8ac0edbed0e6
                namespace: kube-system
            outputName: builtin:configmap
            phase: Completed
        phase: Completed
        report:
          bytes: 4443
          sha256: d10657aa890e9f894a5bfb2b2080d86da6610e077dc3ac579e8bc0dedfbe844b
        rulesets:
          - coverage:
              incompleteRules: 0
            id: security-hardened-k8s
            provider: managedk8s
            results:
              findings:
                high: 11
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
                passed: 5
                skipped: 0
                warning: 0
            version: v0.1.0
        run:
          dikiVersion: v0.28.0
          engine: Builtin
          jobName: diki-run-d7c59e42-d666-4e04-86a5-8ac0edbed0e6
          jobUID: c1ee3430-c0d0-4584-a6af-548ceaf648a8
          rulesets:
            - id: security-hardened-k8s
              provider: managedk8s
              version: v0.1.0
          startTime: '2026-12-30T03:44:10Z'
        summary:
          accepted: 2
          errored: 0
          failed: 2
          passed: 5
          skipped: 0
          warning: 0
  - call: scanned patch ComplianceScan
    args:
      - name: completed
      - metadata:
          resourceVersion: '308'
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
