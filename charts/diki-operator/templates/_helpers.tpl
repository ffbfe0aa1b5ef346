{{- define "image" -}}
{{- $tag := .Values.image.tag | default .Chart.AppVersion -}}
{{ .Values.image.ref | default (print .Values.image.repository (ternary "@" ":" (hasPrefix "sha256:" $tag)) $tag) }}
{{- end }}

{{- /* The API server of another cluster cannot reach a Service here. */ -}}
{{- define "hasWebhook" -}}
{{ if and .Values.webhook.enabled (eq .Values.part "all") }}true{{ end }}
{{- end }}

{{- /* An upgrade with --reuse-values may lack the key. */ -}}
{{- define "webhookPort" -}}
{{- $port := .Values.webhook.port | default 10250 | int -}}
{{- if eq $port (int (first (.Files.Get "generated/pod.yaml" | fromYaml).server.ports).containerPort) -}}
{{- fail (printf "webhook.port: %d is the port of the operator's probes and metrics. Choose another." $port) -}}
{{- end -}}
{{ $port }}
{{- end }}

{{- /* The Secret by which an account reaches a separate target. Takes (list . ACCOUNT). */ -}}
{{- define "kubeconfigSecret" -}}
{{- $key := printf "%sKubeconfigSecret" (last .) -}}
{{ get (first .).Values.target $key | required (printf "target.%s is needed with part: host" $key) | quote }}
{{- end }}

{{- /* The settings that follow from the release. */ -}}
{{- define "releaseSettings" -}}
instance: {{ quote .Release.Name }}
namespace: {{ quote .Release.Namespace }}
{{- if include "hasWebhook" . }}
webhookHosts: [{{ .Release.Name }}-operator.{{ .Release.Namespace }}.svc]
webhookPort: {{ include "webhookPort" . }}
{{- end }}
{{- with and .Values.reports.enabled .Values.reports.url }}
reportsUrl: {{ quote . }}
{{- end }}
{{- if .Values.knative.enabled }}
exportUrl: http://{{ .Release.Name }}-export.{{ .Release.Namespace }}.svc.{{ .Values.knative.clusterDomain }}
{{- end }}
runner:
  image: {{ include "image" . | quote }}
  imagePullPolicy: {{ .Values.image.pullPolicy }}
  imagePullSecrets: {{ toJson .Values.imagePullSecrets }}
  serviceAccountName: {{ .Release.Name }}-runner
  podLabels:
    {{- include "extra" .Values.podLabels | nindent 4 }}
    app.kubernetes.io/instance: {{ quote .Release.Name }}
    app.kubernetes.io/component: runner
  podAnnotations: {{ .Values.podAnnotations | default dict | toJson }}
  extraEnv: {{ .Values.extraEnv | default list | toJson }}
  securityContext: {{ include "securityContext" . }}
  podSecurityContext: {{ include "podSecurityContext" . }}
  {{- with include "caBundle" . }}
  caBundle: {configMap: {{ quote . }}, key: {{ include "caBundleKey" $ | quote }}}
  {{- end }}
  {{- if eq .Values.part "host" }}
  targetAccess:
    mountPath: /target
    volume:
      secret:
        secretName: {{ include "kubeconfigSecret" (list . "runner") }}
  {{- end }}
{{- end }}

{{- define "settings" -}}
{{ mergeOverwrite (include "releaseSettings" . | fromYaml) (deepCopy .Values.settings) | toYaml }}
{{- end }}

{{- /* What the operator's and the proxy's pod specs share. */ -}}
{{- define "placement" -}}
enableServiceLinks: false
securityContext: {{ include "podSecurityContext" . }}
{{- range $key, $value := pick .Values "imagePullSecrets" "nodeSelector" "tolerations" "priorityClassName" "affinity" "topologySpreadConstraints" }}
{{- if $value }}
{{ $key }}: {{ toJson $value }}
{{- end }}
{{- end }}
{{- end }}

{{- /* Labels or annotations of the user's, if there are any. */ -}}
{{- define "extra" -}}
{{ with . }}{{ toYaml . }}{{ end }}
{{- end }}

{{- /* The name of the ConfigMap with further CAs, if there is one. An upgrade with --reuse-values may lack the key. */ -}}
{{- define "caBundle" -}}
{{ dig "caBundle" "configMap" "" .Values.AsMap }}
{{- end }}

{{- define "caBundleKey" -}}
{{ dig "caBundle" "key" "ca-bundle.crt" .Values.AsMap }}
{{- end }}

{{- define "env" -}}
{{- if and .Values.knative.enabled (gt (len .Release.Name) 51) -}}
{{- fail "With knative.enabled, the release's name may have 51 characters, since those of the Services have at most 63. Choose a shorter one." -}}
{{- end -}}
{{- $ca := dict "name" "NODE_EXTRA_CA_CERTS" "value" (print "/ca-bundle/" (include "caBundleKey" .)) -}}
{{ concat (.Values.extraEnv | default list) (ternary (list $ca) list (ne (include "caBundle" .) "")) | default list | toJson }}
{{- end }}

{{- /* OpenShift assigns the user and the group, and refuses a pod that names others. */ -}}
{{- define "isOpenShift" -}}
{{ if or .Values.openShift (.Capabilities.APIVersions.Has "security.openshift.io/v1") }}true{{ end }}
{{- end }}

{{- define "securityContext" -}}
{{- $own := (.Files.Get "generated/pod.yaml" | fromYaml).server.securityContext -}}
{{- if include "isOpenShift" . }}{{ $own = omit $own "runAsUser" "runAsGroup" }}{{ end -}}
{{ mergeOverwrite $own (deepCopy (.Values.securityContext | default dict)) | toJson }}
{{- end }}

{{- define "podSecurityContext" -}}
{{- $own := ternary (.Files.Get "generated/pod.yaml" | fromYaml).securityContext dict (empty (include "isOpenShift" .)) -}}
{{ mergeOverwrite $own (deepCopy (.Values.podSecurityContext | default dict)) | toJson }}
{{- end }}
