writes: []
function: reports
time: '2026-12-30T04:53:26.163Z'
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
          uid: be5dde3c-56e6-4035-ba3c-3471da34abca
          groups:
            - system:serviceaccounts
            - system:serviceaccounts:default
            - system:authenticated
          extra:
            authentication.kubernetes.io/credential-id:
              - JTI=68f55fa9-c623-440c-a365-fc0889875545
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
          uid: be5dde3c-56e6-4035-ba3c-3471da34abca
          extra:
            authentication.kubernetes.io/credential-id:
              - JTI=68f55fa9-c623-440c-a365-fc0889875545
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
