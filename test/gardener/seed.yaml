# A Seed, and the provider without which gardener-apiserver refuses it.
apiVersion: core.gardener.cloud/v1beta1
kind: ControllerRegistration
metadata:
  name: provider-local
spec:
  resources:
    - {kind: ControlPlane, type: local}
    - {kind: DNSRecord, type: local}
---
apiVersion: core.gardener.cloud/v1beta1
kind: Seed
metadata:
  name: sandbox
spec:
  provider: {type: local, region: local}
  networks: {pods: 10.1.0.0/16, services: 10.2.0.0/16}
  ingress:
    domain: ingress.demo.invalid
    controller: {kind: nginx}
  dns:
    provider:
      type: local
      credentialsRef: {apiVersion: v1, kind: Secret, name: dns, namespace: default}
    internal:
      type: local
      domain: internal.demo.invalid
      credentialsRef: {apiVersion: v1, kind: Secret, name: dns, namespace: default}
