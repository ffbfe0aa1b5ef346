{{- /*
Templates, unlike Helm's crds/ folder, are upgraded. An uninstall keeps users' scans, and with them the admission
policies: what is created in between must be checked too.
*/ -}}
{{- if ne .Values.part "host" }}
{{- range concat (.Files.Get "generated/crds.yaml" | fromYaml).items (include "generated" (list . "admission") | fromYaml).policies }}
---
{{ merge . (dict "metadata" (dict "annotations" (dict "helm.sh/resource-policy" "keep"))) | toYaml }}
{{- end }}
{{- end }}
