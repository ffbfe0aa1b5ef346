apiVersion: core.gardener.cloud/v1beta1
kind: Shoot
metadata:
  name: shop
  namespace: garden-demo
spec:
  cloudProfile:
    name: local
  region: local
  credentialsBindingName: local
  networking:
    type: calico
    nodes: 10.0.0.0/16
  kubernetes:
    version: 1.34.3
  provider:
    type: local
    workers:
      - name: main
        minimum: 1
        maximum: 2
        machine:
          type: local
          image: {name: local, version: 1.0.0}
  extensions:
    - type: diki
      providerConfig:
        apiVersion: diki.extensions.gardener.cloud/v1alpha1
        kind: DikiConfig
        engine: Builtin
        schedule: {} # weekly, with every ruleset
