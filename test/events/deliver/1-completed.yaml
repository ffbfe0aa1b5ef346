writes: []
function: deliver
time: '2026-12-30T03:44:10.662Z'
request:
  headers:
    content-type: application/json
    ce-id: aa386620-856f-4eaa-95ad-20fb569e2166
    ce-time: '2026-12-30T03:44:10.662Z'
    ce-type: cloud.gardener.diki.run.changed
    ce-source: /recording
    ce-specversion: '1.0'
    ce-subject: completed
    ce-dikicluster: diki-system/diki
  body:
    $json:
      name: completed
      uid: d7c59e42-d666-4e04-86a5-8ac0edbed0e6
calls:
  - call: host list ConfigMap
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/delivery-of=d7c59e42-d666-4e04-86a5-8ac0edbed0e6
        metadataOnly: true
    result: []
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
        resourceVersion: '299'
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
        conditions:
          - lastTransitionTime: '2026-12-30T03:44:10Z'
            lastUpdateTime: '2026-12-30T03:44:10Z'
            message: The scan is running.
            reason: ComplianceScanRunning
            status: 'False'
            type: Completed
        phase: Running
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
response:
  status: 202
  body: ''
  logged: []
