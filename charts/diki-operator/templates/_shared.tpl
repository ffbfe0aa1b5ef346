{{- define "image" -}}
{{ .Values.image.repository }}:{{ .Values.image.tag | default .Chart.AppVersion }}
{{- end }}

{{- /* The files under generated/ have placeholders for the release. Takes (list $ FILE). */ -}}
{{- define "generated" -}}
{{- $top := first . }}
{{- $publisher := ternary "versions" "operator" (and $top.Values.knative.enabled (eq $top.Values.part "all")) }}
{{- $top.Files.Get (printf "generated/%s.yaml" (last .)) | replace "PUBLISHER" (printf "system:serviceaccount:NAMESPACE:INSTANCE-%s" $publisher) | replace "INSTANCE" $top.Release.Name | replace "NAMESPACE" $top.Release.Namespace }}
{{- end }}

{{- /* The API server of another cluster cannot reach a Service here. */ -}}
{{- define "hasWebhook" -}}
{{ if and .Values.webhook.enabled (eq .Values.part "all") }}true{{ end }}
{{- end }}

{{- define "settings" -}}
{{- $name := .Release.Name }}
{{- $runner := dict "image" (include "image" .) "imagePullPolicy" .Values.image.pullPolicy "imagePullSecrets" .Values.imagePullSecrets "serviceAccountName" (printf "%s-runner" $name) }}
{{- $_ := set $runner "podLabels" (dict "app.kubernetes.io/instance" $name "app.kubernetes.io/component" "runner") }}
{{- if eq .Values.part "host" }}
{{- $secret := required "target.runnerKubeconfigSecret is needed with part: host" .Values.target.runnerKubeconfigSecret }}
{{- $_ := set $runner "targetAccess" (dict "mountPath" "/target" "volume" (dict "secret" (dict "secretName" $secret))) }}
{{- end }}
{{- $own := dict "instance" $name "namespace" .Release.Namespace "runner" $runner }}
{{- if include "hasWebhook" . }}
{{- $_ := set $own "webhookHosts" (list (printf "%s-operator.%s.svc" $name .Release.Namespace)) }}
{{- end }}
{{- if .Values.knative.enabled }}
{{- $_ := set $own "exportUrl" (printf "http://%s-export.%s.svc.%s" $name .Release.Namespace .Values.knative.clusterDomain) }}
{{- end }}
{{- mergeOverwrite $own (deepCopy .Values.settings) | toYaml }}
{{- end }}

{{- /* Completes a pod template in place, with the image and the way to the target. Takes (list $ TEMPLATE). */ -}}
{{- define "completePod" -}}
{{- $top := first . }}
{{- $template := last . }}
{{- $container := first $template.spec.containers }}
{{- $_ := mergeOverwrite $container (dict "image" (include "image" $top) "imagePullPolicy" $top.Values.image.pullPolicy) }}
{{- $_ := merge $template.metadata (dict "annotations" (dict "checksum/settings" (include "settings" $top | sha256sum))) }}
{{- with $top.Values.imagePullSecrets }}{{ $_ := set $template.spec "imagePullSecrets" . }}{{ end }}
{{- if eq $top.Values.part "host" }}
{{- $key := printf "%sKubeconfigSecret" (get (dict "export" "runner" "reports" "reports") $container.name | default "operator") }}
{{- $secret := required (printf "target.%s is needed with part: host" $key) (get $top.Values.target $key) }}
{{- $_ := set $container "args" (append $container.args "--target-kubeconfig=/target/kubeconfig") }}
{{- $_ := set $container "volumeMounts" (append $container.volumeMounts (dict "name" "target" "mountPath" "/target" "readOnly" true)) }}
{{- $_ := set $template.spec "volumes" (append $template.spec.volumes (dict "name" "target" "secret" (dict "secretName" $secret))) }}
{{- end }}
{{- end }}

{{- /* Takes (list $ COMPONENT ARGS). */ -}}
{{- define "deployment" -}}
{{- $top := first . }}
{{- $component := index . 1 }}
{{- $pod := $top.Files.Get "generated/pod.yaml" | fromYaml }}
{{- $name := printf "%s-%s" $top.Release.Name $component }}
{{- $labels := dict "app.kubernetes.io/instance" $top.Release.Name "app.kubernetes.io/component" $component }}
{{- $mount := dict "name" "settings" "mountPath" "/settings" "readOnly" true }}
{{- $container := merge (dict "name" $component "args" (append (last .) "--settings=/settings/settings.yaml") "volumeMounts" (list $mount) "resources" (ternary $pod.reportResources ($top.Values.resources | default $pod.resources) (eq $component "reports"))) $pod.server }}
{{- $volume := dict "name" "settings" "configMap" (dict "name" (printf "%s-settings" $top.Release.Name)) }}
{{- $spec := dict "serviceAccountName" $name "enableServiceLinks" false "securityContext" $pod.securityContext "containers" (list $container) "volumes" (list $volume) }}
{{- $template := dict "metadata" (dict "labels" $labels) "spec" (merge $spec (pick $top.Values "nodeSelector" "tolerations" "priorityClassName")) }}
{{- include "completePod" (list $top $template) -}}
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ $name }}
  namespace: {{ $top.Release.Namespace }}
  labels: {{ toYaml $labels | nindent 4 }}
spec:
  replicas: {{ $top.Values.replicas }}
  selector:
    matchLabels: {{ toYaml $labels | nindent 6 }}
  template: {{ toYaml $template | nindent 4 }}
{{- end }}

{{- /* A role with its binding. Takes (list $ NAME ACCOUNT RULES NAMESPACE), with "" for the whole cluster. */ -}}
{{- define "grant" -}}
{{- $top := first . }}
{{- $name := printf "%s-%s" $top.Release.Name (index . 1) }}
{{- $kind := ternary "Role" "ClusterRole" (ne (last .) "") }}
{{- $metadata := ternary (dict "name" $name "namespace" (last .)) (dict "name" $name) (ne (last .) "") }}
{{- with index . 3 }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $kind }}
metadata: {{ toJson $metadata }}
rules: {{ uniq . | toYaml | nindent 2 }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $kind }}Binding
metadata: {{ toJson $metadata }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: {{ $kind }}, name: {{ $name }}}
subjects:
  - {kind: ServiceAccount, name: {{ $top.Release.Name }}-{{ index $ 2 }}, namespace: {{ $top.Release.Namespace }}}
{{- end }}
{{- end }}
