apiVersion: apps/v1
kind: Deployment
metadata: {name: ledger, namespace: books}
spec:
  selector:
    matchLabels: {app: ledger}
  template:
    metadata:
      labels: {app: ledger}
    spec:
      containers:
        - name: main
          image: {{ .Values.image }}
          securityContext: {privileged: true}
