image:
  repository: diki-functions
  # Defaults to the chart's appVersion.
  tag: ""
  pullPolicy: IfNotPresent
imagePullSecrets: []
replicas: 1
resources: {}
vpa:
  enabled: true

# The settings of each cluster's operator. docs/install.md lists them.
settings:
  engine: Diki

shoots:
  # Lets the STIG cover each shoot's control plane.
  controlPlane: false
  # The keys of a providerConfig that a shoot's owner may set.
  ownerMaySet: [engine, schedule]
  # A providerConfig whose keys count where the owner sets none.
  defaults: {}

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
