{{- define "name" -}}
gardener-extension-diki{{ if .Values.admission.enabled }}-admission{{ else if include "isGarden" . }}-runtime{{ end }}
{{- end }}

{{- define "isGarden" -}}
{{ if eq (dig "runtimeCluster" "enabled" false .Values.gardener | toString) "true" }}true{{ end }}
{{- end }}

{{- /* Gardener renders the admission chart twice, and names a ServiceAccount only for the virtual garden. */ -}}
{{- define "isVirtual" -}}
{{ if and .Values.admission.enabled (dig "virtualCluster" "serviceAccount" "" .Values.gardener) }}true{{ end }}
{{- end }}

{{- /* A role with its binding. Takes (list $ KIND RULES ACCOUNT). */ -}}
{{- define "grant" -}}
{{- $name := include "name" (first .) }}
{{- $kind := index . 1 }}
{{- $metadata := ternary (dict "name" $name "namespace" (first .).Release.Namespace) (dict "name" $name) (eq $kind "Role") }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $kind }}
metadata: {{ toJson $metadata }}
rules: {{ index . 2 | toJson | replace "INSTANCE" $name }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $kind }}Binding
metadata: {{ toJson $metadata }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: {{ $kind }}, name: {{ $name }}}
subjects: [{{ merge (dict "kind" "ServiceAccount") (last .) | toJson }}]
{{- end }}
