{{- $name := include "name" . }}
{{- $port := (.Files.Get "generated/pod.yaml" | fromYaml).webhookPort }}
{{- if include "isVirtual" . }}
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: {{ $name }}
  annotations:
    # It is created once, since the webhook keeps its caBundle.
    resources.gardener.cloud/ignore: "true"
webhooks:
  - name: shoots.diki.extensions.gardener.cloud
    admissionReviewVersions: [v1]
    sideEffects: None
    # The controller checks again, so Shoots need not wait for the webhook.
    failurePolicy: Ignore
    timeoutSeconds: 5
    clientConfig: {url: "https://{{ $name }}.garden.svc/"}
    objectSelector:
      matchLabels: {extensions.extensions.gardener.cloud/diki: "true"}
    rules:
      - {apiGroups: [core.gardener.cloud], apiVersions: [v1beta1], operations: [CREATE, UPDATE], resources: [shoots]}
{{- else if .Values.admission.enabled }}
apiVersion: v1
kind: Service
metadata:
  name: {{ $name }}
  namespace: {{ .Release.Namespace }}
  annotations:
    networking.resources.gardener.cloud/from-all-webhook-targets-allowed-ports: '[{"protocol":"TCP","port":{{ $port }}}]'
spec:
  selector: {app.kubernetes.io/name: {{ $name }}}
  ports: [{name: webhook, port: 443, targetPort: {{ $port }}}]
{{- end }}
