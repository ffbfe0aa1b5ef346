{{- if and .Values.knative.enabled (ne .Values.part "target") }}
{{- range (include "generated" (list . "knative") | fromYaml).items }}
{{- $_ := set .metadata "namespace" $.Release.Namespace }}
{{- with .spec.template }}
{{- include "completePod" (list $ .) }}
{{- if ne (first .spec.containers).name "dead-letter" }}
{{- $_ := set .metadata.annotations "autoscaling.knative.dev/min-scale" (toString $.Values.knative.minScale) }}
{{- end }}
{{- end }}
---
{{ toYaml . }}
{{- end }}
{{- end }}
