apiVersion: apps/v1
kind: Deployment
metadata: {name: large, namespace: shop}
spec:
  selector: {matchLabels: {app: large}}
  template:
    metadata: {labels: {app: large}}
    spec:
      containers:
        - {name: app, image: "registry.example.com/web:1", resources: {limits: {memory: 3Gi}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: unlimited, namespace: shop}
spec:
  selector: {matchLabels: {app: unlimited}}
  template:
    metadata: {labels: {app: unlimited}}
    spec:
      containers:
        - {name: app, image: "registry.example.com/web:1"}
