- apiVersion: v1
  immutable: true
  kind: ConfigMap
  metadata:
    annotations:
      diki.gardener.cloud/report-parts: '2'
      diki.gardener.cloud/report-sha256: ee4a9b234c13278eab53fc603a28841ca856e940f6c93f5c049886dd52015412
      diki.gardener.cloud/scan-name: split
    creationTimestamp: '2026-12-30T03:41:07Z'
    labels:
      app.kubernetes.io/managed-by: diki-functions
      diki.gardener.cloud/scan-uid: c3e5a15a-5e37-49de-b0d9-71f1e7b38279
    name: diki-report-c3e5a15a-5e37-49de-b0d9-71f1e7b38279
    namespace: kube-system
    ownerReferences:
      - {apiVersion: diki.gardener.cloud/v1alpha1, kind: ComplianceScan, name: split, uid: c3e5a15a-5e37-49de-b0d9-71f1e7b38279}
    resourceVersion: '706'
    uid: 46f3b2ba-641b-4287-a7ea-5f9926449e16
- apiVersion: v1
  immutable: true
  kind: ConfigMap
  metadata:
    annotations:
      diki.gardener.cloud/report-parts: '2'
      diki.gardener.cloud/report-sha256: ee4a9b234c13278eab53fc603a28841ca856e940f6c93f5c049886dd52015412
      diki.gardener.cloud/scan-name: split
    creationTimestamp: '2026-12-30T03:41:07Z'
    labels:
      app.kubernetes.io/managed-by: diki-functions
      diki.gardener.cloud/scan-uid: c3e5a15a-5e37-49de-b0d9-71f1e7b38279
    name: diki-report-c3e5a15a-5e37-49de-b0d9-71f1e7b38279-2
    namespace: kube-system
    ownerReferences:
      - {apiVersion: diki.gardener.cloud/v1alpha1, kind: ComplianceScan, name: split, uid: c3e5a15a-5e37-49de-b0d9-71f1e7b38279}
    resourceVersion: '705'
    uid: 96d8d3fc-5f3d-4f93-bac0-a31805d91dc4
