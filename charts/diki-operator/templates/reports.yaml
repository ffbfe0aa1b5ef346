{{- if and .Values.reports.enabled (ne .Values.part "target") }}
{{ include "deployment" (list . "reports" (list "function" "reports")) }}
---
apiVersion: v1
kind: Service
metadata: {name: {{ .Release.Name }}-reports, namespace: {{ .Release.Namespace }}}
spec:
  selector: {app.kubernetes.io/instance: {{ quote .Release.Name }}, app.kubernetes.io/component: reports}
  ports: [{name: http, port: 80, targetPort: http1}]
{{- end }}
