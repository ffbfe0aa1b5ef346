{{- if include "hasWebhook" . }}
apiVersion: v1
kind: Service
metadata:
  name: {{ .Release.Name }}-operator
  namespace: {{ quote .Release.Namespace }}
spec:
  selector:
    app.kubernetes.io/instance: {{ quote .Release.Name }}
    app.kubernetes.io/component: operator
  ports:
    - {name: webhook, port: 443, targetPort: {{ include "webhookPort" . }}}
{{- end }}
