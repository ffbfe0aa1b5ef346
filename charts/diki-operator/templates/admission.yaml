{{- $publisher := printf "system:serviceaccount:%s:%s-operator" .Release.Namespace .Release.Name }}
{{- $generated := .Files.Get "generated/admission.yaml" | replace "PUBLISHER" $publisher | replace "INSTANCE" .Release.Name | replace "NAMESPACE" .Release.Namespace | fromYaml }}
{{- range $generated.policies }}
---
{{ toYaml . }}
{{- end }}
{{- if .Values.webhook.enabled }}
---
{{- $_ := set (first $generated.webhook.webhooks) "clientConfig" (dict "service" (dict "name" (printf "%s-operator" .Release.Name) "namespace" .Release.Namespace)) }}
{{ toYaml $generated.webhook }}
---
apiVersion: v1
kind: Service
metadata:
  name: {{ .Release.Name }}-operator
spec:
  selector: {app.kubernetes.io/instance: {{ .Release.Name }}, app.kubernetes.io/component: operator}
  ports:
    - {name: webhook, port: 443, targetPort: 10443}
{{- end }}
