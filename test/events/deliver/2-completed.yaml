writes: []
function: deliver
time: '2027-01-01T03:48:02.988Z'
request:
  headers:
    content-type: application/json
    ce-id: a53e8150-320f-4e01-b077-102287dc593b
    ce-time: '2027-01-01T03:48:02.988Z'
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
        uid: 37eb7592-8a0b-4159-b197-8c88cf9e493e
        resourceVersion: '274'
        creationTimestamp: '2027-01-01T03:48:02Z'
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
