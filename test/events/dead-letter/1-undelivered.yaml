writes: []
function: dead-letter
time: '2027-01-01T03:48:19.300Z'
request:
  headers:
    content-type: application/json
    ce-id: e1c619a1-7226-4459-9a06-a5dfd97755b1
    ce-time: '2027-01-01T03:48:19.145Z'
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
      uid: 5f0c8761-896f-4850-b1b7-b0314214cfbf
calls: []
response:
  status: 202
  body: ''
  logged:
    - an event could not be delivered
