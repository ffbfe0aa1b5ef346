{{- if ne .Values.part "target" }}
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ .Release.Name }}-settings
  namespace: {{ quote .Release.Namespace }}
data:
  settings.yaml: | {{- include "settings" . | nindent 4 }}
---
{{- $pod := .Files.Get "generated/pod.yaml" | fromYaml }}
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ .Release.Name }}-operator
  namespace: {{ quote .Release.Namespace }}
  labels:
    app.kubernetes.io/instance: {{ quote .Release.Name }}
    app.kubernetes.io/component: operator
spec:
  replicas: {{ .Values.replicas }}
  selector:
    matchLabels:
      app.kubernetes.io/instance: {{ quote .Release.Name }}
      app.kubernetes.io/component: operator
  template:
    metadata:
      labels:
        {{- include "extra" .Values.podLabels | nindent 8 }}
        app.kubernetes.io/instance: {{ quote .Release.Name }}
        app.kubernetes.io/component: operator
      annotations:
        {{- include "extra" .Values.podAnnotations | nindent 8 }}
        checksum/settings: {{ include "settings" . | sha256sum | quote }}
    spec:
      serviceAccountName: {{ .Release.Name }}-operator
      {{- include "placement" . | nindent 6 }}
      containers:
        - name: operator
          image: {{ include "image" . | quote }}
          imagePullPolicy: {{ .Values.image.pullPolicy }}
          args:
            - operator
            {{- if .Values.knative.enabled }}
            - --knative
            {{- end }}
            - --settings=/settings/settings.yaml
            {{- if eq .Values.part "host" }}
            - --target-kubeconfig=/target/kubeconfig
            {{- end }}
          resources: {{ .Values.resources | default $pod.resources | toJson }}
          env: {{ include "env" . }}
          securityContext: {{ include "securityContext" . }}
          {{- omit $pod.server "securityContext" | toYaml | nindent 10 }}
          volumeMounts:
            {{- if include "caBundle" . }}
            - {name: ca-bundle, mountPath: /ca-bundle, readOnly: true}
            {{- end }}
            - {name: settings, mountPath: /settings, readOnly: true}
            {{- if eq .Values.part "host" }}
            - {name: target, mountPath: /target, readOnly: true}
            {{- end }}
      volumes:
        {{- with include "caBundle" . }}
        - {name: ca-bundle, configMap: {name: {{ quote . }}}}
        {{- end }}
        - name: settings
          configMap:
            name: {{ .Release.Name }}-settings
        {{- if eq .Values.part "host" }}
        - name: target
          secret:
            secretName: {{ include "kubeconfigSecret" (list . "operator") }}
        {{- end }}
{{- end }}
