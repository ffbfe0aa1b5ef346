writes: []
function: dead-letter
time: '2027-01-01T01:55:50.394Z'
request:
  headers:
    content-type: application/json
    ce-id: a789a757-6349-4b20-9cc6-f8d93652f322
    ce-time: '2027-01-01T01:55:50.261Z'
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
      uid: b07bbd5b-3bf2-43c8-bd44-6999a1b47fb2
calls: []
response:
  status: 202
  body: ''
  logged:
    - an event could not be delivered
