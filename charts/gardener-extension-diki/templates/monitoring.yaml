{{- if and (not .Values.admission.enabled) (not (include "isGarden" .)) }}
{{- $name := include "name" . }}
{{- $port := (first (.Files.Get "generated/pod.yaml" | fromYaml).server.ports).containerPort }}
apiVersion: v1
kind: Service
metadata:
  name: {{ $name }}
  namespace: {{ quote .Release.Namespace }}
  labels: {app.kubernetes.io/part-of: {{ $name }}}
  annotations:
    networking.resources.gardener.cloud/from-all-seed-scrape-targets-allowed-ports: '[{"protocol":"TCP","port":{{ $port }}}]'
    networking.resources.gardener.cloud/pod-label-selector-namespace-alias: extensions
    networking.resources.gardener.cloud/namespace-selectors: '[{"matchLabels":{"kubernetes.io/metadata.name":"garden"}}]'
spec:
  selector: {app.kubernetes.io/name: {{ $name }}}
  ports: [{name: metrics, port: {{ $port }}}]
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata: {name: seed-{{ $name }}, namespace: {{ quote .Release.Namespace }}, labels: {prometheus: seed}}
spec:
  selector:
    matchLabels: {app.kubernetes.io/part-of: {{ $name }}}
  endpoints: [{port: metrics}]
---
# Only the aggregate Prometheus has an Alertmanager. It takes the few series that the alerts need.
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata: {name: aggregate-{{ $name }}, namespace: {{ quote .Release.Namespace }}, labels: {prometheus: aggregate}}
spec:
  selector:
    matchLabels: {app.kubernetes.io/part-of: {{ $name }}}
  endpoints:
    - port: metrics
      {{- /* Gardener can call a seed unhealthy whose scrape job keeps no sample, and diki_leader always has one. */}}
      metricRelabelings: [{action: keep, sourceLabels: [__name__], regex: diki_(leader|(shoot|seed)_.*)}]
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata: {name: aggregate-{{ $name }}, namespace: {{ quote .Release.Namespace }}, labels: {prometheus: aggregate}}
spec: {{- .Files.Get "alerts.yaml" | nindent 2 }}
{{- $ours := dict "matchExpressions" (list (dict "key" "app.kubernetes.io/name" "operator" "In" "values" (list $name (print $name "-operator")))) }}
---
# Its pod lacks Gardener's label for scraping extensions, so both ends of the way are opened here.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: {{ $name }}-from-prometheus-aggregate, namespace: {{ quote .Release.Namespace }}}
spec:
  podSelector: {{ toJson $ours }}
  policyTypes: [Ingress]
  ingress:
    - from:
        - namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: garden}}
          podSelector: {matchLabels: {prometheus: aggregate}}
      ports: [{port: {{ $port }}, protocol: TCP}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: prometheus-aggregate-to-{{ $name }}, namespace: garden}
spec:
  podSelector: {matchLabels: {prometheus: aggregate}}
  policyTypes: [Egress]
  egress:
    - to:
        - namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: {{ quote .Release.Namespace }}}}
          podSelector: {{ toJson $ours }}
      ports: [{port: {{ $port }}, protocol: TCP}]
{{- end }}
