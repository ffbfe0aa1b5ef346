# A small shop with one careful workload and three careless ones.
apiVersion: v1
kind: Namespace
metadata:
  name: shop
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: checkout, namespace: shop}
spec:
  selector:
    matchLabels: {app: checkout}
  template:
    metadata:
      labels: {app: checkout}
    spec:
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: server
          image: registry.example.com/shop/checkout:2.4.1
          securityContext:
            allowPrivilegeEscalation: false
            capabilities: {drop: [ALL]}
---
# It may gain privileges, and has a password in its environment.
apiVersion: apps/v1
kind: Deployment
metadata: {name: storefront, namespace: shop}
spec:
  replicas: 2
  selector:
    matchLabels: {app: storefront}
  template:
    metadata:
      labels: {app: storefront}
    spec:
      containers:
        - name: web
          image: registry.example.com/shop/storefront:1.9.0
          env:
            - name: DATABASE_PASSWORD
              valueFrom:
                secretKeyRef: {name: database, key: password}
---
# It is privileged, and mounts a folder of the host.
apiVersion: apps/v1
kind: Deployment
metadata: {name: log-shipper, namespace: shop}
spec:
  selector:
    matchLabels: {app: log-shipper}
  template:
    metadata:
      labels: {app: log-shipper}
    spec:
      containers:
        - name: shipper
          image: registry.example.com/tools/log-shipper:0.8.2
          securityContext: {privileged: true}
          volumeMounts:
            - {name: logs, mountPath: /logs}
      volumes:
        - name: logs
          hostPath: {path: /var/log}
---
apiVersion: v1
kind: Service
metadata: {name: storefront, namespace: shop}
spec:
  type: NodePort
  selector: {app: storefront}
  ports:
    - {port: 80, targetPort: 8080}
