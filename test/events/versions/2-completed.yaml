writes: []
function: versions
time: '2026-12-30T03:44:10.214Z'
request:
  headers:
    content-type: application/json
    ce-id: 3ae5b6cb-2bb2-4cd1-93a4-90d806b2583b
    ce-time: '2026-12-30T03:44:10.214Z'
    ce-type: cloud.gardener.diki.versions.changed
    ce-source: /recording
    ce-specversion: '1.0'
    ce-subject: default
    ce-dikicluster: diki-system/diki
  body:
    $json:
      name: default
      uid: '0'
calls:
  - call: scanned get DikiVersionConfig
    args:
      - name: default
    result:
      apiVersion: diki.gardener.cloud/v1alpha1
      kind: DikiVersionConfig
      metadata:
        annotations:
          diki.gardener.cloud/settings-sha256: a0502ea2ed2a93f1c8fbae0c59ff6bd502121ce2ba00d2a4b5e069340bc897fb
        creationTimestamp: '2026-12-30T03:44:10Z'
        generation: 1
        labels:
          app.kubernetes.io/managed-by: diki-functions
        name: default
        resourceVersion: '279'
        uid: 8be30f69-b8bb-459e-99d3-496f4194f1a8
      spec:
        builtinRulesets:
          - id: disa-kubernetes-stig
            versions:
              - v2r6
              - v2r5
              - v2r4
              - v2r3
              - v2r2
          - id: security-hardened-k8s
            versions:
              - v0.1.0
          - id: pod-security-standards
            versions:
              - v0.1.0
        defaultEngine: Builtin
        optInRulesets:
          - id: kubernetes-hardening
            versions:
              - v0.1.0
          - id: policies
            versions:
              - v1
        summary:
          dikiVersions: v0.28.0
          rulesets: >-
            disa-kubernetes-stig (v2r6, v2r5, v2r4, v2r3, v2r2), security-hardened-k8s (v0.1.0), pod-security-standards (v0.1.0), kubernetes-hardening (v0.1.0),
            policies (v1)
        versions:
          - classification: supported
            rulesets:
              - id: disa-kubernetes-stig
                versions:
                  - v2r6
                  - v2r5
              - id: security-hardened-k8s
                versions:
                  - v0.1.0
            version: v0.28.0
response:
  status: 202
  body: ''
  logged: []
