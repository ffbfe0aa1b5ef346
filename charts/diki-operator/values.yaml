image:
  repository: diki-functions
  tag: ""
replicas: 1
settings:
  runner: {}
webhook:
  enabled: true
