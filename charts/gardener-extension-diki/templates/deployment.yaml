{{- if not (include "isVirtual" .) }}
{{- $name := include "name" . }}
{{- $pod := .Files.Get "generated/pod.yaml" | fromYaml }}
{{- $image := printf "%s:%s" .Values.image.repository (.Values.image.tag | default .Chart.AppVersion) }}
{{- $own := dict "name" $name "namespace" .Release.Namespace "image" $image "classes" (include "isGarden" . | eq "true" | ternary (list "garden") (list "shoot" "seed")) }}
{{- $runner := dict "imagePullSecrets" .Values.imagePullSecrets "imagePullPolicy" .Values.image.pullPolicy }}
{{- $_ := set $own "settings" (merge (deepCopy .Values.settings) (dict "runner" $runner)) }}
{{- $settings := merge $own (pick .Values "shoots" "reports") (dict "seedName" (dig "seed" "name" nil .Values.gardener)) | toYaml }}
apiVersion: v1
kind: ConfigMap
metadata: {name: {{ $name }}, namespace: {{ .Release.Namespace }}}
data:
  settings.yaml: | {{- $settings | nindent 4 }}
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
      annotations: {checksum/settings: {{ sha256sum $settings | quote }}}
      labels:
        app.kubernetes.io/name: {{ $name }}
        networking.gardener.cloud/to-dns: allowed
        networking.gardener.cloud/to-runtime-apiserver: allowed
        {{- if .Values.admission.enabled }}
        networking.resources.gardener.cloud/to-virtual-garden-kube-apiserver-tcp-443: allowed
        {{- end }}
    spec:
      serviceAccountName: {{ $name }}
      priorityClassName: {{ dig "runtimeCluster" "priorityClassName" "gardener-system-900" .Values.gardener }}
      imagePullSecrets: {{ toJson .Values.imagePullSecrets }}
      enableServiceLinks: false
      securityContext: {{ toJson $pod.securityContext }}
      containers:
        - name: extension
          image: {{ $image }}
          imagePullPolicy: {{ .Values.image.pullPolicy }}
          args: [extension, --settings=/settings/settings.yaml{{ if .Values.admission.enabled }}, --admission{{ end }}]
          resources: {{ .Values.resources | default $pod.resources | toJson }}
          volumeMounts: [{name: settings, mountPath: /settings, readOnly: true}]
          {{- toYaml $pod.server | nindent 10 }}
      volumes: [{name: settings, configMap: {name: {{ $name }}}}]
{{- if .Values.vpa.enabled }}
---
apiVersion: autoscaling.k8s.io/v1
kind: VerticalPodAutoscaler
metadata: {name: {{ $name }}, namespace: {{ .Release.Namespace }}}
spec:
  targetRef: {apiVersion: apps/v1, kind: Deployment, name: {{ $name }}}
  {{- toYaml $pod.autoscaling | nindent 2 }}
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
