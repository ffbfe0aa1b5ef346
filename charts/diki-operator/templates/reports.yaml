{{- if and .Values.reports.enabled (ne .Values.part "target") }}
{{- $pod := .Files.Get "generated/pod.yaml" | fromYaml }}
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ .Release.Name }}-reports
  namespace: {{ quote .Release.Namespace }}
  labels:
    app.kubernetes.io/instance: {{ quote .Release.Name }}
    app.kubernetes.io/component: reports
spec:
  replicas: {{ .Values.replicas }}
  selector:
    matchLabels:
      app.kubernetes.io/instance: {{ quote .Release.Name }}
      app.kubernetes.io/component: reports
  template:
    metadata:
      labels:
        {{- include "extra" .Values.podLabels | nindent 8 }}
        app.kubernetes.io/instance: {{ quote .Release.Name }}
        app.kubernetes.io/component: reports
      annotations:
        {{- include "extra" .Values.podAnnotations | nindent 8 }}
        checksum/settings: {{ include "settings" . | sha256sum | quote }}
    spec:
      serviceAccountName: {{ .Release.Name }}-reports
      {{- include "placement" . | nindent 6 }}
      containers:
        - name: reports
          image: {{ include "image" . | quote }}
          imagePullPolicy: {{ .Values.image.pullPolicy }}
          args:
            - function
            - reports
            - --tls
            - --settings=/settings/settings.yaml
            {{- if eq .Values.part "host" }}
            - --target-kubeconfig=/target/kubeconfig
            {{- end }}
          resources: {{ $pod.reportResources | toJson }}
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
            secretName: {{ include "kubeconfigSecret" (list . "reports") }}
        {{- end }}
---
apiVersion: v1
kind: Service
metadata:
  name: {{ .Release.Name }}-reports
  namespace: {{ quote .Release.Namespace }}
spec:
  selector:
    app.kubernetes.io/instance: {{ quote .Release.Name }}
    app.kubernetes.io/component: reports
  ports:
    - {name: https, port: 443, targetPort: {{ $pod.webhookPort }}}
{{- end }}
