writes:
  - create DikiVersionConfig
function: versions
time: '2027-01-01T03:48:02.829Z'
request:
  headers:
    content-type: application/json
    ce-id: deb8fcd0-3e0c-4995-9e0d-427261c83d9a
    ce-time: '2027-01-01T03:48:02.825Z'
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
  - call: scanned create DikiVersionConfig
    args:
      - metadata:
          name: default
          labels:
            app.kubernetes.io/managed-by: diki-functions
          annotations:
            diki.gardener.cloud/settings-sha256: 324320ca1c7f74ee7cafd1a1a4c0fa10f6a93b9a00c7b8abd6412bb07365f99d
            diki.gardener.cloud/signals:
              $json:
                events: []
                dueAt: 8640000000000000
        spec:
          defaultEngine: Builtin
          versions:
            - version: v0.28.0
              classification: supported
              rulesets:
                - id: disa-kubernetes-stig
                  versions:
                    - v2r6
                    - v2r5
                - id: security-hardened-k8s
                  versions:
                    - v0.1.0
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
          optInRulesets:
            - id: policies
              versions:
                - v1
          summary:
            dikiVersions: v0.28.0
            rulesets: >-
              disa-kubernetes-stig (v2r6, v2r5, v2r4, v2r3, v2r2), security-hardened-k8s (v0.1.0), pod-security-standards (v0.1.0), kubernetes-hardening
              (v0.1.0), policies (v1)
response:
  status: 202
  body: ''
  logged: []
