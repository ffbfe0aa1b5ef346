writes: []
function: deliver
time: '2027-01-01T01:55:32.493Z'
request:
  headers:
    content-type: application/json
    ce-id: 5b9a0c6a-a81f-4a5f-ad66-b958bd8fd88d
    ce-time: '2027-01-01T01:55:32.492Z'
    ce-type: cloud.gardener.diki.delivery.changed
    ce-source: /recording
    ce-specversion: '1.0'
    ce-subject: receipts
    ce-dikicluster: diki-system/diki
  body:
    $json:
      name: receipts
      uid: '0'
calls:
  - call: host get ConfigMap
    args:
      - name: diki-receipts
        namespace: diki-system
    result:
      kind: ConfigMap
      apiVersion: v1
      metadata:
        name: diki-receipts
        namespace: diki-system
        uid: c45166c0-0088-40af-9825-f2763f778f79
        resourceVersion: '273'
        creationTimestamp: '2027-01-01T01:55:32Z'
        labels:
          app.kubernetes.io/managed-by: diki-functions
          diki.gardener.cloud/instance: diki
          diki.gardener.cloud/internal: 'true'
        annotations:
          diki.gardener.cloud/signals:
            $json:
              events:
                - type: cloud.gardener.diki.delivery.changed
                  subject:
                    name: receipts
                    uid: '0'
              dueAt: 253370764800000
          diki.gardener.cloud/state:
            $json: {}
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: what exporters have just delivered. Deleting it has those reports sent again.'
      binaryData:
        receipts.json.gz: H4sIAAAAAAAAA4uOBQApu0wNAgAAAA==
response:
  status: 202
  body: ''
  logged: []
