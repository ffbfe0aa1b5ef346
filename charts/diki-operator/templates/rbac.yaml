{{- $rights := .Files.Get "generated/rights.yaml" | fromYaml }}
{{- range $account, $components := dict "operator" (list "bridge" "launch" "status") "runner" (list "scanner" "export") }}
{{- $name := printf "%s-%s" $.Release.Name $account }}
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: {{ $name }}
{{- range $side, $kind := dict "target" "ClusterRole" "host" "Role" }}
{{- $rules := list }}
{{- range $components }}{{ $rules = concat $rules (get (get $rights .) $side) }}{{ end }}
{{- if $rules }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $kind }}
metadata:
  name: {{ $name }}
rules: {{ uniq $rules | toYaml | nindent 2 }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $kind }}Binding
metadata:
  name: {{ $name }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: {{ $kind }}, name: {{ $name }}}
subjects:
  - {kind: ServiceAccount, name: {{ $name }}, namespace: {{ $.Release.Namespace }}}
{{- end }}
{{- end }}
{{- end }}
