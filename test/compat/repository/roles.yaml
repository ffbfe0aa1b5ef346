apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: ledger, namespace: books}
rules:
  - {apiGroups: [""], resources: [secrets], resourceNames: [ledger-key], verbs: ["*"]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: ledger-deputy}
rules:
  - {apiGroups: [""], resources: [serviceaccounts], resourceNames: [clerk, teller], verbs: [impersonate]}
  - {apiGroups: [apps], resources: ["*"], resourceNames: [ledger], verbs: [get, patch]}
