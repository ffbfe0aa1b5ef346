writes: []
function: dead-letter
time: '2026-12-30T04:53:29.917Z'
request:
  headers:
    content-type: application/json
    ce-id: fc297451-0a9c-496e-9f3c-933aadf783b8
    ce-time: '2026-12-30T04:53:29.477Z'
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
      uid: 9e1363de-d620-46ff-bf45-a266ec3deb39
calls: []
response:
  status: 202
  body: ''
  logged:
    - an event could not be delivered
