writes: []
function: reports
time: '2026-12-31T23:23:47.365Z'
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
          uid: 8daf4409-c197-4cbb-89f2-e71ee6884eed
          groups:
            - system:serviceaccounts
            - system:serviceaccounts:default
            - system:authenticated
          extra:
            authentication.kubernetes.io/credential-id:
              - JTI=dd03e6a8-31ed-4e86-be41-c793e9840c2d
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
          uid: 8daf4409-c197-4cbb-89f2-e71ee6884eed
          extra:
            authentication.kubernetes.io/credential-id:
              - JTI=dd03e6a8-31ed-4e86-be41-c793e9840c2d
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
