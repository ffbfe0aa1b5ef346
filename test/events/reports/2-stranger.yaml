writes: []
function: reports
time: '2027-01-01T01:55:47.088Z'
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
          uid: 33e4aab2-3873-4fb4-82e0-ca39996223fd
          groups:
            - system:serviceaccounts
            - system:serviceaccounts:default
            - system:authenticated
          extra:
            authentication.kubernetes.io/credential-id:
              - JTI=3c100a15-5104-4438-97b9-e0c0571616ef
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
          uid: 33e4aab2-3873-4fb4-82e0-ca39996223fd
          extra:
            authentication.kubernetes.io/credential-id:
              - JTI=3c100a15-5104-4438-97b9-e0c0571616ef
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
