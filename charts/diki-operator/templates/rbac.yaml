{{- $rights := .Files.Get "generated/rights.yaml" | replace "INSTANCE" .Release.Name | fromYaml }}
{{- range $account, $components := dict "operator" (list "bridge" "admission" "schedule" "versions" "launch" "status") "runner" (list "scanner" "export") }}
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
{{- if .Values.settings.nodeAccess }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: {{ .Release.Name }}-node-access, namespace: kube-system}
rules: {{ toYaml $rights.nodeAccess | nindent 2 }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: {{ .Release.Name }}-node-access, namespace: kube-system}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: {{ .Release.Name }}-node-access}
subjects:
  - {kind: ServiceAccount, name: {{ .Release.Name }}-runner, namespace: {{ .Release.Namespace }}}
{{- end }}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: {{ .Release.Name }}-sender}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: {{ .Release.Name }}-sender-tokens}
rules: [{apiGroups: [""], resources: [serviceaccounts/token], resourceNames: [{{ .Release.Name }}-sender], verbs: [create]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: {{ .Release.Name }}-sender-tokens}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: {{ .Release.Name }}-sender-tokens}
subjects:
  - {kind: ServiceAccount, name: {{ .Release.Name }}-runner, namespace: {{ .Release.Namespace }}}
