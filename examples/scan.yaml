apiVersion: diki.gardener.cloud/v1alpha1
kind: ReportOutput
metadata:
  name: in-cluster
spec:
  output:
    configMap:
      namePrefix: compliance-report-
      namespace: diki-system
---
apiVersion: diki.gardener.cloud/v1alpha1
kind: ComplianceScan
metadata:
  name: example
spec:
  outputs:
    - name: in-cluster
