{{- $rights := .Files.Get "generated/rights.yaml" | fromYaml }}
{{- $account := dict "name" (include "name" .) "namespace" .Release.Namespace }}
{{- if include "isVirtual" . }}
{{- include "grant" (list . "ClusterRole" $rights.admission.target .Values.gardener.virtualCluster.serviceAccount) }}
{{- else }}
apiVersion: v1
kind: ServiceAccount
metadata: {{ toJson $account }}
{{- if .Values.admission.enabled }}
{{- include "grant" (list . "Role" $rights.admission.host $account) }}
{{- else }}
{{- include "grant" (list . "ClusterRole" $rights.cluster $account) }}
{{- include "grant" (list . "Role" $rights.namespace $account) }}
{{- end }}
{{- end }}
