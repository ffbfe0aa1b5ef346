- apiVersion: v1
  data:
    security-hardened-k8s-rules: '[{"ruleID":"2006","skip":{"enabled":true,"justification":"Reviewed by hand."}},{"ruleID":"2007","skip":{"enabled":true,"justification":"Reviewed by hand."}},{"ruleID":"2001","args":{"acceptedPods":[{"labelSelector":{"matchLabels":{"app":"storefront"}},"namespaceLabelSelector":{},"justification":"Legacy image.","owner":"team-shop","expires":"2099-01-01"},{"labelSelector":{"matchLabels":{"app":"gone"}},"namespaceLabelSelector":{},"justification":"It was removed."}]}}]'
  kind: ConfigMap
  metadata:
    creationTimestamp: '2026-12-31T23:03:22Z'
    name: waivers
    namespace: default
    resourceVersion: '355'
    uid: 08c6a0e0-21dc-4123-9fc4-88fb410a1ded
- apiVersion: diki.gardener.cloud/v1alpha1
  kind: ComplianceScan
  metadata:
    annotations:
      diki.gardener.cloud/ran-as: 7f6d38e3-3697-4800-9487-c177c1a0e826
      diki.gardener.cloud/run: '29979304'
    creationTimestamp: '2026-12-31T23:04:15Z'
    generation: 1
    labels:
      diki.gardener.cloud/schedule-uid: 76796eb3-75bb-487f-b95a-cf1a55a35b63
    name: nightly-29979304
    ownerReferences:
      - {apiVersion: diki.gardener.cloud/v1alpha1, controller: true, kind: ScheduledComplianceScan, name: nightly, uid: 76796eb3-75bb-487f-b95a-cf1a55a35b63}
    resourceVersion: '534'
    uid: 7f6d38e3-3697-4800-9487-c177c1a0e826
  spec:
    rulesets:
      - {id: security-hardened-k8s, options: {rules: {configMapRef: {name: waivers, namespace: default}}}}
  status:
    changes:
      message: The schedule keeps no earlier scan with a report.
    completionTime: '2026-12-31T23:04:16Z'
    conditions:
      - {lastTransitionTime: '2026-12-31T23:04:16Z', lastUpdateTime: '2026-12-31T23:04:16Z', message: 'The scan completed. Rules: 1 passed, 5 failed, 0 errored, 0 with warnings, 2 accepted, 1 skipped. Something needs a look: see status.warnings.', reason: ComplianceScanCompleted, status: 'True', type: Completed}
    namespaces:
      default: {high: 2, low: 0, medium: 0}
      kube-node-lease: {high: 2, low: 0, medium: 0}
      kube-public: {high: 2, low: 0, medium: 0}
      kube-system: {high: 2, low: 0, medium: 0}
      shop: {high: 4, low: 0, medium: 2}
    outcomes:
      accepted: 2
      errored: 0
      failed: 5
      passed: 1
      skipped: 1
      warning: 0
    outputs:
      - {details: {configMapRef: {name: diki-report-7f6d38e3-3697-4800-9487-c177c1a0e826, namespace: kube-system}}, outputName: builtin:configmap, phase: Completed}
    phase: Completed
    report:
      bytes: 7300
      sha256: a8d21f4710c56c82aa138972e4a23d1ffe5f02ced651e36596002822ab0de178
    rulesets:
      - {coverage: {incompleteRules: 0}, id: security-hardened-k8s, provider: managedk8s, results: {findings: {high: 12, low: 0, medium: 2}, rules: {failed: [{id: '2000', name: Each namespace must deny ingress and egress traffic by default.}, {id: '2001', name: Containers must not be able to gain privileges.}, {id: '2003', name: Pods must use only safe volume types.}, {id: '2004', name: Services must not be of type NodePort.}, {id: '2008', name: Pods must not use directories of the host.}]}, summary: {accepted: 3, errored: 0, failed: 5, passed: 6, skipped: 1, warning: 0}}, version: v0.1.0}
    run:
      dikiVersion: v0.28.0
      engine: Builtin
      jobName: diki-run-7f6d38e3-3697-4800-9487-c177c1a0e826
      jobUID: 9c5c2da6-3df3-4f52-9df7-ac8090be5c02
      rulesets: [{id: security-hardened-k8s, provider: managedk8s, version: v0.1.0}]
      startTime: '2026-12-31T23:04:15Z'
    summary:
      accepted: 3
      errored: 0
      failed: 5
      passed: 6
      skipped: 1
      warning: 0
    warnings:
      - The waiver acceptedPods[1] of rule 2001 matches nothing. Correct or remove it.
- apiVersion: diki.gardener.cloud/v1alpha1
  kind: ComplianceScan
  metadata:
    annotations:
      diki.gardener.cloud/ran-as: 3714410a-4058-457c-8c6b-f67b546af01f
    creationTimestamp: '2026-12-31T23:03:43Z'
    generation: 1
    name: refused
    resourceVersion: '445'
    uid: 3714410a-4058-457c-8c6b-f67b546af01f
  spec:
    rulesets:
      - {id: security-hardened-k8s, options: {rules: {configMapRef: {name: absent, namespace: default}}}}
  status:
    completionTime: '2026-12-31T23:03:44Z'
    conditions:
      - {lastTransitionTime: '2026-12-31T23:03:44Z', lastUpdateTime: '2026-12-31T23:03:44Z', message: 'spec.rulesets[0].options.rules.configMapRef: ConfigMap default/absent does not exist. Create it, or name another. Then create a new scan.', reason: OptionsNotFound, status: 'False', type: Completed}
      - {lastTransitionTime: '2026-12-31T23:03:44Z', lastUpdateTime: '2026-12-31T23:03:44Z', message: 'spec.rulesets[0].options.rules.configMapRef: ConfigMap default/absent does not exist. Create it, or name another. Then create a new scan.', reason: OptionsNotFound, status: 'True', type: Failed}
    phase: Failed
    refusal:
      message: 'spec.rulesets[0].options.rules.configMapRef: ConfigMap default/absent does not exist. Create it, or name another. Then create a new scan.'
      reason: OptionsNotFound
- apiVersion: diki.gardener.cloud/v1alpha1
  kind: ComplianceScan
  metadata:
    annotations:
      diki.gardener.cloud/ran-as: b3b35641-6d49-489c-9f11-a725782af7b4
    creationTimestamp: '2026-12-31T23:04:20Z'
    generation: 1
    name: split
    resourceVersion: '680'
    uid: b3b35641-6d49-489c-9f11-a725782af7b4
  spec:
    rulesets:
      - {id: disa-kubernetes-stig}
  status:
    completionTime: '2026-12-31T23:04:22Z'
    conditions:
      - {lastTransitionTime: '2026-12-31T23:04:22Z', lastUpdateTime: '2026-12-31T23:04:22Z', message: 'The scan completed. Rules: 16 passed, 2 failed, 0 errored, 0 with warnings, 0 accepted, 74 skipped.', reason: ComplianceScanCompleted, status: 'True', type: Completed}
    namespaces:
      shop: {high: 35, low: 0, medium: 0}
    outcomes:
      accepted: 0
      errored: 0
      failed: 2
      passed: 16
      skipped: 74
      warning: 0
    outputs:
      - {details: {configMapRef: {name: diki-report-b3b35641-6d49-489c-9f11-a725782af7b4, namespace: kube-system}, parts: 2}, outputName: builtin:configmap, phase: Completed}
    phase: Completed
    report:
      bytes: 1399397
      sha256: 1f37bb1f94be0e9e858d323ed4a7f0d4f5903d6c339b404b53c678cdcfb27ef7
    rulesets:
      - {coverage: {incompleteRules: 0}, id: disa-kubernetes-stig, provider: managedk8s, results: {findings: {high: 36, low: 0, medium: 0}, rules: {failed: [{id: '242390', name: kube-apiserver must refuse anonymous requests.}, {id: '242415', name: Secrets must not be in environment variables.}]}, summary: {accepted: 0, errored: 0, failed: 2, passed: 18, skipped: 74, warning: 0}}, version: v2r6}
    run:
      dikiVersion: v0.28.0
      engine: Builtin
      jobName: diki-run-b3b35641-6d49-489c-9f11-a725782af7b4
      jobUID: 2e254b74-049d-4e2e-9f60-73d206f12e0a
      rulesets: [{id: disa-kubernetes-stig, provider: managedk8s, version: v2r6}]
      startTime: '2026-12-31T23:04:21Z'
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
      diki.gardener.cloud/ran-as: 33d79d0a-7929-4543-8735-c43448e7f4d5
    creationTimestamp: '2026-12-31T23:03:39Z'
    generation: 1
    name: stig
    resourceVersion: '432'
    uid: 33d79d0a-7929-4543-8735-c43448e7f4d5
  spec:
    rulesets:
      - {id: disa-kubernetes-stig}
  status:
    completionTime: '2026-12-31T23:03:42Z'
    conditions:
      - {lastTransitionTime: '2026-12-31T23:03:42Z', lastUpdateTime: '2026-12-31T23:03:42Z', message: 'The scan completed. Rules: 16 passed, 2 failed, 0 errored, 0 with warnings, 0 accepted, 74 skipped.', reason: ComplianceScanCompleted, status: 'True', type: Completed}
    namespaces:
      shop: {high: 1, low: 0, medium: 0}
    outcomes:
      accepted: 0
      errored: 0
      failed: 2
      passed: 16
      skipped: 74
      warning: 0
    outputs:
      - {details: {configMapRef: {name: diki-report-33d79d0a-7929-4543-8735-c43448e7f4d5, namespace: kube-system}}, outputName: builtin:configmap, phase: Completed}
    phase: Completed
    report:
      bytes: 34180
      sha256: c12760ab4e4c3f47d7e59b9b2e4f53de1e8dc32e3ddf2bc809bf5b41db469a94
    rulesets:
      - {coverage: {incompleteRules: 0}, id: disa-kubernetes-stig, provider: managedk8s, results: {findings: {high: 2, low: 0, medium: 0}, rules: {failed: [{id: '242390', name: kube-apiserver must refuse anonymous requests.}, {id: '242415', name: Secrets must not be in environment variables.}]}, summary: {accepted: 0, errored: 0, failed: 2, passed: 18, skipped: 74, warning: 0}}, version: v2r6}
    run:
      dikiVersion: v0.28.0
      engine: Builtin
      jobName: diki-run-33d79d0a-7929-4543-8735-c43448e7f4d5
      jobUID: 2c5b7238-fd81-46b0-8abd-7b6032439931
      rulesets: [{id: disa-kubernetes-stig, provider: managedk8s, version: v2r6}]
      startTime: '2026-12-31T23:03:40Z'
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
      diki.gardener.cloud/ran-as: 5f35b8bb-fdb0-4aee-b336-3b5a6c334dbc
    creationTimestamp: '2026-12-31T23:03:23Z'
    generation: 1
    name: stored
    resourceVersion: '394'
    uid: 5f35b8bb-fdb0-4aee-b336-3b5a6c334dbc
  spec:
    outputs:
      - {name: in-cluster, optional: false}
      - {name: postgresql, optional: false}
      - {name: opensearch, optional: false}
      - {name: s3, optional: false}
    rulesets:
      - {id: security-hardened-k8s, options: {rules: {configMapRef: {name: waivers, namespace: default}}}}
  status:
    completionTime: '2026-12-31T23:03:38Z'
    conditions:
      - {lastTransitionTime: '2026-12-31T23:03:38Z', lastUpdateTime: '2026-12-31T23:03:38Z', message: 'The scan completed. Rules: 1 passed, 5 failed, 0 errored, 0 with warnings, 2 accepted, 1 skipped. Something needs a look: see status.warnings.', reason: ComplianceScanCompleted, status: 'True', type: Completed}
    namespaces:
      default: {high: 2, low: 0, medium: 0}
      kube-node-lease: {high: 2, low: 0, medium: 0}
      kube-public: {high: 2, low: 0, medium: 0}
      kube-system: {high: 2, low: 0, medium: 0}
      shop: {high: 4, low: 0, medium: 2}
    outcomes:
      accepted: 2
      errored: 0
      failed: 5
      passed: 1
      skipped: 1
      warning: 0
    outputs:
      - {details: {configMapRef: {name: compliance-scan-report-5f35b8bb-fdb0-4aee-b336-3b5a6c334dbc, namespace: kube-system}}, outputName: in-cluster, phase: Completed}
      - {details: {postgresRef: {database: diki_reports, recordId: 5f35b8bb-fdb0-4aee-b336-3b5a6c334dbc, table: compliance_reports, url: 127.0.0.1:26421}}, outputName: postgresql, phase: Completed}
      - {details: {openSearchRef: {documentId: 5f35b8bb-fdb0-4aee-b336-3b5a6c334dbc, index: diki-compliance-reports, url: https://127.0.0.1:46237}}, outputName: opensearch, phase: Completed}
      - {details: {s3Ref: {bucket: diki-reports, bundleVersionId: ce079f17-520b-46ff-8ec4-a8f85a86c60c, key: sandbox/2026/12/31/230326Z-5f35b8bb-fdb0-4aee-b336-3b5a6c334dbc.json, versionId: f86ab486-018b-480a-b32a-649814585ad5}}, outputName: s3, phase: Completed}
    phase: Completed
    report:
      bytes: 7096
      sha256: db5343119af83d2665c37ec18692ed282e754e69b5db1c5be9e470224c8d1d2b
    rulesets:
      - {coverage: {incompleteRules: 0}, id: security-hardened-k8s, provider: managedk8s, results: {findings: {high: 12, low: 0, medium: 2}, rules: {failed: [{id: '2000', name: Each namespace must deny ingress and egress traffic by default.}, {id: '2001', name: Containers must not be able to gain privileges.}, {id: '2003', name: Pods must use only safe volume types.}, {id: '2004', name: Services must not be of type NodePort.}, {id: '2008', name: Pods must not use directories of the host.}]}, summary: {accepted: 3, errored: 0, failed: 5, passed: 6, skipped: 1, warning: 0}}, version: v0.1.0}
    run:
      dikiVersion: v0.28.0
      engine: Builtin
      jobName: diki-run-5f35b8bb-fdb0-4aee-b336-3b5a6c334dbc
      jobUID: 54e97bb3-4cbd-4651-99fd-d40f0340a6a6
      rulesets: [{id: security-hardened-k8s, provider: managedk8s, version: v0.1.0}]
      startTime: '2026-12-31T23:03:24Z'
    summary:
      accepted: 3
      errored: 0
      failed: 5
      passed: 6
      skipped: 1
      warning: 0
    warnings:
      - The waiver acceptedPods[1] of rule 2001 matches nothing. Correct or remove it.
- apiVersion: diki.gardener.cloud/v1alpha1
  kind: ScheduledComplianceScan
  metadata:
    creationTimestamp: '2026-12-31T23:03:49Z'
    generation: 2
    name: nightly
    resourceVersion: '545'
    uid: 76796eb3-75bb-487f-b95a-cf1a55a35b63
  spec:
    failedScansHistoryLimit: 1
    scanTemplate:
      spec: {rulesets: [{id: security-hardened-k8s, options: {rules: {configMapRef: {name: waivers, namespace: default}}}}]}
    schedule: 0 0 29 2 *
    successfulScansHistoryLimit: 3
  status:
    conditions:
      - {lastTransitionTime: '2026-12-31T23:03:50Z', lastUpdateTime: '2026-12-31T23:03:50Z', message: Scans start as scheduled., reason: Scheduled, status: 'True', type: Ready}
    considered:
      schedule: 0 0 29 2 * UTC
      until: '2026-12-31T23:04:17Z'
    lastCompletionTime: '2026-12-31T23:04:16Z'
    lastScheduleTime: '2026-12-31T23:04:00Z'
    lastSuccessfulTime: '2026-12-31T23:04:16Z'
    nextScheduleTime: '2028-02-29T00:07:39Z'
    observedGeneration: 2
- apiVersion: diki.gardener.cloud/v1alpha1
  kind: ReportOutput
  metadata:
    creationTimestamp: '2026-12-31T23:03:22Z'
    generation: 1
    name: in-cluster
    resourceVersion: '356'
    uid: 003b86fe-bd28-4a5a-b457-88c8ae09baa3
  spec:
    output:
      configMap: {namePrefix: compliance-scan-report-, namespace: kube-system}
- apiVersion: diki.gardener.cloud/v1alpha1
  kind: ReportOutput
  metadata:
    creationTimestamp: '2026-12-31T23:03:10Z'
    generation: 1
    name: opensearch
    resourceVersion: '351'
    uid: fd640d22-b60c-4969-a7b6-7ed3177b3d9a
  spec:
    output:
      openSearch: {credentialsRef: {apiVersion: v1, kind: Secret, name: opensearch-credentials, namespace: kube-system}, index: diki-compliance-reports, tls: {caSecretRef: {key: ca.crt, name: opensearch-ca, namespace: kube-system}, enabled: true}, url: https://127.0.0.1:46237}
- apiVersion: diki.gardener.cloud/v1alpha1
  kind: ReportOutput
  metadata:
    creationTimestamp: '2026-12-31T23:03:10Z'
    generation: 1
    name: postgresql
    resourceVersion: '348'
    uid: 53eb7177-4f7f-437e-adc2-b93bf3089dc2
  spec:
    output:
      postgresql: {credentialsRef: {apiVersion: v1, kind: Secret, name: postgresql-credentials, namespace: kube-system}, database: diki_reports, table: compliance_reports, tls: {caSecretRef: {key: ca.crt, name: postgresql-ca, namespace: kube-system}, enabled: true}, url: 127.0.0.1:26421}
- apiVersion: diki.gardener.cloud/v1alpha1
  kind: ReportOutput
  metadata:
    creationTimestamp: '2026-12-31T23:03:10Z'
    generation: 1
    name: s3
    resourceVersion: '345'
    uid: 24a32225-3249-4a66-836b-0c069446c0c3
  spec:
    output:
      s3: {bucket: diki-reports, credentialsRef: {apiVersion: v1, kind: Secret, name: s3-credentials, namespace: kube-system}, prefix: '', region: us-east-1, retention: {days: 1, mode: COMPLIANCE}, url: http://127.0.0.1:22795}
