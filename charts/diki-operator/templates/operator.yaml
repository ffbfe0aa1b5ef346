{{- if ne .Values.part "target" }}
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ .Release.Name }}-settings
  namespace: {{ .Release.Namespace }}
data:
  settings.yaml: | {{- include "settings" . | nindent 4 }}
---
{{ include "deployment" (list . "operator" (ternary (list "operator" "--knative") (list "operator") .Values.knative.enabled)) }}
{{- end }}
