- apiVersion: diki.gardener.cloud/v1alpha1
  kind: ComplianceWaiver
  metadata:
    creationTimestamp: '2026-12-31T23:05:07Z'
    generation: 1
    name: legacy
    resourceVersion: '875'
    uid: 2c2d4469-e0c0-4782-a5a8-6b634ad4e594
  spec:
    expires: '2099-01-01'
    justification: Legacy.
    rules:
      - security-hardened-k8s/2001
    targets:
      - {namespace: shop}
  status:
    findings: 2
- apiVersion: diki.gardener.cloud/v1alpha1
  kind: ComplianceAttestation
  metadata:
    creationTimestamp: '2026-12-31T23:05:07Z'
    generation: 1
    name: ports
    resourceVersion: '844'
    uid: f90db3e6-c97a-462f-b03c-9937736d4a66
  spec:
    answer: NotAFinding
    attestedBy: compliance office
    expires: '2099-01-01'
    rules:
      - '242410'
    statement: Approved.
