{{- if not (include "isVirtual" .) }}
{{- $name := include "name" . }}
{{- $pod := .Files.Get "generated/pod.yaml" | fromYaml }}
apiVersion: v1
kind: ConfigMap
metadata: {name: {{ $name }}, namespace: {{ .Release.Namespace }}}
data:
  settings.yaml: | {{- include "settings" . | nindent 4 }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ $name }}
  namespace: {{ .Release.Namespace }}
  labels:
    high-availability-config.resources.gardener.cloud/type: {{ ternary "server" "controller" .Values.admission.enabled }}
  annotations:
    # Upstream's Deployment of this name has another selector.
    resources.gardener.cloud/delete-on-invalid-update: "true"
spec:
  replicas: {{ .Values.replicas }}
  selector:
    matchLabels: {app.kubernetes.io/name: {{ $name }}}
  template:
    metadata:
      annotations:
        {{- include "extra" .Values.podAnnotations | nindent 8 }}
        checksum/settings: {{ include "settings" . | sha256sum | quote }}
      labels:
        {{- include "extra" .Values.podLabels | nindent 8 }}
        app.kubernetes.io/name: {{ $name }}
        networking.gardener.cloud/to-dns: allowed
        networking.gardener.cloud/to-runtime-apiserver: allowed
        {{- if .Values.admission.enabled }}
        networking.resources.gardener.cloud/to-virtual-garden-kube-apiserver-tcp-443: allowed
        {{- else }}
        networking.resources.gardener.cloud/to-all-shoots-kube-apiserver-tcp-443: allowed
        {{- end }}
    spec:
      serviceAccountName: {{ $name }}
      priorityClassName: {{ dig "runtimeCluster" "priorityClassName" "gardener-system-900" .Values.gardener }}
      {{- include "podSpec" . | nindent 6 }}
      containers:
        - name: extension
          args: [extension, --settings=/settings/settings.yaml{{ if .Values.admission.enabled }}, --admission{{ end }}]
          resources: {{ .Values.resources | default $pod.resources | toJson }}
          {{- include "container" . | nindent 10 }}
{{- if .Values.vpa.enabled }}
---
apiVersion: autoscaling.k8s.io/v1
kind: VerticalPodAutoscaler
metadata: {name: {{ $name }}, namespace: {{ .Release.Namespace }}}
spec:
  targetRef: {apiVersion: apps/v1, kind: Deployment, name: {{ $name }}}
  updatePolicy: {{ merge (dict) (.Values.vpa.updatePolicy | default dict) $pod.autoscaling.updatePolicy | toJson }}
  {{- $given := .Values.vpa.resourcePolicy | default dict }}
  {{- $own := merge (omit $given "containerPolicies") (first $pod.autoscaling.resourcePolicy.containerPolicies) }}
  resourcePolicy:
    containerPolicies: {{ $given.containerPolicies | default (list $own) | toJson }}
{{- end }}
{{- range $secret, $keys := .Values.secrets }}
---
apiVersion: v1
kind: Secret
metadata: {name: {{ quote $secret }}, namespace: {{ $.Release.Namespace }}}
{{- if hasKey $keys ".dockerconfigjson" }}
type: kubernetes.io/dockerconfigjson
{{- end }}
data:
  {{- range $key, $text := $keys }}
  {{ quote $key }}: {{ b64enc $text | quote }}
  {{- end }}
{{- end }}
{{- end }}
