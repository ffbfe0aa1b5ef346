writes:
  - create ConfigMap
function: deliver
time: '2027-01-01T03:48:02.913Z'
request:
  headers:
    content-type: application/json
    ce-id: f98f799e-cb19-4f22-add5-dae6c22be637
    ce-time: '2027-01-01T03:48:02.913Z'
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
  - call: host create ConfigMap
    args:
      - metadata:
          name: diki-receipts
          namespace: diki-system
          labels:
            app.kubernetes.io/managed-by: diki-functions
            diki.gardener.cloud/internal: 'true'
            diki.gardener.cloud/instance: diki
          annotations:
            kubernetes.io/description: 'Internal to diki-functions, and may change in any release: what exporters have just delivered. Deleting it has those reports sent again.'
            diki.gardener.cloud/state:
              $json: {}
            diki.gardener.cloud/signals:
              $json:
                events:
                  - type: cloud.gardener.diki.delivery.changed
                    subject:
                      name: receipts
                      uid: '0'
                dueAt: 253370764800000
        binaryData:
          receipts.json.gz: H4sIAAAAAAAAA4uOBQApu0wNAgAAAA==
response:
  status: 202
  body: ''
  logged: []
