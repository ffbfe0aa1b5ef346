{{- if and (eq .Values.shoots.operator "Shared") (not .Values.admission.enabled) (not (include "isGarden" .)) }}
{{- $name := print (include "name" .) "-operator" }}
{{- $pod := .Files.Get "generated/pod.yaml" | fromYaml }}
{{- $rights := (.Files.Get "generated/rights.yaml" | replace "INSTANCE" $name | fromYaml).shared }}
{{- $own := dict "name" $name "namespace" .Release.Namespace }}
apiVersion: v1
kind: ServiceAccount
metadata: {{ merge (dict "annotations" (dig "serviceAccount" "annotations" dict .Values.AsMap)) $own | toJson }}
{{- range $kind, $rules := dict "Role" $rights.namespace "ClusterRole" $rights.cluster }}
{{- $metadata := ternary $own (dict "name" $name) (eq $kind "Role") }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $kind }}
metadata: {{ toJson $metadata }}
rules: {{- toYaml $rules | nindent 2 }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $kind }}Binding
metadata: {{ toJson $metadata }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: {{ $kind }}, name: {{ $name }}}
subjects: [{{ merge (dict "kind" "ServiceAccount") $own | toJson }}]
{{- end }}
---
apiVersion: v1
kind: Service
metadata:
  name: {{ $name }}
  namespace: {{ quote .Release.Namespace }}
  labels: {app.kubernetes.io/part-of: {{ include "name" . }}}
  annotations:
    networking.resources.gardener.cloud/from-all-webhook-targets-allowed-ports: '[{"protocol":"TCP","port":{{ $pod.webhookPort }}}]'
    networking.resources.gardener.cloud/from-all-seed-scrape-targets-allowed-ports: '[{"protocol":"TCP","port":{{ (first $pod.server.ports).containerPort }}}]'
    networking.resources.gardener.cloud/pod-label-selector-namespace-alias: extensions
    networking.resources.gardener.cloud/namespace-selectors: '[{"matchLabels":{"kubernetes.io/metadata.name":"garden"}},{"matchLabels":{"gardener.cloud/role":"shoot"}}]'
spec:
  selector: {app.kubernetes.io/name: {{ $name }}}
  ports:
    - {name: webhook, port: 443, targetPort: {{ $pod.webhookPort }}}
    - {name: metrics, port: {{ (first $pod.server.ports).containerPort }}}
{{- range $shard := until (int .Values.shoots.shards) }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ $name }}-{{ $shard }}
  namespace: {{ quote $.Release.Namespace }}
  labels:
    high-availability-config.resources.gardener.cloud/type: controller
spec:
  # The leader and its standby.
  replicas: 2
  selector:
    matchLabels: {app.kubernetes.io/name: {{ $name }}, shard: {{ quote $shard }}}
  template:
    metadata:
      annotations:
        {{- include "extra" $.Values.podAnnotations | nindent 8 }}
        checksum/settings: {{ include "settings" $ | sha256sum | quote }}
      labels:
        {{- include "extra" $.Values.podLabels | nindent 8 }}
        app.kubernetes.io/name: {{ $name }}
        shard: {{ quote $shard }}
        networking.gardener.cloud/to-dns: allowed
        networking.gardener.cloud/to-runtime-apiserver: allowed
        networking.resources.gardener.cloud/to-all-shoots-kube-apiserver-tcp-443: allowed
        {{- if $.Values.settings.notifications }}
        networking.gardener.cloud/to-public-networks: allowed
        networking.gardener.cloud/to-private-networks: allowed
        {{- end }}
    spec:
      serviceAccountName: {{ $name }}
      priorityClassName: gardener-system-900
      {{- include "podSpec" $ | nindent 6 }}
      containers:
        - name: operator
          args: [shared-operator, --settings=/settings/settings.yaml, --shard={{ $shard }}]
          resources: {{ toJson $.Values.sharedOperator.resources }}
          {{- include "container" $ | nindent 10 }}
{{- end }}
{{- end }}
