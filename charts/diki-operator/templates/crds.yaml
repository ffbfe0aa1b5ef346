{{- /* Templates, unlike Helm's crds/ folder, are upgraded. The policy keeps users' scans on uninstall. */ -}}
{{- range (.Files.Get "generated/crds.yaml" | fromYaml).items }}
---
{{ merge . (dict "metadata" (dict "annotations" (dict "helm.sh/resource-policy" "keep"))) | toYaml }}
{{- end }}
