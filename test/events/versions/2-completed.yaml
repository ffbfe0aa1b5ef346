writes: []
function: versions
time: '2026-12-31T23:22:49.269Z'
request:
  headers:
    content-type: application/json
    ce-id: 140709fa-38ba-4d4d-a285-92a7303efa34
    ce-time: '2026-12-31T23:22:49.269Z'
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
          diki.gardener.cloud/settings-sha256: 324320ca1c7f74ee7cafd1a1a4c0fa10f6a93b9a00c7b8abd6412bb07365f99d
          diki.gardener.cloud/signals:
            $json:
              events: []
              dueAt: 8640000000000000
        creationTimestamp: '2026-12-31T23:22:47Z'
        generation: 1
        labels:
          app.kubernetes.io/managed-by: diki-functions
        name: default
        resourceVersion: '275'
        uid: 7d45d571-525c-4c05-8d42-d432e05e4dea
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
          - id: kubernetes-hardening
            versions:
              - v0.1.0
        defaultEngine: Builtin
        optInRulesets:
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
