writes: []
function: deliver
time: '2026-12-30T04:53:07.692Z'
request:
  headers:
    content-type: application/json
    ce-id: 86569680-eb2e-4cc5-bb77-19f833571ee5
    ce-time: '2026-12-30T04:53:07.689Z'
    ce-type: cloud.gardener.diki.run.changed
    ce-source: /recording
    ce-specversion: '1.0'
    ce-subject: completed
    ce-dikicluster: diki-system/diki
  body:
    $json:
      name: completed
      uid: cbef61e2-978f-4247-b654-b70b9f34c064
calls:
  - call: host list ConfigMap
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/delivery-of=cbef61e2-978f-4247-b654-b70b9f34c064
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
          diki.gardener.cloud/ran-as: cbef61e2-978f-4247-b654-b70b9f34c064
        creationTimestamp: '2026-12-30T04:53:06Z'
        generation: 1
        name: completed
        resourceVersion: '305'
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
        conditions:
          - lastTransitionTime: '2026-12-30T04:53:07Z'
            lastUpdateTime: '2026-12-30T04:53:07Z'
            message: The scan is running.
            reason: ComplianceScanRunning
            status: 'False'
            type: Completed
        phase: Running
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
response:
  status: 202
  body: ''
  logged: []
