writes: []
function: shoot-admission
time: '2027-01-01T03:48:16.020Z'
request:
  body:
    $json:
      request:
        uid: '1'
        kind:
          kind: Shoot
        object:
          spec:
            extensions:
              - type: diki
                providerConfig:
                  schedule:
                    scanTemplate:
                      spec:
                        rulesets:
                          - id: stig
  headers: {}
calls: []
response:
  status: 200
  body:
    $json:
      apiVersion: admission.k8s.io/v1
      kind: AdmissionReview
      response:
        uid: '1'
        allowed: false
        warnings: []
        status:
          code: 403
          message: >-
            spec.extensions, type diki: providerConfig: schedule.scanTemplate.spec.rulesets[0].id: this install cannot run the ruleset "stig" with this engine.
            Did you mean "policies"? Valid: disa-kubernetes-stig, security-hardened-k8s, pod-security-standards, security-hardened-shoot-cluster,
            kubernetes-hardening, policies.
  logged: []
