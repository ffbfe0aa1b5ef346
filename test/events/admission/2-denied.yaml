writes: []
function: admission
time: '2027-01-01T03:48:16.019Z'
request:
  body:
    $json:
      request:
        uid: '1'
        kind:
          kind: ComplianceScan
        object:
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
            spec.rulesets[0].id: this install cannot run the ruleset "stig" with this engine. Did you mean "policies"? Valid: disa-kubernetes-stig,
            security-hardened-k8s, pod-security-standards, kubernetes-hardening, policies.
  logged: []
