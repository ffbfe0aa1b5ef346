{{- if include "hasWebhook" . }}
{{- $configuration := (include "generated" (list . "admission") | fromYaml).webhook }}
{{- $service := dict "name" (printf "%s-operator" .Release.Name) "namespace" .Release.Namespace }}
{{- $_ := set (first $configuration.webhooks) "clientConfig" (dict "service" $service) }}
{{ toYaml $configuration }}
---
apiVersion: v1
kind: Service
metadata: {{ toJson $service }}
spec:
  selector: {app.kubernetes.io/instance: {{ quote .Release.Name }}, app.kubernetes.io/component: operator}
  ports:
    - {name: webhook, port: 443, targetPort: {{ (.Files.Get "generated/pod.yaml" | fromYaml).webhookPort }}}
{{- end }}
