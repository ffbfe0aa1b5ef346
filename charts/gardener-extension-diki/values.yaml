image:
  repository: diki-functions
  # A tag or a digest. Defaults to the chart's appVersion.
  tag: ""
  # The whole reference, instead of the two above.
  ref: ""
  pullPolicy: IfNotPresent
imagePullSecrets: []
replicas: 1
resources: {}
# For the extension's own pods.
podLabels: {}
podAnnotations: {}
affinity: {}
topologySpreadConstraints: []
extraEnv: []
serviceAccount:
  annotations: {}
# A ConfigMap with further CAs to trust, for chats and proxies.
caBundle:
  configMap: ""
  key: ca-bundle.crt
vpa:
  enabled: true
  updatePolicy: {}
  # Such as minAllowed, for the controller's container.
  resourcePolicy: {}
# Gardener's format. The images are diki-functions and diki.
imageVectorOverwrite: ""

# The settings of each cluster's operator. docs/guides/install.md lists them.
settings: {}

shoots:
  # Lets the STIG cover each shoot's control plane.
  controlPlane: false
  # The keys of a providerConfig that a shoot's owner may set.
  ownerMaySet: [engine, schedule]
  # A providerConfig whose keys count where the owner sets none.
  defaults: {}
  # The landscape's own schedules. docs/reference/landscape.md lists their keys.
  required: []
  # How many Jobs of the shoots run on a seed at once.
  maxScansPerSeed: 10
  # PerShoot, or Shared: one operator for all shoots of a seed.
  operator: PerShoot
  # How many shared operators a seed's shoots are split between.
  shards: 1

sharedOperator:
  # For up to 250 shoots in each shard.
  resources:
    requests: {cpu: 100m, memory: 384Mi}
    limits: {memory: 1Gi}

# Runs the proxy that serves reports beside each operator.
reports:
  enabled: false

# Secrets for settings.outputs, as NAME: {KEY: TEXT}. An output names them with the namespace "extension".
secrets: {}

admission:
  # Renders the webhook for Shoots instead of the controller. The operator Extension sets it.
  enabled: false

# Gardener fills this in.
gardener: {}
