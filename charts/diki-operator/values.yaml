image:
  repository: diki-functions
  # A tag or a digest. Defaults to the chart's appVersion.
  tag: ""
  # The whole reference, instead of the two above.
  ref: ""
  pullPolicy: IfNotPresent
# For every pod, scan Jobs too.
imagePullSecrets: []

# One replica leads; the others serve the webhook and wait.
replicas: 1
# Of the operator's pod. The default requests 100m and 80Mi, with a limit of 256Mi.
resources: {}
nodeSelector: {}
tolerations: []
priorityClassName: ""
# But for affinity and topologySpreadConstraints, these hold for scan Jobs too.
podLabels: {}
podAnnotations: {}
affinity: {}
topologySpreadConstraints: []
extraEnv: []
serviceAccount:
  annotations: {}
# A ConfigMap with further CAs to trust, for outputs, chats and proxies.
caBundle:
  configMap: ""
  key: ca-bundle.crt
# Leaves the user and the group to OpenShift. The chart also finds that out by itself.
openShift: false
# Merged into the defaults, which meet the restricted profile.
securityContext: {}
podSecurityContext: {}

# The operator's settings: engine, versions, limits and outputs. docs/guides/install.md lists them.
settings: {}

webhook:
  enabled: true
  # On the pod. Private GKE and many EKS clusters let the API server reach only 443 and this one. On Fargate, choose another.
  port: 10250

# The proxy that serves reports to callers with a Kubernetes token.
reports:
  enabled: false
  # Where teams reach it, such as https://reports.example.com. Without it, messages to a team name no command.
  url: ""

knative:
  enabled: false
  minScale: 0
  clusterDomain: cluster.local
  # Where Knative's own pods run, for the NetworkPolicies.
  namespaces: [knative-serving, knative-eventing, kourier-system, istio-system]

networkPolicy:
  enabled: true
  apiServerPorts: [443, 6443, 8443]

monitoring:
  # A PodMonitor and a PrometheusRule.
  prometheusOperator: false
  # A ConfigMap for Grafana's sidecar.
  dashboard: false
  labels: {}

# To scan another cluster, install "target" there and "host" here, under the same name and namespace.
part: all
target:
  # Secrets on the host with the key kubeconfig, for the target's accounts <release>-operator and <release>-runner.
  operatorKubeconfigSecret: ""
  runnerKubeconfigSecret: ""
  # Likewise for <release>-reports, if the proxy is enabled.
  reportsKubeconfigSecret: ""
