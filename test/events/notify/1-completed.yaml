writes:
  - status notifications
function: notify
time: '2026-12-31T23:23:01.687Z'
request:
  headers:
    content-type: application/json
    ce-id: 85f2d4b7-ac77-424e-aa99-b9c0f61de883
    ce-time: '2026-12-31T23:23:01.669Z'
    ce-type: cloud.gardener.diki.scan.completed
    ce-source: /recording
    ce-specversion: '1.0'
    ce-subject: completed
    ce-dikicluster: diki-system/diki
  body:
    $json:
      name: completed
      uid: 85f2d4b7-ac77-424e-aa99-b9c0f61de883
      cluster: {}
      phase: Completed
      reason: ComplianceScanCompleted
      message: 'The scan completed. Rules: 5 passed, 2 failed, 0 errored, 0 with warnings, 2 accepted, 0 skipped.'
      completionTime: '2026-12-31T23:22:59Z'
      outcomes:
        accepted: 2
        errored: 0
        failed: 2
        passed: 5
        skipped: 0
        warning: 0
      report:
        bytes: 4720
        sha256: 9b5273e50b642bad5a7c781f444693c3038562cc6b63ded80b4b5e6d374edc67
calls:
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
  - call: scanned patch ComplianceScan
    args:
      - name: completed
      - metadata:
          resourceVersion: '320'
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
