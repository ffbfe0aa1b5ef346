writes:
  - create DikiVersionConfig
function: versions
time: '2026-12-30T03:44:10.067Z'
request:
  headers:
    content-type: application/json
    ce-id: 0367254f-bd9c-4cd5-8e99-d0ba671f61fa
    ce-time: '2026-12-30T03:44:10.059Z'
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
            diki.gardener.cloud/settings-sha256: a0502ea2ed2a93f1c8fbae0c59ff6bd502121ce2ba00d2a4b5e069340bc897fb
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
              disa-kubernetes-stig (v2r6, v2r5, v2r4, v2r3, v2r2), security-hardened-k8s (v0.1.0), pod-security-standards (v0.1.0), kubernetes-hardening
              (v0.1.0), policies (v1)
response:
  status: 202
  body: ''
  logged: []
