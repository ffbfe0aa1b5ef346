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

{{- define "image" -}}
{{- $tag := .Values.image.tag | default .Chart.AppVersion -}}
{{ .Values.image.ref | default (print .Values.image.repository (ternary "@" ":" (hasPrefix "sha256:" $tag)) $tag) }}
{{- end }}

{{- define "settings" -}}
name: {{ include "name" . }}
namespace: {{ quote .Release.Namespace }}
image: {{ include "image" . | quote }}
classes: [{{ if include "isGarden" . }}garden{{ else }}shoot, seed{{ end }}]
{{- with dig "seed" "name" "" .Values.gardener }}
seedName: {{ quote . }}
{{- end }}
{{- with .Values.imageVectorOverwrite }}
imageVectorOverwrite: {{ toJson . }}
{{- end }}
shoots: {{ toJson .Values.shoots }}
reports: {{ toJson .Values.reports }}
{{- $runner := dict "imagePullSecrets" .Values.imagePullSecrets "imagePullPolicy" .Values.image.pullPolicy }}
settings: {{ merge (deepCopy .Values.settings) (dict "runner" $runner) | toJson }}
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
{{- $ca := dict "name" "NODE_EXTRA_CA_CERTS" "value" (print "/ca-bundle/" (include "caBundleKey" .)) -}}
{{ concat (.Values.extraEnv | default list) (ternary (list $ca) list (ne (include "caBundle" .) "")) | default list | toJson }}
{{- end }}

{{- /* What the pod specs of the controller and of the shared operator share. */ -}}
{{- define "podSpec" -}}
enableServiceLinks: false
securityContext: {{ toJson (.Files.Get "generated/pod.yaml" | fromYaml).securityContext }}
{{- range $key, $value := pick .Values "imagePullSecrets" "affinity" "topologySpreadConstraints" }}
{{- if $value }}
{{ $key }}: {{ toJson $value }}
{{- end }}
{{- end }}
volumes:
  - {name: settings, configMap: {name: {{ include "name" . }}}}
  {{- with include "caBundle" . }}
  - {name: ca-bundle, configMap: {name: {{ quote . }}}}
  {{- end }}
{{- end }}

{{- define "container" -}}
image: {{ include "image" . | quote }}
imagePullPolicy: {{ .Values.image.pullPolicy }}
env: {{ include "env" . }}
volumeMounts:
  - {name: settings, mountPath: /settings, readOnly: true}
  {{- if include "caBundle" . }}
  - {name: ca-bundle, mountPath: /ca-bundle, readOnly: true}
  {{- end }}
{{ toYaml (.Files.Get "generated/pod.yaml" | fromYaml).server }}
{{- end }}
