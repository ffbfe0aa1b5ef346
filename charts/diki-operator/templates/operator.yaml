{{- $image := printf "%s:%s" .Values.image.repository (.Values.image.tag | default .Chart.AppVersion) }}
{{- $runner := dict "image" $image "serviceAccountName" (printf "%s-runner" .Release.Name) }}
{{- $settings := merge (deepCopy .Values.settings) (dict "instance" .Release.Name "namespace" .Release.Namespace "runner" $runner "engine" "Diki" "webhookHosts" (ternary (list (printf "%s-operator.%s.svc" .Release.Name .Release.Namespace)) list .Values.webhook.enabled)) | toYaml }}
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ .Release.Name }}-settings
data:
  settings.yaml: | {{- $settings | nindent 4 }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ .Release.Name }}-operator
spec:
  replicas: {{ .Values.replicas }}
  selector:
    matchLabels: {app.kubernetes.io/instance: {{ .Release.Name }}, app.kubernetes.io/component: operator}
  template:
    metadata:
      labels: {app.kubernetes.io/instance: {{ .Release.Name }}, app.kubernetes.io/component: operator}
      annotations: {checksum/settings: {{ sha256sum $settings }}}
    spec:
      serviceAccountName: {{ .Release.Name }}-operator
      containers:
        - name: operator
          image: {{ $image }}
          args: [operator, --settings=/settings/settings.yaml]
          securityContext: {allowPrivilegeEscalation: false}
          readinessProbe:
            httpGet: {path: /readyz, port: 8080}
          volumeMounts:
            - {name: settings, mountPath: /settings, readOnly: true}
      volumes:
        - {name: settings, configMap: {name: {{ .Release.Name }}-settings}}
