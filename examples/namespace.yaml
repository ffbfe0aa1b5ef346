# The operator's namespace. Helm cannot label a namespace or change its ServiceAccount default, so apply this first,
# with --server-side, since Kubernetes creates that account at the same moment.
apiVersion: v1
kind: Namespace
metadata:
  name: diki-system
  labels:
    pod-security.kubernetes.io/enforce: restricted
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: diki-system}
automountServiceAccountToken: false
---
# The chart's own policies open what its pods need.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: default-deny, namespace: diki-system}
spec:
  podSelector: {}
  policyTypes: [Ingress, Egress]
