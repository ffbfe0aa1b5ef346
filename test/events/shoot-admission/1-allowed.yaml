writes: []
function: shoot-admission
time: '2027-01-01T03:48:16.016Z'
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
                      spec: {}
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
        allowed: true
        warnings: []
  logged: []
