# The programs that the sandbox and the tests run.
name: diki-functions
channels:
  - conda-forge
  - nodefaults
dependencies:
  - etcd
  - kubernetes-client=1.34
  - kubernetes-helm
  - kubernetes-node=1.34
  - kubernetes-server=1.34
  - nodejs=24
  - opensearch
  - postgresql
  - minio-server
  - cosign
  - actionlint
  - prometheus
  - strace
  - flux
  - oauth2-proxy
  - trivy
