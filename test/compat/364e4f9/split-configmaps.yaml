- apiVersion: v1
  data:
    report.json.sigstore.json: '{"mediaType":"application/vnd.dev.sigstore.bundle.v0.3+json","verificationMaterial":{"publicKey":{"hint":"jDPQDPi19DTtIQxZqvwrY+qguSweW1vQL5kqx6ex+PM="}},"dsseEnvelope":{"payload":"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJzdWJqZWN0IjpbeyJuYW1lIjoicmVwb3J0IiwiZGlnZXN0Ijp7InNoYTI1NiI6IjFmMzdiYjFmOTRiZTBlOWU4NThkMzIzZWQ0YTdmMGQ0ZjU5MDNkNmMzMzliNDA0YjUzYzY3OGNkY2ZiMjdlZjcifX1dLCJwcmVkaWNhdGVUeXBlIjoiaHR0cHM6Ly9kaWtpLmdhcmRlbmVyLmNsb3VkL2F0dGVzdGF0aW9ucy9yZXBvcnQvdjEiLCJwcmVkaWNhdGUiOnsic2lnbmVkQnkiOiJleHBvcnRlciIsInNpZ25lciI6ImRpa2ktZnVuY3Rpb25zLzAuMi4wIiwicmVxdWVzdGVkQnkiOiJ1c2VyIiwiY2x1c3RlciI6eyJpZCI6IjBjMTYyYzU0LWI4N2UtNDZkNC05OTVjLWE0YTY1ZGYwZTUxMiIsIm5hbWUiOiJzYW5kYm94In0sInNjYW4iOnsibmFtZSI6InNwbGl0IiwidWlkIjoiYjNiMzU2NDEtNmQ0OS00ODljLTlmMTEtYTcyNTc4MmFmN2I0In0sInRpbWUiOiIyMDI2LTEyLTMxVDIzOjA0OjIxLjg3MFoiLCJlbmdpbmUiOiJCdWlsdGluIiwiZW5naW5lVmVyc2lvbiI6ImRpa2ktZnVuY3Rpb25zLzAuMi4wIiwicnVsZXNldHMiOlt7InByb3ZpZGVyIjoibWFuYWdlZGs4cyIsImlkIjoiZGlzYS1rdWJlcm5ldGVzLXN0aWciLCJ2ZXJzaW9uIjoidjJyNiJ9XSwib3B0aW9uc1NoYTI1NiI6ImIyNzFhZTJhODYzNTE1MTBlMjkxMTM4ODFkNzZmYjg0NjUwODU5M2M4MjA5ODRkYmUxNDRjMzE4MzQ4ZTg1N2MiLCJ3YWl2ZXJzU2hhMjU2IjoiNWVlZDI1ZjlhYTFjNjgxMzlmZTQ3ZDdlYTkzNzY5YzE2ZDRkZGQ0NmMwMTY5MzkyMWUwYjQwZDlhYWEzOWJlYiJ9fQ==","payloadType":"application/vnd.in-toto+json","signatures":[{"sig":"MEQCIBkw3nY4eIcaE4+j+sXFmD6X0fCxIeRr7YvVgPtQNK7kAiAUm0Cg5a377wNrK9SN0GMo5uVefQSapt8t3oATNVU6dQ=="}]}}'
  immutable: true
  kind: ConfigMap
  metadata:
    annotations:
      diki.gardener.cloud/report-parts: '2'
      diki.gardener.cloud/report-sha256: 1f37bb1f94be0e9e858d323ed4a7f0d4f5903d6c339b404b53c678cdcfb27ef7
      diki.gardener.cloud/scan-name: split
    creationTimestamp: '2026-12-31T23:04:22Z'
    labels:
      app.kubernetes.io/managed-by: diki-functions
      diki.gardener.cloud/scan-uid: b3b35641-6d49-489c-9f11-a725782af7b4
    name: diki-report-b3b35641-6d49-489c-9f11-a725782af7b4
    namespace: kube-system
    ownerReferences:
      - {apiVersion: diki.gardener.cloud/v1alpha1, kind: ComplianceScan, name: split, uid: b3b35641-6d49-489c-9f11-a725782af7b4}
    resourceVersion: '677'
    uid: 8ea4c059-daa4-4f09-bb3e-e5ef7540b6ef
- apiVersion: v1
  immutable: true
  kind: ConfigMap
  metadata:
    annotations:
      diki.gardener.cloud/report-parts: '2'
      diki.gardener.cloud/report-sha256: 1f37bb1f94be0e9e858d323ed4a7f0d4f5903d6c339b404b53c678cdcfb27ef7
      diki.gardener.cloud/scan-name: split
    creationTimestamp: '2026-12-31T23:04:22Z'
    labels:
      app.kubernetes.io/managed-by: diki-functions
      diki.gardener.cloud/scan-uid: b3b35641-6d49-489c-9f11-a725782af7b4
    name: diki-report-b3b35641-6d49-489c-9f11-a725782af7b4-2
    namespace: kube-system
    ownerReferences:
      - {apiVersion: diki.gardener.cloud/v1alpha1, kind: ComplianceScan, name: split, uid: b3b35641-6d49-489c-9f11-a725782af7b4}
    resourceVersion: '676'
    uid: 070483af-ac19-4583-8083-252411744c27
