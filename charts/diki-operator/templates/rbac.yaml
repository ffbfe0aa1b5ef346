{{- $rights := include "generated" (list . "rights") | fromYaml }}
{{- $inTarget := ne .Values.part "host" }}
{{- $onHost := ne .Values.part "target" }}
{{- /* Another cluster knows only the two accounts of the bundled pod. */}}
{{- $accounts := ternary $rights.accounts.knative $rights.accounts.bundled (and .Values.knative.enabled $onHost) }}
{{- if .Values.reports.enabled }}{{ $_ := set $accounts "reports" (list "reports") }}{{ end }}
{{- range $account, $components := merge (ternary (dict "sender" list) dict $inTarget) $accounts }}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: {{ $.Release.Name }}-{{ $account }}, namespace: {{ $.Release.Namespace }}}
{{- $clusterWide := list }}
{{- $local := list }}
{{- range $components }}
{{- $own := get $rights . }}
{{- if or (ne . "admission") (include "hasWebhook" $) }}
{{- if $inTarget }}{{ $clusterWide = concat $clusterWide $own.target }}{{ end }}
{{- if and $inTarget (eq . "export") }}{{ $local = concat $local $rights.senderTokens }}{{ end }}
{{- if $onHost }}{{ $local = concat $local $own.host }}{{ end }}
{{- if $onHost }}{{ $clusterWide = concat $clusterWide ($own.hostCluster | default list) }}{{ end }}
{{- end }}
{{- end }}
{{- include "grant" (list $ $account $account $clusterWide "") }}
{{- include "grant" (list $ $account $account $local $.Release.Namespace) }}
{{- end }}
{{- if and $inTarget .Values.settings.nodeAccess }}
{{- include "grant" (list . "node-access" "runner" $rights.nodeAccess "kube-system") }}
{{- end }}
