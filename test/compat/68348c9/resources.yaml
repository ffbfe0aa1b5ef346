- apiVersion: v1
  data:
    security-hardened-k8s-rules: '[{"ruleID":"2006","skip":{"enabled":true,"justification":"Reviewed by hand."}},{"ruleID":"2007","skip":{"enabled":true,"justification":"Reviewed by hand."}},{"ruleID":"2001","args":{"acceptedPods":[{"labelSelector":{"matchLabels":{"app":"storefront"}},"namespaceLabelSelector":{},"justification":"Legacy image.","owner":"team-shop","expires":"2099-01-01"},{"labelSelector":{"matchLabels":{"app":"gone"}},"namespaceLabelSelector":{},"justification":"It was removed."}]}}]'
  kind: ConfigMap
  metadata:
    creationTimestamp: '2026-12-30T03:39:09Z'
    name: waivers
    namespace: default
    resourceVersion: '336'
    uid: 8c39eef3-a4b1-4323-8aa9-e927d2ef070e
- apiVersion: diki.gardener.cloud/v1alpha1
  kind: ComplianceScan
  metadata:
    annotations:
      diki.gardener.cloud/ran-as: df315d2a-0829-4ab7-9316-33b46c1c9bc7
    creationTimestamp: '2026-12-30T03:39:16Z'
    generation: 1
    name: by-diki
    resourceVersion: '463'
    uid: df315d2a-0829-4ab7-9316-33b46c1c9bc7
  spec:
    engine: Diki
    rulesets:
      - {id: security-hardened-k8s, options: {rules: {configMapRef: {name: waivers, namespace: default}}}}
  status:
    completionTime: '2026-12-30T03:40:17Z'
    conditions:
      - {lastTransitionTime: '2026-12-30T03:40:17Z', lastUpdateTime: '2026-12-30T03:40:17Z', message: 'The scan completed. Rules: 1 passed, 5 failed, 0 errored, 0 with warnings, 2 accepted, 1 skipped. Something needs a look: see status.warnings.', reason: ComplianceScanCompleted, status: 'True', type: Completed}
    outcomes:
      accepted: 2
      errored: 0
      failed: 5
      passed: 1
      skipped: 1
      warning: 0
    outputs:
      - {details: {configMapRef: {name: diki-report-df315d2a-0829-4ab7-9316-33b46c1c9bc7, namespace: kube-system}}, outputName: builtin:configmap, phase: Completed}
    phase: Completed
    report:
      bytes: 9364
      sha256: 4f6733434ba705142e44b1f9e1c73161161256e5827ac476ad65693a52c51955
    rulesets:
      - {id: security-hardened-k8s, provider: managedk8s, results: {findings: {high: 14, low: 0, medium: 2}, rules: {failed: [{id: '2000', name: Ingress and egress traffic must be restricted by default.}, {id: '2001', name: Containers must be forbidden to escalate privileges.}, {id: '2003', name: Pods should use only allowed volume types.}, {id: '2004', name: Limit the Services of type NodePort.}, {id: '2008', name: Pods must not mount host directories.}]}, summary: {accepted: 3, errored: 0, failed: 5, passed: 5, skipped: 1, warning: 0}}, version: v0.1.0}
    run:
      dikiVersion: v0.28.0
      engine: Diki
      jobName: diki-run-df315d2a-0829-4ab7-9316-33b46c1c9bc7
      jobUID: 35322826-d448-41cb-be5d-f09b0384701a
      rulesets: [{id: security-hardened-k8s, provider: managedk8s, version: v0.1.0}]
      startTime: '2026-12-30T03:39:16Z'
    summary:
      accepted: 3
      errored: 0
      failed: 5
      passed: 5
      skipped: 1
      warning: 0
    warnings:
      - The waiver acceptedPods[1] of rule 2001 matches nothing. Correct or remove it.
- apiVersion: diki.gardener.cloud/v1alpha1
  kind: ComplianceScan
  metadata:
    annotations:
      diki.gardener.cloud/ran-as: 1c03b903-e1da-41b9-97ca-21dafe68fa38
      diki.gardener.cloud/run: '29976701'
    creationTimestamp: '2026-12-30T03:41:03Z'
    generation: 1
    labels:
      diki.gardener.cloud/schedule-uid: d153ae48-618c-4938-87d2-6dfc4ad740da
    name: nightly-29976701
    ownerReferences:
      - {apiVersion: diki.gardener.cloud/v1alpha1, controller: true, kind: ScheduledComplianceScan, name: nightly, uid: d153ae48-618c-4938-87d2-6dfc4ad740da}
    resourceVersion: '563'
    uid: 1c03b903-e1da-41b9-97ca-21dafe68fa38
  spec:
    rulesets:
      - {id: security-hardened-k8s, options: {rules: {configMapRef: {name: waivers, namespace: default}}}}
  status:
    changes:
      message: The schedule keeps no earlier scan with a report.
    completionTime: '2026-12-30T03:41:04Z'
    conditions:
      - {lastTransitionTime: '2026-12-30T03:41:04Z', lastUpdateTime: '2026-12-30T03:41:04Z', message: 'The scan completed. Rules: 1 passed, 5 failed, 0 errored, 0 with warnings, 2 accepted, 1 skipped. Something needs a look: see status.warnings.', reason: ComplianceScanCompleted, status: 'True', type: Completed}
    outcomes:
      accepted: 2
      errored: 0
      failed: 5
      passed: 1
      skipped: 1
      warning: 0
    outputs:
      - {details: {configMapRef: {name: diki-report-1c03b903-e1da-41b9-97ca-21dafe68fa38, namespace: kube-system}}, outputName: builtin:configmap, phase: Completed}
    phase: Completed
    report:
      bytes: 9530
      sha256: 7cb917b6738ddb7db7d426e44b547e80bfc94aacc82f91e0c034704003e82b91
    rulesets:
      - {id: security-hardened-k8s, provider: managedk8s, results: {findings: {high: 14, low: 0, medium: 2}, rules: {failed: [{id: '2000', name: Each namespace must deny ingress and egress traffic by default.}, {id: '2001', name: Containers must not be able to gain privileges.}, {id: '2003', name: Pods must use only safe volume types.}, {id: '2004', name: Services must not be of type NodePort.}, {id: '2008', name: Pods must not use directories of the host.}]}, summary: {accepted: 3, errored: 0, failed: 5, passed: 5, skipped: 1, warning: 0}}, version: v0.1.0}
    run:
      dikiVersion: v0.28.0
      engine: Builtin
      jobName: diki-run-1c03b903-e1da-41b9-97ca-21dafe68fa38
      jobUID: 23c3e828-62f1-4ac2-9a52-12f663ad70a6
      rulesets: [{id: security-hardened-k8s, provider: managedk8s, version: v0.1.0}]
      startTime: '2026-12-30T03:41:03Z'
    summary:
      accepted: 3
      errored: 0
      failed: 5
      passed: 5
      skipped: 1
      warning: 0
    warnings:
      - The waiver acceptedPods[1] of rule 2001 matches nothing. Correct or remove it.
- apiVersion: diki.gardener.cloud/v1alpha1
  kind: ComplianceScan
  metadata:
    annotations:
      diki.gardener.cloud/ran-as: 7eac1eff-c04b-4631-b26c-9f3d807d256b
    creationTimestamp: '2026-12-30T03:40:17Z'
    generation: 1
    name: refused
    resourceVersion: '476'
    uid: 7eac1eff-c04b-4631-b26c-9f3d807d256b
  spec:
    rulesets:
      - {id: security-hardened-k8s, options: {rules: {configMapRef: {name: absent, namespace: default}}}}
  status:
    completionTime: '2026-12-30T03:40:17Z'
    conditions:
      - {lastTransitionTime: '2026-12-30T03:40:17Z', lastUpdateTime: '2026-12-30T03:40:17Z', message: 'spec.rulesets[0].options.rules.configMapRef: ConfigMap default/absent does not exist. Create it, or name another. Then create a new scan.', reason: OptionsNotFound, status: 'False', type: Completed}
      - {lastTransitionTime: '2026-12-30T03:40:17Z', lastUpdateTime: '2026-12-30T03:40:17Z', message: 'spec.rulesets[0].options.rules.configMapRef: ConfigMap default/absent does not exist. Create it, or name another. Then create a new scan.', reason: OptionsNotFound, status: 'True', type: Failed}
    phase: Failed
    refusal:
      message: 'spec.rulesets[0].options.rules.configMapRef: ConfigMap default/absent does not exist. Create it, or name another. Then create a new scan.'
      reason: OptionsNotFound
- apiVersion: diki.gardener.cloud/v1alpha1
  kind: ComplianceScan
  metadata:
    annotations:
      diki.gardener.cloud/ran-as: c3e5a15a-5e37-49de-b0d9-71f1e7b38279
    creationTimestamp: '2026-12-30T03:41:06Z'
    generation: 1
    name: split
    resourceVersion: '710'
    uid: c3e5a15a-5e37-49de-b0d9-71f1e7b38279
  spec:
    rulesets:
      - {id: disa-kubernetes-stig}
  status:
    completionTime: '2026-12-30T03:41:07Z'
    conditions:
      - {lastTransitionTime: '2026-12-30T03:41:07Z', lastUpdateTime: '2026-12-30T03:41:07Z', message: 'The scan completed. Rules: 16 passed, 2 failed, 0 errored, 0 with warnings, 0 accepted, 74 skipped.', reason: ComplianceScanCompleted, status: 'True', type: Completed}
    outcomes:
      accepted: 0
      errored: 0
      failed: 2
      passed: 16
      skipped: 74
      warning: 0
    outputs:
      - {details: {configMapRef: {name: diki-report-c3e5a15a-5e37-49de-b0d9-71f1e7b38279, namespace: kube-system}, parts: 2}, outputName: builtin:configmap, phase: Completed}
    phase: Completed
    report:
      bytes: 1390150
      sha256: ee4a9b234c13278eab53fc603a28841ca856e940f6c93f5c049886dd52015412
    rulesets:
      - {id: disa-kubernetes-stig, provider: managedk8s, results: {findings: {high: 36, low: 0, medium: 0}, rules: {failed: [{id: '242390', name: kube-apiserver must refuse anonymous requests.}, {id: '242415', name: Secrets must not be in environment variables.}]}, summary: {accepted: 0, errored: 0, failed: 2, passed: 18, skipped: 74, warning: 0}}, version: v2r6}
    run:
      dikiVersion: v0.28.0
      engine: Builtin
      jobName: diki-run-c3e5a15a-5e37-49de-b0d9-71f1e7b38279
      jobUID: 52882a0c-ba4b-4ccd-9039-002107b039b2
      rulesets: [{id: disa-kubernetes-stig, provider: managedk8s, version: v2r6}]
      startTime: '2026-12-30T03:41:06Z'
    summary:
      accepted: 0
      errored: 0
      failed: 2
      passed: 18
      skipped: 74
      warning: 0
- apiVersion: diki.gardener.cloud/v1alpha1
  kind: ComplianceScan
  metadata:
    annotations:
      diki.gardener.cloud/ran-as: 6ed0d482-3611-4c6d-bcdd-425505130432
    creationTimestamp: '2026-12-30T03:39:14Z'
    generation: 1
    name: stig
    resourceVersion: '408'
    uid: 6ed0d482-3611-4c6d-bcdd-425505130432
  spec:
    rulesets:
      - {id: disa-kubernetes-stig}
  status:
    completionTime: '2026-12-30T03:39:16Z'
    conditions:
      - {lastTransitionTime: '2026-12-30T03:39:16Z', lastUpdateTime: '2026-12-30T03:39:16Z', message: 'The scan completed. Rules: 16 passed, 2 failed, 0 errored, 0 with warnings, 0 accepted, 74 skipped.', reason: ComplianceScanCompleted, status: 'True', type: Completed}
    outcomes:
      accepted: 0
      errored: 0
      failed: 2
      passed: 16
      skipped: 74
      warning: 0
    outputs:
      - {details: {configMapRef: {name: diki-report-6ed0d482-3611-4c6d-bcdd-425505130432, namespace: kube-system}}, outputName: builtin:configmap, phase: Completed}
    phase: Completed
    report:
      bytes: 24933
      sha256: f08c039e0c0249deaf84c0881eb3b19fa8f328579cbfe9cd9b84cf6e38e883a0
    rulesets:
      - {id: disa-kubernetes-stig, provider: managedk8s, results: {findings: {high: 2, low: 0, medium: 0}, rules: {failed: [{id: '242390', name: kube-apiserver must refuse anonymous requests.}, {id: '242415', name: Secrets must not be in environment variables.}]}, summary: {accepted: 0, errored: 0, failed: 2, passed: 18, skipped: 74, warning: 0}}, version: v2r6}
    run:
      dikiVersion: v0.28.0
      engine: Builtin
      jobName: diki-run-6ed0d482-3611-4c6d-bcdd-425505130432
      jobUID: 7c5dca20-9d2f-4c7d-ba44-d630cb1b41fe
      rulesets: [{id: disa-kubernetes-stig, provider: managedk8s, version: v2r6}]
      startTime: '2026-12-30T03:39:15Z'
    summary:
      accepted: 0
      errored: 0
      failed: 2
      passed: 18
      skipped: 74
      warning: 0
- apiVersion: diki.gardener.cloud/v1alpha1
  kind: ComplianceScan
  metadata:
    annotations:
      diki.gardener.cloud/ran-as: 92360a8c-18b6-4db5-b2a3-2022d2a19829
    creationTimestamp: '2026-12-30T03:39:09Z'
    generation: 1
    name: stored
    resourceVersion: '371'
    uid: 92360a8c-18b6-4db5-b2a3-2022d2a19829
  spec:
    outputs:
      - {name: in-cluster, optional: false}
      - {name: postgresql, optional: false}
      - {name: opensearch, optional: false}
    rulesets:
      - {id: security-hardened-k8s, options: {rules: {configMapRef: {name: waivers, namespace: default}}}}
  status:
    completionTime: '2026-12-30T03:39:14Z'
    conditions:
      - {lastTransitionTime: '2026-12-30T03:39:14Z', lastUpdateTime: '2026-12-30T03:39:14Z', message: 'The scan completed. Rules: 1 passed, 5 failed, 0 errored, 0 with warnings, 2 accepted, 1 skipped. Something needs a look: see status.warnings.', reason: ComplianceScanCompleted, status: 'True', type: Completed}
    outcomes:
      accepted: 2
      errored: 0
      failed: 5
      passed: 1
      skipped: 1
      warning: 0
    outputs:
      - {details: {configMapRef: {name: compliance-scan-report-92360a8c-18b6-4db5-b2a3-2022d2a19829, namespace: kube-system}}, outputName: in-cluster, phase: Completed}
      - {details: {postgresRef: {database: diki_reports, recordId: 92360a8c-18b6-4db5-b2a3-2022d2a19829, table: compliance_reports, url: 127.0.0.1:14737}}, outputName: postgresql, phase: Completed}
      - {details: {openSearchRef: {documentId: 92360a8c-18b6-4db5-b2a3-2022d2a19829, index: diki-compliance-reports, url: https://127.0.0.1:43537}}, outputName: opensearch, phase: Completed}
    phase: Completed
    report:
      bytes: 9520
      sha256: 8f2671456141b39d27c5b9514082b1dcc969ddb7b10513c6f56fa2d2d3d148d3
    rulesets:
      - {id: security-hardened-k8s, provider: managedk8s, results: {findings: {high: 14, low: 0, medium: 2}, rules: {failed: [{id: '2000', name: Each namespace must deny ingress and egress traffic by default.}, {id: '2001', name: Containers must not be able to gain privileges.}, {id: '2003', name: Pods must use only safe volume types.}, {id: '2004', name: Services must not be of type NodePort.}, {id: '2008', name: Pods must not use directories of the host.}]}, summary: {accepted: 3, errored: 0, failed: 5, passed: 5, skipped: 1, warning: 0}}, version: v0.1.0}
    run:
      dikiVersion: v0.28.0
      engine: Builtin
      jobName: diki-run-92360a8c-18b6-4db5-b2a3-2022d2a19829
      jobUID: 6a8e3e79-055f-4ed7-afd7-af320615fc80
      rulesets: [{id: security-hardened-k8s, provider: managedk8s, version: v0.1.0}]
      startTime: '2026-12-30T03:39:10Z'
    summary:
      accepted: 3
      errored: 0
      failed: 5
      passed: 5
      skipped: 1
      warning: 0
    warnings:
      - The waiver acceptedPods[1] of rule 2001 matches nothing. Correct or remove it.
- apiVersion: diki.gardener.cloud/v1alpha1
  kind: ScheduledComplianceScan
  metadata:
    creationTimestamp: '2026-12-30T03:40:20Z'
    generation: 2
    name: nightly
    resourceVersion: '576'
    uid: d153ae48-618c-4938-87d2-6dfc4ad740da
  spec:
    failedScansHistoryLimit: 1
    scanTemplate:
      spec: {rulesets: [{id: security-hardened-k8s, options: {rules: {configMapRef: {name: waivers, namespace: default}}}}]}
    schedule: 0 0 29 2 *
    successfulScansHistoryLimit: 3
  status:
    conditions:
      - {lastTransitionTime: '2026-12-30T03:40:20Z', lastUpdateTime: '2026-12-30T03:40:20Z', message: Scans start as scheduled., reason: Scheduled, status: 'True', type: Ready}
    considered:
      schedule: 0 0 29 2 * UTC
      until: '2026-12-30T03:41:04Z'
    lastCompletionTime: '2026-12-30T03:41:04Z'
    lastScheduleTime: '2026-12-30T03:41:00Z'
    lastSuccessfulTime: '2026-12-30T03:41:04Z'
    nextScheduleTime: '2028-02-29T00:01:57Z'
    observedGeneration: 2
- apiVersion: diki.gardener.cloud/v1alpha1
  kind: ReportOutput
  metadata:
    creationTimestamp: '2026-12-30T03:39:09Z'
    generation: 1
    name: in-cluster
    resourceVersion: '337'
    uid: 8103aef7-4c7e-4953-a03a-f7dc016734e8
  spec:
    output:
      configMap: {namePrefix: compliance-scan-report-, namespace: kube-system}
- apiVersion: diki.gardener.cloud/v1alpha1
  kind: ReportOutput
  metadata:
    creationTimestamp: '2026-12-30T03:39:07Z'
    generation: 1
    name: opensearch
    resourceVersion: '334'
    uid: f850c7b2-ba5e-492e-9335-d2f3de804075
  spec:
    output:
      openSearch: {credentialsRef: {apiVersion: v1, kind: Secret, name: opensearch-credentials, namespace: kube-system}, index: diki-compliance-reports, tls: {caSecretRef: {key: ca.crt, name: opensearch-ca, namespace: kube-system}, enabled: true}, url: https://127.0.0.1:43537}
- apiVersion: diki.gardener.cloud/v1alpha1
  kind: ReportOutput
  metadata:
    creationTimestamp: '2026-12-30T03:39:07Z'
    generation: 1
    name: postgresql
    resourceVersion: '331'
    uid: f6829841-e16f-4468-8cd8-25d277934059
  spec:
    output:
      postgresql: {credentialsRef: {apiVersion: v1, kind: Secret, name: postgresql-credentials, namespace: kube-system}, database: diki_reports, table: compliance_reports, tls: {caSecretRef: {key: ca.crt, name: postgresql-ca, namespace: kube-system}, enabled: true}, url: 127.0.0.1:14737}
- apiVersion: diki.gardener.cloud/v1alpha1
  kind: ReportOutput
  metadata:
    creationTimestamp: '2026-12-30T03:39:07Z'
    generation: 1
    name: s3
    resourceVersion: '328'
    uid: 1c92a785-2c86-4130-9a4f-c82bca9b6745
  spec:
    output:
      s3: {bucket: diki-reports, credentialsRef: {apiVersion: v1, kind: Secret, name: s3-credentials, namespace: kube-system}, prefix: '', region: us-east-1, retention: {days: 1, mode: COMPLIANCE}, url: http://127.0.0.1:22268}
