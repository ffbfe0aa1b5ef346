writes: []
function: versions
time: '2027-01-01T03:48:02.980Z'
request:
  headers:
    content-type: application/json
    ce-id: 748a1000-556e-401f-bda8-10f55de5b087
    ce-time: '2027-01-01T03:48:02.980Z'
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
        creationTimestamp: '2027-01-01T03:48:02Z'
        generation: 1
        labels:
          app.kubernetes.io/managed-by: diki-functions
        name: default
        resourceVersion: '272'
        uid: b384b7cd-fb48-4d7d-9e43-ec0bf0d88336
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
