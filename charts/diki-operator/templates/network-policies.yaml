{{- if and .Values.networkPolicy.enabled (ne .Values.part "target") }}
{{- $pod := .Files.Get "generated/pod.yaml" | fromYaml }}
# Every pod of the release: nothing comes in, and only DNS, the API server and Knative are reached.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: {{ .Release.Name }}-all
  namespace: {{ quote .Release.Namespace }}
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/instance: {{ quote .Release.Name }}}
  policyTypes: [Ingress, Egress]
  egress:
    - ports:
        # Gardener's DNS listens on 8053, and OpenShift's on 5353. A policy sees the pod's port, not the Service's.
        {{- range list 53 5353 8053 }}
        - {port: {{ . }}, protocol: UDP}
        - {port: {{ . }}, protocol: TCP}
        {{- end }}
        {{- range .Values.networkPolicy.apiServerPorts }}
        - {port: {{ . }}, protocol: TCP}
        {{- end }}
  {{- if .Values.knative.enabled }}
    - to:
        - namespaceSelector:
            matchExpressions:
              - {key: kubernetes.io/metadata.name, operator: In, values: {{ toJson .Values.knative.namespaces }}}
  ingress:
    - from:
        - namespaceSelector:
            matchExpressions:
              - {key: kubernetes.io/metadata.name, operator: In, values: {{ toJson .Values.knative.namespaces }}}
  {{- end }}
---
# Probes, metrics, the report proxy and the webhook.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: {{ .Release.Name }}-servers
  namespace: {{ quote .Release.Namespace }}
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/instance: {{ quote .Release.Name }}}
    matchExpressions: [{key: app.kubernetes.io/component, operator: In, values: [operator, reports]}]
  policyTypes: [Ingress]
  ingress:
    - ports: [{port: {{ (first $pod.server.ports).containerPort }}}, {port: {{ $pod.webhookPort }}}, {port: {{ include "webhookPort" . }}}]
{{- if eq (dig "kubeletAccess" "direct" .Values.settings | toString) "direct" }}
---
# A scan asks each kubelet for its config.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: {{ .Release.Name }}-kubelets
  namespace: {{ quote .Release.Namespace }}
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/instance: {{ quote .Release.Name }}, app.kubernetes.io/component: runner}
  policyTypes: [Egress]
  egress:
    - ports: [{port: 10250, protocol: TCP}]
{{- end }}
---
# Outputs can be anywhere, except on link-local addresses.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: {{ .Release.Name }}-outputs
  namespace: {{ quote .Release.Namespace }}
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/instance: {{ quote .Release.Name }}}
    matchExpressions:
      - {key: app.kubernetes.io/component, operator: In, values: [{{ ternary "export" "runner" .Values.knative.enabled }}, reports{{ if .Values.settings.notifications }}, {{ ternary "notify" "operator" .Values.knative.enabled }}{{ end }}]}
  policyTypes: [Egress]
  egress:
    - to:
        - namespaceSelector: {}
        - ipBlock: {cidr: 0.0.0.0/0, except: [169.254.0.0/16]}
        - ipBlock: {cidr: "::/0", except: ["fe80::/10"]}
{{- end }}
