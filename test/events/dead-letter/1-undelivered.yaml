writes: []
function: dead-letter
time: '2026-12-31T23:23:51.744Z'
request:
  headers:
    content-type: application/json
    ce-id: 9692b772-c500-4f3d-93ee-94a8dd8a1c94
    ce-time: '2026-12-31T23:23:50.484Z'
    ce-type: cloud.gardener.diki.extension.changed
    ce-source: /recording
    ce-specversion: '1.0'
    ce-subject: diki
    ce-dikicluster: shoot--demo--shop/diki
    ce-knativeerrorcode: '503'
  body:
    $json:
      name: diki
      namespace: shoot--demo--shop
      uid: 16c36106-fe12-418f-9c89-e1ce42824ad9
calls: []
response:
  status: 202
  body: ''
  logged:
    - an event could not be delivered
