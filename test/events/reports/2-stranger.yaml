writes: []
function: reports
time: '2026-12-30T03:44:25.649Z'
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
          uid: 8a10a730-bfb9-454c-b08a-af49d089b2d1
          groups:
            - system:serviceaccounts
            - system:serviceaccounts:default
            - system:authenticated
          extra:
            authentication.kubernetes.io/credential-id:
              - JTI=3f1c5797-e0ad-4e73-8834-c296d8178404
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
          uid: 8a10a730-bfb9-454c-b08a-af49d089b2d1
          extra:
            authentication.kubernetes.io/credential-id:
              - JTI=3f1c5797-e0ad-4e73-8834-c296d8178404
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
