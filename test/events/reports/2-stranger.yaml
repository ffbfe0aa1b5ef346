writes: []
function: reports
time: '2027-01-01T03:48:16.007Z'
request:
  method: GET
  path: /scans/completed/report?format=csv
  headers:
    authorization: Bearer token
calls:
  - call: scanned create TokenReview
    args:
      - metadata:
          name: ''
        spec:
          token: (a token)
    result:
      status:
        authenticated: true
        user:
          username: system:serviceaccount:default:stranger
          uid: f391f9ae-d8ca-4bed-9c7a-525b7f552ed0
          groups:
            - system:serviceaccounts
            - system:serviceaccounts:default
            - system:authenticated
          extra:
            authentication.kubernetes.io/credential-id:
              - JTI=1419df5d-fc46-44d7-a7b4-06c5487d2c42
        audiences:
          - https://kubernetes.default.svc
  - call: scanned create SubjectAccessReview
    args:
      - metadata:
          name: ''
        spec:
          user: system:serviceaccount:default:stranger
          groups:
            - system:serviceaccounts
            - system:serviceaccounts:default
            - system:authenticated
          uid: f391f9ae-d8ca-4bed-9c7a-525b7f552ed0
          extra:
            authentication.kubernetes.io/credential-id:
              - JTI=1419df5d-fc46-44d7-a7b4-06c5487d2c42
          resourceAttributes:
            verb: get
            group: diki.gardener.cloud
            resource: compliancescans
            subresource: report
            name: completed
    result:
      status:
        allowed: false
response:
  status: 403
  body: |
    You need the right to get compliancescans/report in diki.gardener.cloud. If you have it in one namespace, add ?namespace=NAME.
  logged:
    - report refused
