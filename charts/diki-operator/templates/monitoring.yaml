{{- $metadata := dict "name" .Release.Name "namespace" .Release.Namespace "labels" .Values.monitoring.labels }}
{{- if and .Values.monitoring.prometheusOperator (ne .Values.part "target") }}
---
apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata: {{ toJson $metadata }}
spec:
  selector:
    matchLabels: {app.kubernetes.io/instance: {{ quote .Release.Name }}, app.kubernetes.io/component: operator}
  podMetricsEndpoints:
    - port: http1
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata: {{ toJson $metadata }}
spec: {{- .Files.Get "alerts.yaml" | nindent 2 }}
{{- end }}
{{- if and .Values.monitoring.dashboard (ne .Values.part "target") }}
---
apiVersion: v1
kind: ConfigMap
metadata: {{ merge (dict "name" (printf "%s-dashboard" .Release.Name) "labels" (dict "grafana_dashboard" "1")) $metadata | toJson }}
data:
  diki-functions.json: | {{- .Files.Get "generated/dashboard.json" | nindent 4 }}
{{- end }}
