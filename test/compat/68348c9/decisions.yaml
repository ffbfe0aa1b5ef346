- apiVersion: diki.gardener.cloud/v1alpha1
  kind: ComplianceWaiver
  metadata:
    creationTimestamp: '2026-12-30T03:41:23Z'
    generation: 1
    name: legacy
    resourceVersion: '893'
    uid: 837fb1ca-7123-45c0-b159-8f430c2ab708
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
    creationTimestamp: '2026-12-30T03:41:23Z'
    generation: 1
    name: ports
    resourceVersion: '862'
    uid: eb97d40f-0398-4685-b411-a0f61d7457ef
  spec:
    answer: NotAFinding
    attestedBy: compliance office
    expires: '2099-01-01'
    rules:
      - '242410'
    statement: Approved.
