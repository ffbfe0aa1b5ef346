writes: []
function: deliver
time: '2026-12-31T23:22:49.541Z'
request:
  headers:
    content-type: application/json
    ce-id: d0860104-15a0-4b13-8802-ae5631c05a4b
    ce-time: '2026-12-31T23:22:49.539Z'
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
        uid: 799046e8-4dc7-49ab-abbc-b00324be125c
        resourceVersion: '277'
        creationTimestamp: '2026-12-31T23:22:49Z'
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
