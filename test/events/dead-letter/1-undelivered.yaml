writes: []
function: dead-letter
time: '2026-12-30T03:44:29.058Z'
request:
  headers:
    content-type: application/json
    ce-id: 0ca92c18-55f4-462d-b3ef-f96c9683fac3
    ce-time: '2026-12-30T03:44:28.888Z'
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
      uid: 71803417-da2b-4c4e-b3e0-de340642fd2c
calls: []
response:
  status: 202
  body: ''
  logged:
    - an event could not be delivered
