- apiVersion: diki.gardener.cloud/v1alpha1
  kind: ScheduledComplianceScan
  metadata:
    annotations:
      diki.gardener.cloud/run-now: '2026-12-31T23:06:39.250Z'
    creationTimestamp: '2026-12-31T23:05:32Z'
    generation: 1
    name: chained
    resourceVersion: '1106'
    uid: ca8d01e3-a416-47b5-b0e6-b9bbbb863bdd
  spec:
    failedScansHistoryLimit: 1
    scanTemplate:
      spec: {rulesets: [{id: security-hardened-k8s, options: {rules: {configMapRef: {name: waivers, namespace: default}}}}]}
    schedule: '@yearly'
    successfulScansHistoryLimit: 3
    suspend: true
  status:
    conditions:
      - {lastTransitionTime: '2026-12-31T23:05:33Z', lastUpdateTime: '2026-12-31T23:05:33Z', message: spec.suspend is true. Remove it to go on., reason: Suspended, status: 'False', type: Ready}
    considered:
      schedule: '@yearly UTC'
      until: '2026-12-31T23:05:32Z'
    lastCompletionTime: '2026-12-31T23:06:50Z'
    lastRunRequest: '2026-12-31T23:06:39.250Z'
    lastSuccessfulTime: '2026-12-31T23:05:57Z'
    observedGeneration: 1
- apiVersion: diki.gardener.cloud/v1alpha1
  kind: ReportOutput
  metadata:
    creationTimestamp: '2026-12-31T23:05:07Z'
    generation: 1
    name: late
    resourceVersion: '845'
    uid: 1a83b585-bd16-4ca1-be60-561b270f69e5
  spec:
    output:
      configMap: {namePrefix: compliance-scan-report-, namespace: late}
- apiVersion: diki.gardener.cloud/v1alpha1
  kind: ComplianceScan
  metadata:
    annotations:
      diki.gardener.cloud/ran-as: 4c34bb40-baea-4c53-aef6-cfd49dc6e628
    creationTimestamp: '2026-12-31T23:06:23Z'
    generation: 1
    name: owed
    resourceVersion: '1118'
    uid: 4c34bb40-baea-4c53-aef6-cfd49dc6e628
  spec:
    outputs:
      - {name: late, optional: false}
    rulesets:
      - {id: security-hardened-k8s, options: {rules: {configMapRef: {name: waivers, namespace: default}}}}
  status:
    completionTime: '2026-12-31T23:06:36Z'
    conditions:
      - {lastTransitionTime: '2026-12-31T23:06:32Z', lastUpdateTime: '2026-12-31T23:06:36Z', message: 'Output late failed: the namespace late does not exist. Create it, or name another. Output operator:archive failed: Rejected. Tell the operator, who can see the cause with "diki-functions output test". The report is kept in ConfigMaps (see builtin:configmap in status.outputs).', reason: OutputFailed, status: 'False', type: Completed}
      - {lastTransitionTime: '2026-12-31T23:06:36Z', lastUpdateTime: '2026-12-31T23:06:36Z', message: 'Output late failed: the namespace late does not exist. Create it, or name another. Output operator:archive failed: Rejected. Tell the operator, who can see the cause with "diki-functions output test". The report is kept in ConfigMaps (see builtin:configmap in status.outputs).', reason: OutputFailed, status: 'True', type: Failed}
    namespaces:
      default: {high: 2, low: 0, medium: 0}
      kube-node-lease: {high: 2, low: 0, medium: 0}
      kube-public: {high: 2, low: 0, medium: 0}
      kube-system: {high: 2, low: 0, medium: 0}
      shop: {high: 3, low: 0, medium: 2}
    notifications:
      message: 'tickets: Misconfigured. The operator''s log says why.'
      nextTryTime: '2026-12-31T23:07:00Z'
      pending: [tickets]
      since: '2026-12-31T23:06:38Z'
    outcomes:
      accepted: 3
      errored: 0
      failed: 4
      passed: 1
      skipped: 1
      warning: 0
    outputs:
      - {message: 'the namespace late does not exist. Create it, or name another.', outputName: late, phase: Failed}
      - {message: 'Rejected. Tell the operator, who can see the cause with "diki-functions output test".', outputName: operator:archive, phase: Failed}
      - {details: {configMapRef: {name: diki-report-4c34bb40-baea-4c53-aef6-cfd49dc6e628, namespace: kube-system}}, optional: true, outputName: builtin:configmap, phase: Completed}
    owed:
      nextTryTime: '2026-12-31T23:07:02Z'
      outputs: [late, operator:archive]
      until: '2027-01-07T23:06:34Z'
    phase: Failed
    report:
      bytes: 7433
      sha256: e300e8a1510dd189f5ff1111f7fdfea9d7bc5dbbd24bf3b9e406733de834c0d1
    rulesets:
      - {coverage: {incompleteRules: 0}, id: security-hardened-k8s, provider: managedk8s, results: {findings: {high: 11, low: 0, medium: 2}, rules: {failed: [{id: '2000', name: Each namespace must deny ingress and egress traffic by default.}, {id: '2003', name: Pods must use only safe volume types.}, {id: '2004', name: Services must not be of type NodePort.}, {id: '2008', name: Pods must not use directories of the host.}]}, summary: {accepted: 3, errored: 0, failed: 4, passed: 6, skipped: 1, warning: 0}}, version: v0.1.0}
    run:
      dikiVersion: v0.28.0
      engine: Builtin
      jobName: diki-run-4c34bb40-baea-4c53-aef6-cfd49dc6e628
      jobUID: 4bd3ea15-775b-42a4-8565-34efb22a9ed3
      rulesets: [{id: security-hardened-k8s, provider: managedk8s, version: v0.1.0}]
      startTime: '2026-12-31T23:06:30Z'
    summary:
      accepted: 3
      errored: 0
      failed: 4
      passed: 6
      skipped: 1
      warning: 0
    warnings:
      - The waiver acceptedPods[1] of rule 2001 matches nothing. Correct or remove it.
- apiVersion: diki.gardener.cloud/v1alpha1
  kind: ComplianceScan
  metadata:
    annotations:
      diki.gardener.cloud/ran-as: c8d41089-f211-469d-8351-6bac8f8a08f7
      diki.gardener.cloud/run: now-2539dd0f
    creationTimestamp: '2026-12-31T23:05:35Z'
    generation: 1
    labels:
      diki.gardener.cloud/schedule-uid: ca8d01e3-a416-47b5-b0e6-b9bbbb863bdd
    name: chained-now-2539dd0f
    ownerReferences:
      - {apiVersion: diki.gardener.cloud/v1alpha1, controller: true, kind: ScheduledComplianceScan, name: chained, uid: ca8d01e3-a416-47b5-b0e6-b9bbbb863bdd}
    resourceVersion: '934'
    uid: c8d41089-f211-469d-8351-6bac8f8a08f7
  spec:
    rulesets:
      - {id: security-hardened-k8s, options: {rules: {configMapRef: {name: waivers, namespace: default}}}}
  status:
    changes:
      message: The schedule keeps no earlier scan with a report.
    completionTime: '2026-12-31T23:05:44Z'
    conditions:
      - {lastTransitionTime: '2026-12-31T23:05:44Z', lastUpdateTime: '2026-12-31T23:05:44Z', message: 'The scan completed. Rules: 1 passed, 4 failed, 0 errored, 0 with warnings, 3 accepted, 1 skipped. Something needs a look: see status.warnings.', reason: ComplianceScanCompleted, status: 'True', type: Completed}
    namespaces:
      default: {high: 2, low: 0, medium: 0}
      kube-node-lease: {high: 2, low: 0, medium: 0}
      kube-public: {high: 2, low: 0, medium: 0}
      kube-system: {high: 2, low: 0, medium: 0}
      shop: {high: 3, low: 0, medium: 2}
    outcomes:
      accepted: 3
      errored: 0
      failed: 4
      passed: 1
      skipped: 1
      warning: 0
    outputs:
      - {details: {configMapRef: {name: diki-report-c8d41089-f211-469d-8351-6bac8f8a08f7, namespace: kube-system}}, outputName: builtin:configmap, phase: Completed}
    phase: Completed
    report:
      bytes: 7611
      sha256: 347ff74a2fa10921e5c57ff08d2ae22328a97e471a2a9cb700b7d341c67f7e47
    rulesets:
      - {coverage: {incompleteRules: 0}, id: security-hardened-k8s, provider: managedk8s, results: {findings: {high: 11, low: 0, medium: 2}, rules: {failed: [{id: '2000', name: Each namespace must deny ingress and egress traffic by default.}, {id: '2003', name: Pods must use only safe volume types.}, {id: '2004', name: Services must not be of type NodePort.}, {id: '2008', name: Pods must not use directories of the host.}]}, summary: {accepted: 3, errored: 0, failed: 4, passed: 6, skipped: 1, warning: 0}}, version: v0.1.0}
    run:
      dikiVersion: v0.28.0
      engine: Builtin
      jobName: diki-run-c8d41089-f211-469d-8351-6bac8f8a08f7
      jobUID: 54dd9cfe-d930-4b08-91e3-824dba24d74f
      rulesets: [{id: security-hardened-k8s, provider: managedk8s, version: v0.1.0}]
      startTime: '2026-12-31T23:05:38Z'
    summary:
      accepted: 3
      errored: 0
      failed: 4
      passed: 6
      skipped: 1
      warning: 0
    warnings:
      - The waiver acceptedPods[1] of rule 2001 matches nothing. Correct or remove it.
- apiVersion: diki.gardener.cloud/v1alpha1
  kind: ComplianceScan
  metadata:
    annotations:
      diki.gardener.cloud/ran-as: b44edfb2-2181-4289-9979-5df1bfe1b734
      diki.gardener.cloud/run: now-059136ab
    creationTimestamp: '2026-12-31T23:05:48Z'
    generation: 1
    labels:
      diki.gardener.cloud/schedule-uid: ca8d01e3-a416-47b5-b0e6-b9bbbb863bdd
    name: chained-now-059136ab
    ownerReferences:
      - {apiVersion: diki.gardener.cloud/v1alpha1, controller: true, kind: ScheduledComplianceScan, name: chained, uid: ca8d01e3-a416-47b5-b0e6-b9bbbb863bdd}
    resourceVersion: '981'
    uid: b44edfb2-2181-4289-9979-5df1bfe1b734
  spec:
    rulesets:
      - {id: security-hardened-k8s, options: {rules: {configMapRef: {name: waivers, namespace: default}}}}
  status:
    changes:
      fixed: 0
      new: 0
      since: chained-now-2539dd0f
      unchecked: 0
      waived: 0
    completionTime: '2026-12-31T23:05:57Z'
    conditions:
      - {lastTransitionTime: '2026-12-31T23:05:57Z', lastUpdateTime: '2026-12-31T23:05:57Z', message: 'The scan completed. Rules: 1 passed, 4 failed, 0 errored, 0 with warnings, 3 accepted, 1 skipped. Something needs a look: see status.warnings.', reason: ComplianceScanCompleted, status: 'True', type: Completed}
    namespaces:
      default: {high: 2, low: 0, medium: 0}
      kube-node-lease: {high: 2, low: 0, medium: 0}
      kube-public: {high: 2, low: 0, medium: 0}
      kube-system: {high: 2, low: 0, medium: 0}
      shop: {high: 3, low: 0, medium: 2}
    outcomes:
      accepted: 3
      errored: 0
      failed: 4
      passed: 1
      skipped: 1
      warning: 0
    outputs:
      - {details: {configMapRef: {name: diki-report-b44edfb2-2181-4289-9979-5df1bfe1b734, namespace: kube-system}}, outputName: builtin:configmap, phase: Completed}
    phase: Completed
    report:
      bytes: 7689
      sha256: d068c1319287eaa8f0f3c87d8d63b6691a77335227161548d0cb2ed01bdb12a4
    rulesets:
      - {coverage: {incompleteRules: 0}, id: security-hardened-k8s, provider: managedk8s, results: {findings: {high: 11, low: 0, medium: 2}, rules: {failed: [{id: '2000', name: Each namespace must deny ingress and egress traffic by default.}, {id: '2003', name: Pods must use only safe volume types.}, {id: '2004', name: Services must not be of type NodePort.}, {id: '2008', name: Pods must not use directories of the host.}]}, summary: {accepted: 3, errored: 0, failed: 4, passed: 6, skipped: 1, warning: 0}}, version: v0.1.0}
    run:
      dikiVersion: v0.28.0
      engine: Builtin
      jobName: diki-run-b44edfb2-2181-4289-9979-5df1bfe1b734
      jobUID: 61447fef-bd3c-4b5d-bedd-7b3ba1a543cd
      rulesets: [{id: security-hardened-k8s, provider: managedk8s, version: v0.1.0}]
      startTime: '2026-12-31T23:05:50Z'
    summary:
      accepted: 3
      errored: 0
      failed: 4
      passed: 6
      skipped: 1
      warning: 0
    warnings:
      - The waiver acceptedPods[1] of rule 2001 matches nothing. Correct or remove it.
- apiVersion: diki.gardener.cloud/v1alpha1
  kind: ComplianceScan
  metadata:
    annotations:
      diki.gardener.cloud/ran-as: 9b3b6b09-e092-4183-bb3f-e4b0ffa4fe34
      diki.gardener.cloud/run: now-2522a6f3
    creationTimestamp: '2026-12-31T23:06:39Z'
    generation: 1
    labels:
      diki.gardener.cloud/schedule-uid: ca8d01e3-a416-47b5-b0e6-b9bbbb863bdd
    name: chained-now-2522a6f3
    ownerReferences:
      - {apiVersion: diki.gardener.cloud/v1alpha1, controller: true, kind: ScheduledComplianceScan, name: chained, uid: ca8d01e3-a416-47b5-b0e6-b9bbbb863bdd}
    resourceVersion: '1127'
    uid: 9b3b6b09-e092-4183-bb3f-e4b0ffa4fe34
  spec:
    rulesets:
      - {id: security-hardened-k8s, options: {rules: {configMapRef: {name: waivers, namespace: default}}}}
  status:
    changes:
      fixed: 0
      new: 0
      since: chained-now-059136ab
      unchecked: 0
      waived: 0
    completionTime: '2026-12-31T23:06:50Z'
    conditions:
      - {lastTransitionTime: '2026-12-31T23:06:42Z', lastUpdateTime: '2026-12-31T23:06:50Z', message: 'Output operator:archive failed: Rejected. Tell the operator, who can see the cause with "diki-functions output test". The report is kept in ConfigMaps (see builtin:configmap in status.outputs).', reason: OutputFailed, status: 'False', type: Completed}
      - {lastTransitionTime: '2026-12-31T23:06:50Z', lastUpdateTime: '2026-12-31T23:06:50Z', message: 'Output operator:archive failed: Rejected. Tell the operator, who can see the cause with "diki-functions output test". The report is kept in ConfigMaps (see builtin:configmap in status.outputs).', reason: OutputFailed, status: 'True', type: Failed}
    namespaces:
      default: {high: 2, low: 0, medium: 0}
      kube-node-lease: {high: 2, low: 0, medium: 0}
      kube-public: {high: 2, low: 0, medium: 0}
      kube-system: {high: 2, low: 0, medium: 0}
      shop: {high: 3, low: 0, medium: 2}
    notifications:
      findings: {isComplete: true, items: []}
      message: 'tickets: Misconfigured. The operator''s log says why.'
      nextTryTime: '2026-12-31T23:07:04Z'
      pending: [tickets]
      since: '2026-12-31T23:06:54Z'
    outcomes:
      accepted: 3
      errored: 0
      failed: 4
      passed: 1
      skipped: 1
      warning: 0
    outputs:
      - {message: 'Rejected. Tell the operator, who can see the cause with "diki-functions output test".', outputName: operator:archive, phase: Failed}
      - {details: {configMapRef: {name: diki-report-9b3b6b09-e092-4183-bb3f-e4b0ffa4fe34, namespace: kube-system}}, outputName: builtin:configmap, phase: Completed}
    owed:
      nextTryTime: '2026-12-31T23:06:59Z'
      outputs: [operator:archive]
      until: '2027-01-07T23:06:47Z'
    phase: Failed
    report:
      bytes: 7689
      sha256: b20ac10c217032ecb1530f5c8b7a6f9a63238f99f15770b499fd294258474ce7
    rulesets:
      - {coverage: {incompleteRules: 0}, id: security-hardened-k8s, provider: managedk8s, results: {findings: {high: 11, low: 0, medium: 2}, rules: {failed: [{id: '2000', name: Each namespace must deny ingress and egress traffic by default.}, {id: '2003', name: Pods must use only safe volume types.}, {id: '2004', name: Services must not be of type NodePort.}, {id: '2008', name: Pods must not use directories of the host.}]}, summary: {accepted: 3, errored: 0, failed: 4, passed: 6, skipped: 1, warning: 0}}, version: v0.1.0}
    run:
      dikiVersion: v0.28.0
      engine: Builtin
      jobName: diki-run-9b3b6b09-e092-4183-bb3f-e4b0ffa4fe34
      jobUID: e9b38c75-391f-41b6-88bf-26062a5c10b1
      rulesets: [{id: security-hardened-k8s, provider: managedk8s, version: v0.1.0}]
      startTime: '2026-12-31T23:06:41Z'
    summary:
      accepted: 3
      errored: 0
      failed: 4
      passed: 6
      skipped: 1
      warning: 0
    warnings:
      - The waiver acceptedPods[1] of rule 2001 matches nothing. Correct or remove it.
- apiVersion: v1
  binaryData:
    report.json.gz: H4sIAAAAAAAAA+1Y32/bOBL+Vwg+S65sy05iYB+63V1s77rZYFPswwV5GJEji2eZ1JGUXSPw/74YylbkH0nstOktcIe+pJJm5pvhN98M/cC9miOf8EEyGMf9QTzsfx4MJ8l4Mhz2hsOrf/GISzVTf6J1ymg+Cf+L81oLr4x275LeoJfwiM/RgwQPfPKw9wk9yY2dg2+d9COOeqo0Bf6xVqVXmkdcmAVamCIZ2LrEYDkHDVOUs0vHHIraKr+KC7ASNcqYng6SJKEP8YtH7fmELwtTIo+4qTbhuUzHAymxP86G42Q0zPk6Oslv/438Dt7I7/CN/KZv5He041cbTW6nUDk+ueO+tvSpyXN+/y2Cjb9nsIvvGezy7ONZR7zWFkHyyd39OuIlZFiGdvsJq9Ks5qg9c4Wp3pVmGrtCVRVaPuFQVT90n6wjvgS1QEt5PXAl+YT3R8OrPqRDOeIRr6xZKBlsHzPhUdPeSHCPZsUjvmgFZ5H0+kFiyOjjT0GrkjGPeK6wpIhupioe8X/XzqtcCfCN3R+4ULhEybIVK0DLHo84CIGVR0mpNpy4e1jfr9fRBry8SNJxCoM+vCX4i28C/mIffAKQjLI0EZJHPFt9okPlE29rfMNc+p1ctgBvjHR3yf2RtD7hFMSKqTlMkVLCL5WyJPR8kFxdxUk/Dg7NUgeoHmEeEw8Ps+8Hxs2UpsCPrOUR1xAGmvPGYm5N+8xVIMKLxp8w2oNq4iwx491KXo3yPLtI80vxd6hk/1glP3q2BMcszs0CZY+vu1Jy9/AkzJDfmQh/7/jdb8LAX9IfDVlJp9NU6RQ+78tFqP9+n3yt/05HH/inioOdBuHrVjwkGjTxFksU3thmE/Gi+NQqJVTVLstIVVuefdqzXr/cC/s9TGhPAzGl+XJu+H0CRQfUp464jzbj6vc8Pzh/UniL4IK/a8MsVsYpb+yKKce8rZ1HyVboe+yzYeSH+UI5Rj6Y0RErlfPMF8Yh8wV4tjJ1Y8aUZso71jCaQVmaJcqPVCrXcL05L3dTgqflsuEFvXACNJVmIwNkxyNeh+RSMUyzLE3iDBDiVIyGMWA+jkUu0yspxjgeXNJQEyVBDwVvTkX0xwMxSuPs8gLjdCzT+OpqJGJIYTySeYKj/qCjPKBlZr6QI4v/qZGq8OOKT3jt0NI+jUK57WbcnZ9PqOFx4vS2mkMrxdGGfhcoTicIdoq+iXGghFSzDfAyOKamqH1BvOG1nmmz1EEF+aSty64aPxP8BY3u7hIvinS7dDS0BO/Redgq0z0VO68dbneaXFnnbxEDGZzSYveW81i9h/WaemcrmJ1VZkc4N5B/a56xf9YZWo0eO9rfMX1KYTdebjev2a+b1x1/7ENb5Sf0uBMn3H5atz+DKFhbRjanTpKoV0zpqUXnGGjJsPnTW8hzJUgwJeZQl54Y5XCBBIxP+K9qWtARFChmTUQqd030vAHnQlvN0blwY+PvWWVKJciZVuiej9Il5IYe1+iXxs5ugpPHjDZGMWWxR5Fwy3Qr53FOnIjOw7etyH8H4C+gyj2A1+a1FdyJ2XwShkf3+azOMNZGYlwiODz+vqqzUonj77Z5REcl5OzkTi//3yG7+3Yz3GwNm8P/sJUn1/SaNp5lyGhTYd6wKSjNKqsWqsQwuL6iv64Na8WQCdDHnB9h7THVDbw0FVqg5eAZzkatm3+YbM/e1jo+aZye5P8YzFAYUx9d3/cY9347jboV29+vTqzOK+4NJ0I5A8RrB+MOUTsrya039Mvah5KI5baDoUSPbGHKeo6uWcDAIrMYmkju0fU3lKqen07YzwVaDA61Ybvxe3wX6PARKK3fDbza0Y5YrpiDfIuS+VV10EfnAntflm3SBSyQQROCfP+PddHzps93wsui/7loz60AIlhTY1YY52/AF9+yH5o4zZfuoBPS7uZlF0rgrmCbvEF2bSTeGLu/Cb2C+mwTJ2QO2vgCbRPDF6B3Ah0pwcb4EfWsu20+NRGfMj6ZqSedaDex9kjPzedFau0c3+jRsLkCNocnzBxZbs28vWq2F1B1zrS9nRGxDsbt97vNdnMdP+b6hym7PCVBXKpSCrCSFihm0ZnaivME8eh8Ovz1ZBfUxemgFmiztwd0eWxibPFIZcPvHrRnUmcXjeR87fq1kTLlGLxGwv4/L86YF68t8mvmRPPvL2vj+YsJHQAA
  data:
    report.json.sigstore.json: '{"mediaType":"application/vnd.dev.sigstore.bundle.v0.3+json","verificationMaterial":{"publicKey":{"hint":"jDPQDPi19DTtIQxZqvwrY+qguSweW1vQL5kqx6ex+PM="}},"dsseEnvelope":{"payload":"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJzdWJqZWN0IjpbeyJuYW1lIjoicmVwb3J0IiwiZGlnZXN0Ijp7InNoYTI1NiI6ImUzMDBlOGExNTEwZGQxODlmNWZmMTExMWY3ZmRmZWE5ZDdiYzVkYmJkMjRiZjNiOWU0MDY3MzNkZTgzNGMwZDEifX1dLCJwcmVkaWNhdGVUeXBlIjoiaHR0cHM6Ly9kaWtpLmdhcmRlbmVyLmNsb3VkL2F0dGVzdGF0aW9ucy9yZXBvcnQvdjEiLCJwcmVkaWNhdGUiOnsic2lnbmVkQnkiOiJleHBvcnRlciIsInNpZ25lciI6ImRpa2ktZnVuY3Rpb25zLzAuMi4wIiwicmVxdWVzdGVkQnkiOiJ1c2VyIiwiY2x1c3RlciI6eyJpZCI6IjBjMTYyYzU0LWI4N2UtNDZkNC05OTVjLWE0YTY1ZGYwZTUxMiIsIm5hbWUiOiJzYW5kYm94In0sInNjYW4iOnsibmFtZSI6Im93ZWQiLCJ1aWQiOiI0YzM0YmI0MC1iYWVhLTRjNTMtYWVmNi1jZmQ0OWRjNmU2MjgifSwidGltZSI6IjIwMjYtMTItMzFUMjM6MDY6MzMuMzM5WiIsImVuZ2luZSI6IkJ1aWx0aW4iLCJlbmdpbmVWZXJzaW9uIjoiZGlraS1mdW5jdGlvbnMvMC4yLjAiLCJydWxlc2V0cyI6W3sicHJvdmlkZXIiOiJtYW5hZ2VkazhzIiwiaWQiOiJzZWN1cml0eS1oYXJkZW5lZC1rOHMiLCJ2ZXJzaW9uIjoidjAuMS4wIn1dLCJvcHRpb25zU2hhMjU2IjoiMDRkOWI2MmQzYmUxNmU3ZWNlN2MwMmViZjFhNGU2MzEyMzRmOTVlNDRjZmEyZDEwMWJjNDVhYzVkZWE0NDU5ZSIsIndhaXZlcnNTaGEyNTYiOiIxNmM3M2JhMTBiM2Y3NzViNDMyZTkzYzVhYmNjNTE2MDY5NTVmZWViOTU5NTBkNzhiZDE2Y2ZiNjBiNTU3MmExIn19","payloadType":"application/vnd.in-toto+json","signatures":[{"sig":"MEUCIAVqZNxWr6JlsMfgSJR2y72/KetR6VlSH/Ba65AaZcFeAiEAoSFgKU7mKExFKkJfqdX9h0FnA1ogWxn6S0LvfGVI+z0="}]}}'
  immutable: true
  kind: ConfigMap
  metadata:
    annotations:
      diki.gardener.cloud/report-parts: '1'
      diki.gardener.cloud/report-sha256: e300e8a1510dd189f5ff1111f7fdfea9d7bc5dbbd24bf3b9e406733de834c0d1
      diki.gardener.cloud/scan-name: owed
    creationTimestamp: '2026-12-31T23:06:35Z'
    labels:
      app.kubernetes.io/managed-by: diki-functions
      diki.gardener.cloud/scan-uid: 4c34bb40-baea-4c53-aef6-cfd49dc6e628
    name: diki-report-4c34bb40-baea-4c53-aef6-cfd49dc6e628
    namespace: kube-system
    ownerReferences:
      - {apiVersion: diki.gardener.cloud/v1alpha1, kind: ComplianceScan, name: owed, uid: 4c34bb40-baea-4c53-aef6-cfd49dc6e628}
    resourceVersion: '1028'
    uid: b4047234-2860-4f1e-8b78-94f010dfa315
- apiVersion: v1
  binaryData:
    report.json.gz: H4sIAAAAAAAAA+1Y32/juBH+Vwg+S1n9siwbKNC9vRa37V4uuCz60CAPI3JksZZJlaTsNQL/7wUp25EdJ2tnN9sDWuxLVhJnvpn55puhH6gVC6RTmkRJHsZJmMafk3Qa5dMsuxpn43/SgHIxF/9AbYSSdOr/F1adZFYoad5FV8lVRAO6QAscLNDpw9En7kml9ALs3kgcUJQzIZ3jnzrRWCFpQJlaooYZugO6a9CfXICEGfJ5YYhB1mlh12ENmqNEHrqnSRRF7kP8YlFaOqWrWjVIA6rarXvKszzhHOO8TPNolFZ0E5xlN34ju8kb2U3fyG72RnZHB3alks7sDFpDp3fUdtp9qqqK3n8PZ/mPdDb+kc6Ki8uzCWgnNQKn07v7TUAbKLHx7fYzto1aL1BaYmrVvmvULDS1aFvUdEqhbf80fLIJ6ArEErWL64EKTqc0HqWTGLKUj2hAW62Wgvuzj5HQoG9vdHBPRkUDutwLzjK6ir3EuEMff/ZaFeU0oJXAxnk0c9HSgP6rM1ZUgoHtz/2OS4Er5KRckxokv6IBBcawtchdqD0n7h4295tNsAXPx1GWZ5DE8Jbgx98F/PgYfAQQjcosYpwGtFx/ckWlU6s7fMNY4kEsO4A3ipu76P5EWJ9wBmxNxAJm6ELCL63QTuhpEk0mYRSH3qBaSQ/VIixCx8On0ceecXMhneNH1tKASvADzVilsdJq/8y0wPyL3h5T0oLo/aywpMNMTkZVVY6zqmB/hEzGpzL50ZIVGKJxoZbIr+hmKCV3D8/C9PFdiPC3gd3jJvT8dfojoWxcdfosncPnY7nw+T/uk2+1P+joJ/ZdxkHPvPANM+4D9Zp4iw0yq3S/iVhWf9orJbTtIcucqu559uno9ObrvXDcww7teSBmbr5c6v6YQMET6ruOuA+24+q3qnpSf6fwGsF4e9eKaGyVEVbpNRGGWN0Zi5ys0V6Rz4o4O8TWwhBngygZkEYYS2ytDBJbgyVr1fXHiJBEWEN6RhNoGrVC/tGlyvRc7+tlbhqwbrnseeFeGAbSpWYrA6x2Tc5DqVZhMkoSyKuUBrTrgy3TMi+jSYjRJAmzuEjDskyrELMyqirIKkwzN+QMq5F3jbcHBY9iTEPI4jzMxuUoLCPMw3JSlmVZ5GnJnfyyxgXvS9bXlcV5wkZZWBZjDLOcZ+FkMmIhZJCPeBXhKE4G2gWSl+qLc63x3x26PP60plPaGdTOugtqb5sVPIujYhJWSRyHWT7hYZGO4jAvgRVVAVFRuU6S3aJ0iFKnYbgUqvPLQZQXLE7jSVKMEaCooiplxZgXPE/LPJ/EMB6n6ShJxnEej7KCR6xMkEdxycs4gYwOs3OcdQdVe3b8eY2gm7VnKUcmzO5mMNwfnpkGpxvnaqe5bqU6KWjvfIs7BoOeoe19PJkEjjNb1I037EShs7XrG9rJuVQr6aeAC2tb1cNp9ILzr8yo4S711SG1X7r6tgRr0VjYKfO9o0rVGdztdJXQxt4iep4YIdnhLe8xew+bjavKbmAMVrmDwbGF/Gv/jPy9K1FLtDiYfYOjz02YrZXb7Wvyy/b1wB75sM/yM/No4Mff/vZm/wKsJvs0koVTEo5yTYScaTSGgOQE+z+thqoSzA0MjhV0jXWMMrhEB4xO6S9iVvteQzbvPbp0+6a5AWM8uxdojL+x0vekVY1gzpgUaF72MiTklh7XaFdKz2+8kceItodCF8URRfwt26yNxYXjRHAZvl1G/jsA/wqiOQJ4rV6bwQOf/Sd+eA6fz7sSQ6k4hg2CwdPv265sBDv9bhdHcFJCLg7u/PT/EaK732/G261pW/wPO3kyfa9JZUmJxG1qxCoyAyFJq8VSNOgH9zf017UiezEkDOQp4ydYe0p1PS9VixrccvQCZ4O9mb+p8ui87mR41vpwlv1TMH1iVHfy+nLEuPe7aTTM2PF+eWZ2XnFvOhPKBSBeOxgPiDpYqG6tcr8sfmgcscxuMDRokSxV0y3Q9AsoaCQafRPxI7r+ilx0i/MJ+7lGjd6gVOTQ/xU9BJo+AnXXjx5eZ9yO3KyJgWqHkth1+6SPLgX2vmn2QdewRAK9C2f7f6yLXj76cid8XfQ/1/u61eAI1ueY1MrYG7D19+yH3k//pXnSCdlw89JLwfBQsFXVI7tWHG+UPt6EXkF9svXjIwepbI2692FrkAeOTqRge/gR9Xy4bT43EZ87fDZTz6roMLB9SS+N56vUOijf6PFgfwXui8fUAkml1WJ/1d5fwMUl0/Z27oj1ZNz+uNv8MNb8MdbfVTPkqRPElWg4A83dAkU0GtVpdpkgnpxPT389OgQ1Ph/UEnX59oCKUxNjh4cL7X/3cXum6+y6l5xvXb+2UiYMgddI2P/nxQXz4rVJfs2c6P/9Bzg/v7gJHgAA
  data:
    report.json.sigstore.json: '{"mediaType":"application/vnd.dev.sigstore.bundle.v0.3+json","verificationMaterial":{"publicKey":{"hint":"jDPQDPi19DTtIQxZqvwrY+qguSweW1vQL5kqx6ex+PM="}},"dsseEnvelope":{"payload":"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJzdWJqZWN0IjpbeyJuYW1lIjoicmVwb3J0IiwiZGlnZXN0Ijp7InNoYTI1NiI6ImIyMGFjMTBjMjE3MDMyZWNiMTUzMGY1YzhiN2E2ZjlhNjMyMzhmOTlmMTU3NzBiNDk5ZmQyOTQyNTg0NzRjZTcifX1dLCJwcmVkaWNhdGVUeXBlIjoiaHR0cHM6Ly9kaWtpLmdhcmRlbmVyLmNsb3VkL2F0dGVzdGF0aW9ucy9yZXBvcnQvdjEiLCJwcmVkaWNhdGUiOnsic2lnbmVkQnkiOiJleHBvcnRlciIsInNpZ25lciI6ImRpa2ktZnVuY3Rpb25zLzAuMi4wIiwicmVxdWVzdGVkQnkiOiJ1c2VyIiwiY2x1c3RlciI6eyJpZCI6IjBjMTYyYzU0LWI4N2UtNDZkNC05OTVjLWE0YTY1ZGYwZTUxMiIsIm5hbWUiOiJzYW5kYm94In0sInNjYW4iOnsibmFtZSI6ImNoYWluZWQtbm93LTI1MjJhNmYzIiwidWlkIjoiOWIzYjZiMDktZTA5Mi00MTgzLWJiM2YtZTRiMGZmYTRmZTM0In0sImNoYWluIjp7ImlkIjoiYzhkNDEwODktZjIxMS00NjlkLTgzNTEtNmJhYzhmOGEwOGY3IiwibnVtYmVyIjozLCJwcmV2aW91cyI6ImQwNjhjMTMxOTI4N2VhYThmMGYzYzg3ZDhkNjNiNjY5MWE3NzMzNTIyNzE2MTU0OGQwY2IyZWQwMWJkYjEyYTQiLCJzY2hlZHVsZSI6eyJuYW1lIjoiY2hhaW5lZCIsImNyb24iOiJAeWVhcmx5In19LCJ0aW1lIjoiMjAyNi0xMi0zMVQyMzowNjo0NC43NDdaIiwiZW5naW5lIjoiQnVpbHRpbiIsImVuZ2luZVZlcnNpb24iOiJkaWtpLWZ1bmN0aW9ucy8wLjIuMCIsInJ1bGVzZXRzIjpbeyJwcm92aWRlciI6Im1hbmFnZWRrOHMiLCJpZCI6InNlY3VyaXR5LWhhcmRlbmVkLWs4cyIsInZlcnNpb24iOiJ2MC4xLjAifV0sIm9wdGlvbnNTaGEyNTYiOiIwNGQ5YjYyZDNiZTE2ZTdlY2U3YzAyZWJmMWE0ZTYzMTIzNGY5NWU0NGNmYTJkMTAxYmM0NWFjNWRlYTQ0NTllIiwid2FpdmVyc1NoYTI1NiI6IjE2YzczYmExMGIzZjc3NWI0MzJlOTNjNWFiY2M1MTYwNjk1NWZlZWI5NTk1MGQ3OGJkMTZjZmI2MGI1NTcyYTEifX0=","payloadType":"application/vnd.in-toto+json","signatures":[{"sig":"MEUCIBnVDR6evAx01WEzXfub1SdxeerQ4/Ot6sWiTYKO4/+uAiEAmNhw/duNmc8tVrbShuAd/aAc34fKNrJMRve2tFRr3zc="}]}}'
  immutable: true
  kind: ConfigMap
  metadata:
    annotations:
      diki.gardener.cloud/report-parts: '1'
      diki.gardener.cloud/report-sha256: b20ac10c217032ecb1530f5c8b7a6f9a63238f99f15770b499fd294258474ce7
      diki.gardener.cloud/scan-name: chained-now-2522a6f3
    creationTimestamp: '2026-12-31T23:06:47Z'
    labels:
      app.kubernetes.io/managed-by: diki-functions
      diki.gardener.cloud/scan-uid: 9b3b6b09-e092-4183-bb3f-e4b0ffa4fe34
    name: diki-report-9b3b6b09-e092-4183-bb3f-e4b0ffa4fe34
    namespace: kube-system
    ownerReferences:
      - {apiVersion: diki.gardener.cloud/v1alpha1, kind: ComplianceScan, name: chained-now-2522a6f3, uid: 9b3b6b09-e092-4183-bb3f-e4b0ffa4fe34}
    resourceVersion: '1080'
    uid: 00d18b21-896c-418f-b893-25a9723ecb9f
- apiVersion: v1
  binaryData:
    report.json.gz: H4sIAAAAAAAAA+1YbW/bOBL+KwQ/S6kkS/ILcMB2u3vY3nWzwaa4Dxfkw4gcWVzLpI6k7BqB//uBlO3IL0nstOkucId+SSVx5pmZZ54Z+oFaMUc6oUmU5GGchIP4czKYRNkkG1zl2eDfNKBczMS/UBuhJJ34/4VlK5kVSpp30VVyFdGAztECBwt08nDwiXtSKj0HuzMSBxTlVEjn+MdW1FZIGlCmFqhhiu6Abmv0J+cgYYp8NjLEIGu1sKuwAs1RIg/d0ySKIvchfrEoLZ3QZaVqpAFVzcY95WmecI5xXgzyKBuUdB2cZTd+I7vJG9kdvJHd9I3sZnt2pZLO7BQaQyd31LbafarKkt5/C2f593Q2/J7ORheXZx3QVmoETid39+uA1lBg7dvtJ2xqtZqjtMRUqnlXq2loKtE0qOmEQtP8rf9kHdAliAVqF9cDFZxOaJwNxjGkA57RgDZaLQT3Zx8joUHX3ujgnoyKBnSxE5xFdBV7iXGHPv7ktSrKaUBLgbXzaGaioQH9ozVWlIKB7c79jguBS+SkWJEKJL+iAQXGsLHIXagdJ+4e1vfrdbABz4dRmqeQxPCW4IffBPzwEHwEEGVFGjFOA1qsPrmi0onVLb5hLHEvli3AG8XNXXR/IqxPOAW2ImIOU3Qh4ZdGaCf0NInG4zCKQ29QLaWHahHmoePhcfSxZ9xMSOf4kbU0oBL8QDNWaSy12j0zDTD/orPHlLQgOj9LLGg/k+OsLIthWo7YXyGT8alMfrRkCYZonKsF8iu67kvJ3cOTMH18FyL8rWf3sAk9f53+SChqV50uS+fw+VAufP4P++Rr7fc6+si+yzjoqRe+fsZ9oF4Tb7FGZpXuNhHLqk87pYSm2WeZU9Udzz4dnF6/3AuHPezQngdi6ubLpe4PCRQcUd91xH2wGVe/leVR/Z3CawTj7V0rorFRRlilV0QYYnVrLHKyQntFPivi7BBbCUOcDaJkQGphLLGVMkhsBZasVNsdI0ISYQ3pGE2grtUS+UeXKtNxvauXuanBuuWy44V7YRhIl5qNDLDKNTkPpVqGUTaOBzkUNKCtD7ZIU+RlkYRJPIrDNBmNw/F4OA4zXsZFiXExHKRuyBlWIW9rbw9GPIpxEEIa52E6LLKwiDAPi3FRFMUoHxTcyS+rXfC+ZF1dWZwnLEvDYjTEMM15Go7HGQshhTzjZYRZnPS0CyQv1BfnWuN/WnR5/HFFJ7Q1qJ11F9TONhvxNI5G47BM4jhM8zEPR4MsDvMC2KgcQTQqXSfJdl44RInTMFwI1TrdHaTDshymkJQQR+Mkxoxlw7KMRjwBTJJBMoLxENNhDAmMWTGMomLIB2nM8mHpntN+dg6z7qBqz44fVgi6XnmWcmTCbG8G/f3hiWlwunGutprrVqqTgvbOt7hjMOgp2s7H0SRwnNmgrr1hJwqtrVzf0FbOpFpKPwVcWJuq7k+jZ5y/MKP6u9SLQ2q3dHVtCdaisbBV5ntHlbI1uN3pSqGNvUX0PDFCsv1b3mP2HtZrV5XtwOitcnuDYwP51+4Z+WdboJZosTf7ekefmjAbK7eb1+SXzeuePfJhl+Un5lHPj7/97cz+DKwiuzSSuVMSjnJFhJxqNIaA5AS7P62GshTMDQyOJbS1dYwyuEAHjE7oL2Ja+V5DNus8unT7prkBYzy752iMv7HS96RRtWDOmBRonvfSJ+SGHtdol0rPbryRx4g2h0IXxQFF/C3brIzFueNEcBm+bUb+HIB/B1EfALxWr83gns/uEz88+89nbYGhVBzDGsHg6fdNW9SCnX63jSM4KSEXB3d++v8K0d3vNuPN1rQp/oetPJmu16SypEDiNjViFZmCkKTRYiFq9IP7K/rrWpGdGBIG8pTxE6w9pbqel6pBDW45eoazwc7MP1RxcF63MjxrfTjL/imYPjGqPXl9OWDc++006mfscL88MzuvuDedCeUCEK8djHtE7S1Ut1a5XxY/1I5YZjsYarRIFqpu52i6BRQ0Eo2+ifgBXX9FLtr5+YT9XKFGb1Aqsu//iu4DHTwCddePDl5r3I5cr4iBcouS2FVz1EeXAntf17ugK1gggc6Fs/0/1kXPH32+E14W/c/Vrm4VOIJ1OSaVMvYGbPUt+6Hz031pjjoh7W9eeiEY7gu2Kjtk14rjjdKHm9ArqE82fnzkIJWtUHc+bAVyz9GJFGwOP6Ke9bfNpybiU4fPZupZFe0HtivppfG8SK298mWPB7srcFc8puZISq3mu6v27gIuLpm2tzNHrKNx+/1u8/1Y88dYf1d1n6dOEJei5gw0dwsU0WhUq9llgnhyPh3/erQPang+qAXq4u0BjU5NjC0eLrT/3cftma6zq05yvnb92kiZMAReI2H/nxcXzIvXJvk1c6L7918qvJ+pCR4AAA==
  data:
    report.json.sigstore.json: '{"mediaType":"application/vnd.dev.sigstore.bundle.v0.3+json","verificationMaterial":{"publicKey":{"hint":"jDPQDPi19DTtIQxZqvwrY+qguSweW1vQL5kqx6ex+PM="}},"dsseEnvelope":{"payload":"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJzdWJqZWN0IjpbeyJuYW1lIjoicmVwb3J0IiwiZGlnZXN0Ijp7InNoYTI1NiI6ImQwNjhjMTMxOTI4N2VhYThmMGYzYzg3ZDhkNjNiNjY5MWE3NzMzNTIyNzE2MTU0OGQwY2IyZWQwMWJkYjEyYTQifX1dLCJwcmVkaWNhdGVUeXBlIjoiaHR0cHM6Ly9kaWtpLmdhcmRlbmVyLmNsb3VkL2F0dGVzdGF0aW9ucy9yZXBvcnQvdjEiLCJwcmVkaWNhdGUiOnsic2lnbmVkQnkiOiJleHBvcnRlciIsInNpZ25lciI6ImRpa2ktZnVuY3Rpb25zLzAuMi4wIiwicmVxdWVzdGVkQnkiOiJ1c2VyIiwiY2x1c3RlciI6eyJpZCI6IjBjMTYyYzU0LWI4N2UtNDZkNC05OTVjLWE0YTY1ZGYwZTUxMiIsIm5hbWUiOiJzYW5kYm94In0sInNjYW4iOnsibmFtZSI6ImNoYWluZWQtbm93LTA1OTEzNmFiIiwidWlkIjoiYjQ0ZWRmYjItMjE4MS00Mjg5LTk5NzktNWRmMWJmZTFiNzM0In0sImNoYWluIjp7ImlkIjoiYzhkNDEwODktZjIxMS00NjlkLTgzNTEtNmJhYzhmOGEwOGY3IiwibnVtYmVyIjoyLCJwcmV2aW91cyI6IjM0N2ZmNzRhMmZhMTA5MjFlNWM1N2ZmMDhkMmFlMjIzMjhhOTdlNDcxYTJhOWNiNzAwYjdkMzQxYzY3ZjdlNDciLCJzY2hlZHVsZSI6eyJuYW1lIjoiY2hhaW5lZCIsImNyb24iOiJAeWVhcmx5In19LCJ0aW1lIjoiMjAyNi0xMi0zMVQyMzowNTo1My42NTNaIiwiZW5naW5lIjoiQnVpbHRpbiIsImVuZ2luZVZlcnNpb24iOiJkaWtpLWZ1bmN0aW9ucy8wLjIuMCIsInJ1bGVzZXRzIjpbeyJwcm92aWRlciI6Im1hbmFnZWRrOHMiLCJpZCI6InNlY3VyaXR5LWhhcmRlbmVkLWs4cyIsInZlcnNpb24iOiJ2MC4xLjAifV0sIm9wdGlvbnNTaGEyNTYiOiIwNGQ5YjYyZDNiZTE2ZTdlY2U3YzAyZWJmMWE0ZTYzMTIzNGY5NWU0NGNmYTJkMTAxYmM0NWFjNWRlYTQ0NTllIiwid2FpdmVyc1NoYTI1NiI6IjE2YzczYmExMGIzZjc3NWI0MzJlOTNjNWFiY2M1MTYwNjk1NWZlZWI5NTk1MGQ3OGJkMTZjZmI2MGI1NTcyYTEifX0=","payloadType":"application/vnd.in-toto+json","signatures":[{"sig":"MEQCICqBv4w8ElpMpPWzNSbk6+/aw9wYAlj8GIttKaYzs0BYAiB57CnYUD1tBPxfa61+xIXIOWM+UlVttETS8wdNGvoViw=="}]}}'
  immutable: true
  kind: ConfigMap
  metadata:
    annotations:
      diki.gardener.cloud/report-parts: '1'
      diki.gardener.cloud/report-sha256: d068c1319287eaa8f0f3c87d8d63b6691a77335227161548d0cb2ed01bdb12a4
      diki.gardener.cloud/scan-name: chained-now-059136ab
    creationTimestamp: '2026-12-31T23:05:56Z'
    labels:
      app.kubernetes.io/managed-by: diki-functions
      diki.gardener.cloud/scan-uid: b44edfb2-2181-4289-9979-5df1bfe1b734
    name: diki-report-b44edfb2-2181-4289-9979-5df1bfe1b734
    namespace: kube-system
    ownerReferences:
      - {apiVersion: diki.gardener.cloud/v1alpha1, kind: ComplianceScan, name: chained-now-059136ab, uid: b44edfb2-2181-4289-9979-5df1bfe1b734}
    resourceVersion: '977'
    uid: 6259221d-2915-48e8-b143-08189edf080c
- apiVersion: v1
  binaryData:
    report.json.gz: H4sIAAAAAAAAA+1YXW/jthL9KwSfJa9ky5/ABbrdtui22zRoFn1okAeKHFmsZVIlKXuNwP/9YihZkT+S2NnNtkCLfclK4syZmTNnhr6nTi6Bzmg/6o/CuB8O4o/9wSwazpK4N0j6f9CACrmQv4OxUis68/8Ls0pxJ7Wyb6JevxfRgC7BMcEco7P7g0/wSabNkrnWSBxQUHOp0PG3lSycVDSgXK/AsDngAVMV4E8umWJzEIuJJRZ4ZaTbhDkzAhSIEJ/2oyjCD+GTA+XojK5zXQANqC4b91Qko74QEI/SwSgaDjK6Dc6yG7+S3f4r2R28kt3klewO9+wqrdDsnJWWzm6pqwx+qrOM3n0JZ6Ov6Wz8NZ1NLi7PNqCVMsAEnd3ebQNasBQK327fQVnozRKUIzbX5ZtCz0Oby7IEQ2eUleX/uk+2AV0zuQKDcd1TKeiMxsPBNGbJQAxpQEujV1L4sw+R0KBub0C4J6OiAV21grOKerGXGDz0/juvVdGIBjSTUKBHu5AlDeiflXUyk5y5+txvsJKwBkHSDcmZEj0aUMY5lA4Ehlpz4vZ+e7fdBg14MY6SUcL6MXtN8OMvAn58CD5iLBqmScQFDWi6+YBFpTNnKnjFWOJOLDuA11rY2+juRFgfYM74hsglmwOGBJ9KaVDoaT+aTsMoDr1BvVYeqgO2DJGHx9HHnnELqdDxA2tpQBXzA806bSAzun1mS8b9i9oe18oxWftZQ0q7mZwOsywdJ9mE/xMyGZ/K5HtH1swSA0u9AtGj266U3N4/CtPHdyHCXzt2D5vQ8xf1R7G0wOrUWTqHz4dy4fN/2Cefa7/T0Uf2MePMzL3wdTPuA/WaeAMFcKdNvYk4nn9olZKV5T7LUFVbnn04OL19vhcOexjRngdijvPlUveHBAqOqI8dcRc04+rXLDuqPyq8AWa9vStNDJTaSqfNhkhLnKmsA0E24HrkoyZoh7hcWoI2iFYBKaR1xOXaAnE5c2Sjq/oYkYpIZ0nNaMKKQq9BvMdU2Zrrdb3sdcEcLpc1L/CF5UxhahoZ4Dk2uQiVXof94WAqRJTRgFY+WD4RSRxNpmHWj+MwGU1FOBkM43CUMj7JJiyaZGMccpbnIKrC22MTEcUwCFkSj8JknA7DNIJRmE7TNE0no0EqUH55gcH7ktV15fGoz4dJmE7GECYjkYTT6ZCHLGGjocgiGMb9jnYxJVL9CV0b+KsCzOO3GzqjlQWD1jGo1vZZUQRUVcsUEcXdeA7zhMaNr+c3G2Cm2HheCeDS7nb57sR/RL9PU723U0lcgk5K0BvflMg5Zubgah9H2o1VblAX3jC2ceVyZDqt1ELptfK6jWE1ddifH084f2aqdLefZ8dKuybVjcScA+vYTkvvsLhZZWG3hWXSWHcD4CtrpeL797KH7N1vt1iVncR3lq89qW8g/1I/Iz9XKRgFDjrTqnP0sZnQWLlpXpMfm9cde+Rdm+VHJkjHj7+vtWa/ZzwnbRrJEntfgNoQqeYGrCVMCQL1n86wLJMcJV5AxqrCIaMsrACB0Rn9Uc5z3x3AF7VHTHeF9Lxm1np2L8Faf8ekb0mpC8nRmJJgn/bSJWRDjytwa20W197IQ0TNoRCjOKCIvxfbjXWwRE4El+HbZeTvAfgDk8UBwCv90gzu+aw/8eOu+3xRpRAqLSAsgFk4/b6s0kLy0+92cQQnJeTi4M5P/z8hurt2l232nKb473byZOteU9qRFAjuVsRpMmdSkdLIlSzAj9rP6K8rTVoxJJypU8ZPsPaU6npe6hIMw3XmCc4GrZmfdHpw3lQqPHdUPm//FEyfGF2dvHAcMO7tbhp1M3a4EZ6ZnRfcdM6EcgGIlw7GPaJ2VqAbp/G3wHcFEsvuBkMBDshKF9USbL0yMgPEgG8icUDXX0DIank+YT/mYMAbVJrs++/RfaCDB6B4YajhVRa32mJDLMt2KInblEd9dCmwt0XRBp2zFRBWu0Db/7Iuevro053wvOh/zNu65QwJVueY5Nq6a+byL9kPtZ/6S3vUCUl38zIryWFfsHVWI7vSAq61OdyEXkB90vjxkTOlXQ6m9uFypvYcnUhBc/gB9aK7bT42ER87fDZTz6poN7C2pJfG8yy19so3fDhYX1rr4nG9BJIZvWwvx+2VWV4ybW8WSKyjcfv17t/dWEcPsf6miy5PURDXshCcGYELFDFgdWX4ZYJ4cj4d/96zD2p8PqgVmPT1AU1OTYwdHiGN/6UG90zs7LyWnM9dvxopk5awl0jYf/Pignnx0iS/ZE7U//4PjNnt+rsdAAA=
  data:
    report.json.sigstore.json: '{"mediaType":"application/vnd.dev.sigstore.bundle.v0.3+json","verificationMaterial":{"publicKey":{"hint":"jDPQDPi19DTtIQxZqvwrY+qguSweW1vQL5kqx6ex+PM="}},"dsseEnvelope":{"payload":"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJzdWJqZWN0IjpbeyJuYW1lIjoicmVwb3J0IiwiZGlnZXN0Ijp7InNoYTI1NiI6IjM0N2ZmNzRhMmZhMTA5MjFlNWM1N2ZmMDhkMmFlMjIzMjhhOTdlNDcxYTJhOWNiNzAwYjdkMzQxYzY3ZjdlNDcifX1dLCJwcmVkaWNhdGVUeXBlIjoiaHR0cHM6Ly9kaWtpLmdhcmRlbmVyLmNsb3VkL2F0dGVzdGF0aW9ucy9yZXBvcnQvdjEiLCJwcmVkaWNhdGUiOnsic2lnbmVkQnkiOiJleHBvcnRlciIsInNpZ25lciI6ImRpa2ktZnVuY3Rpb25zLzAuMi4wIiwicmVxdWVzdGVkQnkiOiJ1c2VyIiwiY2x1c3RlciI6eyJpZCI6IjBjMTYyYzU0LWI4N2UtNDZkNC05OTVjLWE0YTY1ZGYwZTUxMiIsIm5hbWUiOiJzYW5kYm94In0sInNjYW4iOnsibmFtZSI6ImNoYWluZWQtbm93LTI1MzlkZDBmIiwidWlkIjoiYzhkNDEwODktZjIxMS00NjlkLTgzNTEtNmJhYzhmOGEwOGY3In0sImNoYWluIjp7ImlkIjoiYzhkNDEwODktZjIxMS00NjlkLTgzNTEtNmJhYzhmOGEwOGY3IiwibnVtYmVyIjoxLCJzY2hlZHVsZSI6eyJuYW1lIjoiY2hhaW5lZCIsImNyb24iOiJAeWVhcmx5In19LCJ0aW1lIjoiMjAyNi0xMi0zMVQyMzowNTo0MS4zNDJaIiwiZW5naW5lIjoiQnVpbHRpbiIsImVuZ2luZVZlcnNpb24iOiJkaWtpLWZ1bmN0aW9ucy8wLjIuMCIsInJ1bGVzZXRzIjpbeyJwcm92aWRlciI6Im1hbmFnZWRrOHMiLCJpZCI6InNlY3VyaXR5LWhhcmRlbmVkLWs4cyIsInZlcnNpb24iOiJ2MC4xLjAifV0sIm9wdGlvbnNTaGEyNTYiOiIwNGQ5YjYyZDNiZTE2ZTdlY2U3YzAyZWJmMWE0ZTYzMTIzNGY5NWU0NGNmYTJkMTAxYmM0NWFjNWRlYTQ0NTllIiwid2FpdmVyc1NoYTI1NiI6IjE2YzczYmExMGIzZjc3NWI0MzJlOTNjNWFiY2M1MTYwNjk1NWZlZWI5NTk1MGQ3OGJkMTZjZmI2MGI1NTcyYTEifX0=","payloadType":"application/vnd.in-toto+json","signatures":[{"sig":"MEUCIQCz/atFo271v58pkUPf16wyIeXoQs0HG//CegtroGDmdQIgZtVIluSVriu8uNxdCh24NI3rfDd7jxso8j3gEETT26w="}]}}'
  immutable: true
  kind: ConfigMap
  metadata:
    annotations:
      diki.gardener.cloud/report-parts: '1'
      diki.gardener.cloud/report-sha256: 347ff74a2fa10921e5c57ff08d2ae22328a97e471a2a9cb700b7d341c67f7e47
      diki.gardener.cloud/scan-name: chained-now-2539dd0f
    creationTimestamp: '2026-12-31T23:05:43Z'
    labels:
      app.kubernetes.io/managed-by: diki-functions
      diki.gardener.cloud/scan-uid: c8d41089-f211-469d-8351-6bac8f8a08f7
    name: diki-report-c8d41089-f211-469d-8351-6bac8f8a08f7
    namespace: kube-system
    ownerReferences:
      - {apiVersion: diki.gardener.cloud/v1alpha1, kind: ComplianceScan, name: chained-now-2539dd0f, uid: c8d41089-f211-469d-8351-6bac8f8a08f7}
    resourceVersion: '929'
    uid: 9c5bc5a6-a516-4255-abf8-731206cb418b
- apiVersion: v1
  kind: ConfigMap
  metadata:
    annotations:
      diki.gardener.cloud/state: '[{"key":"76796eb3-75bb-487f-b95a-cf1a55a35b63","scan":"7f6d38e3-3697-4800-9487-c177c1a0e826","sha256":"a8d21f4710c56c82aa138972e4a23d1ffe5f02ced651e36596002822ab0de178","id":"7f6d38e3-3697-4800-9487-c177c1a0e826","number":1},{"key":"ca8d01e3-a416-47b5-b0e6-b9bbbb863bdd","scan":"9b3b6b09-e092-4183-bb3f-e4b0ffa4fe34","sha256":"b20ac10c217032ecb1530f5c8b7a6f9a63238f99f15770b499fd294258474ce7","id":"c8d41089-f211-469d-8351-6bac8f8a08f7","number":3,"previous":"d068c1319287eaa8f0f3c87d8d63b6691a77335227161548d0cb2ed01bdb12a4"}]'
      kubernetes.io/description: 'Internal to diki-functions, and may change in any release: the latest report of each schedule. Deleting it starts each chain of reports anew.'
    creationTimestamp: '2026-12-31T23:04:16Z'
    labels:
      app.kubernetes.io/managed-by: diki-functions
      diki.gardener.cloud/instance: diki
      diki.gardener.cloud/internal: 'true'
      diki.gardener.cloud/moves: 'true'
    name: diki-chains
    namespace: diki-system
    resourceVersion: '1077'
    uid: d7c9e616-3daa-40ab-bbba-62771a472503
- apiVersion: v1
  binaryData:
    report.json.gz: H4sIAAAAAAAAA+1Y32/bOBL+Vwg+S65sy05iYB+63V1s77rZYFPswwV5GJEji2eZ1JGUXSPw/74YylbkH0nstOktcIe+pJJm5pvhN98M/cC9miOf8EEyGMf9QTzsfx4MJ8l4Mhz2hsOrf/GISzVTf6J1ymg+Cf+L81oLr4x275LeoJfwiM/RgwQPfPKw9wk9yY2dg2+d9COOeqo0Bf6xVqVXmkdcmAVamCIZ2LrEYDkHDVOUs0vHHIraKr+KC7ASNcqYng6SJKEP8YtH7fmELwtTIo+4qTbhuUzHAymxP86G42Q0zPk6Oslv/438Dt7I7/CN/KZv5He041cbTW6nUDk+ueO+tvSpyXN+/y2Cjb9nsIvvGezy7ONZR7zWFkHyyd39OuIlZFiGdvsJq9Ks5qg9c4Wp3pVmGrtCVRVaPuFQVT90n6wjvgS1QEt5PXAl+YT3R8OrPqRDOeIRr6xZKBlsHzPhUdPeSHCPZsUjvmgFZ5H0+kFiyOjjT0GrkjGPeK6wpIhupioe8X/XzqtcCfCN3R+4ULhEybIVK0DLHo84CIGVR0mpNpy4e1jfr9fRBry8SNJxCoM+vCX4i28C/mIffAKQjLI0EZJHPFt9okPlE29rfMNc+p1ctgBvjHR3yf2RtD7hFMSKqTlMkVLCL5WyJPR8kFxdxUk/Dg7NUgeoHmEeEw8Ps+8Hxs2UpsCPrOUR1xAGmvPGYm5N+8xVIMKLxp8w2oNq4iwx491KXo3yPLtI80vxd6hk/1glP3q2BMcszs0CZY+vu1Jy9/AkzJDfmQh/7/jdb8LAX9IfDVlJp9NU6RQ+78tFqP9+n3yt/05HH/inioOdBuHrVjwkGjTxFksU3thmE/Gi+NQqJVTVLstIVVuefdqzXr/cC/s9TGhPAzGl+XJu+H0CRQfUp464jzbj6vc8Pzh/UniL4IK/a8MsVsYpb+yKKce8rZ1HyVboe+yzYeSH+UI5Rj6Y0RErlfPMF8Yh8wV4tjJ1Y8aUZso71jCaQVmaJcqPVCrXcL05L3dTgqflsuEFvXACNJVmIwNkxyNeh+RSMUyzLE3iDBDiVIyGMWA+jkUu0yspxjgeXNJQEyVBDwVvTkX0xwMxSuPs8gLjdCzT+OpqJGJIYTySeYKj/qCjPKBlZr6QI4v/qZGq8OOKT3jt0NI+jUK57WbcnZ9PqOFx4vS2mkMrxdGGfhcoTicIdoq+iXGghFSzDfAyOKamqH1BvOG1nmmz1EEF+aSty64aPxP8BY3u7hIvinS7dDS0BO/Redgq0z0VO68dbneaXFnnbxEDGZzSYveW81i9h/WaemcrmJ1VZkc4N5B/a56xf9YZWo0eO9rfMX1KYTdebjev2a+b1x1/7ENb5Sf0uBMn3H5atz+DKFhbRjanTpKoV0zpqUXnGGjJsPnTW8hzJUgwJeZQl54Y5XCBBIxP+K9qWtARFChmTUQqd030vAHnQlvN0blwY+PvWWVKJciZVuiej9Il5IYe1+iXxs5ugpPHjDZGMWWxR5Fwy3Qr53FOnIjOw7etyH8H4C+gyj2A1+a1FdyJ2XwShkf3+azOMNZGYlwiODz+vqqzUonj77Z5REcl5OzkTi//3yG7+3Yz3GwNm8P/sJUn1/SaNp5lyGhTYd6wKSjNKqsWqsQwuL6iv64Na8WQCdDHnB9h7THVDbw0FVqg5eAZzkatm3+YbM/e1jo+aZye5P8YzFAYUx9d3/cY9347jboV29+vTqzOK+4NJ0I5A8RrB+MOUTsrya039Mvah5KI5baDoUSPbGHKeo6uWcDAIrMYmkju0fU3lKqen07YzwVaDA61Ybvxe3wX6PARKK3fDbza0Y5YrpiDfIuS+VV10EfnAntflm3SBSyQQROCfP+PddHzps93wsui/7loz60AIlhTY1YY52/AF9+yH5o4zZfuoBPS7uZlF0rgrmCbvEF2bSTeGLu/Cb2C+mwTJ2QO2vgCbRPDF6B3Ah0pwcb4EfWsu20+NRGfMj6ZqSedaDex9kjPzedFau0c3+jRsLkCNocnzBxZbs28vWq2F1B1zrS9nRGxDsbt97vNdnMdP+b6hym7PCVBXKpSCrCSFihm0ZnaivME8eh8Ovz1ZBfUxemgFmiztwd0eWxibPFIZcPvHrRnUmcXjeR87fq1kTLlGLxGwv4/L86YF68t8mvmRPPvL2vj+YsJHQAA
  data:
    report.json.sigstore.json: '{"mediaType":"application/vnd.dev.sigstore.bundle.v0.3+json","verificationMaterial":{"publicKey":{"hint":"jDPQDPi19DTtIQxZqvwrY+qguSweW1vQL5kqx6ex+PM="}},"dsseEnvelope":{"payload":"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJzdWJqZWN0IjpbeyJuYW1lIjoicmVwb3J0IiwiZGlnZXN0Ijp7InNoYTI1NiI6ImUzMDBlOGExNTEwZGQxODlmNWZmMTExMWY3ZmRmZWE5ZDdiYzVkYmJkMjRiZjNiOWU0MDY3MzNkZTgzNGMwZDEifX1dLCJwcmVkaWNhdGVUeXBlIjoiaHR0cHM6Ly9kaWtpLmdhcmRlbmVyLmNsb3VkL2F0dGVzdGF0aW9ucy9yZXBvcnQvdjEiLCJwcmVkaWNhdGUiOnsic2lnbmVkQnkiOiJleHBvcnRlciIsInNpZ25lciI6ImRpa2ktZnVuY3Rpb25zLzAuMi4wIiwicmVxdWVzdGVkQnkiOiJ1c2VyIiwiY2x1c3RlciI6eyJpZCI6IjBjMTYyYzU0LWI4N2UtNDZkNC05OTVjLWE0YTY1ZGYwZTUxMiIsIm5hbWUiOiJzYW5kYm94In0sInNjYW4iOnsibmFtZSI6Im93ZWQiLCJ1aWQiOiI0YzM0YmI0MC1iYWVhLTRjNTMtYWVmNi1jZmQ0OWRjNmU2MjgifSwidGltZSI6IjIwMjYtMTItMzFUMjM6MDY6MzMuMzM5WiIsImVuZ2luZSI6IkJ1aWx0aW4iLCJlbmdpbmVWZXJzaW9uIjoiZGlraS1mdW5jdGlvbnMvMC4yLjAiLCJydWxlc2V0cyI6W3sicHJvdmlkZXIiOiJtYW5hZ2VkazhzIiwiaWQiOiJzZWN1cml0eS1oYXJkZW5lZC1rOHMiLCJ2ZXJzaW9uIjoidjAuMS4wIn1dLCJvcHRpb25zU2hhMjU2IjoiMDRkOWI2MmQzYmUxNmU3ZWNlN2MwMmViZjFhNGU2MzEyMzRmOTVlNDRjZmEyZDEwMWJjNDVhYzVkZWE0NDU5ZSIsIndhaXZlcnNTaGEyNTYiOiIxNmM3M2JhMTBiM2Y3NzViNDMyZTkzYzVhYmNjNTE2MDY5NTVmZWViOTU5NTBkNzhiZDE2Y2ZiNjBiNTU3MmExIn19","payloadType":"application/vnd.in-toto+json","signatures":[{"sig":"MEUCIAVqZNxWr6JlsMfgSJR2y72/KetR6VlSH/Ba65AaZcFeAiEAoSFgKU7mKExFKkJfqdX9h0FnA1ogWxn6S0LvfGVI+z0="}]}}'
  immutable: true
  kind: ConfigMap
  metadata:
    annotations:
      diki.gardener.cloud/scan-name: owed
      diki.gardener.cloud/signals: '{"events":[{"type":"cloud.gardener.diki.run.changed","subject":{"name":"owed","uid":"4c34bb40-baea-4c53-aef6-cfd49dc6e628"}}],"dueAt":1798758422384,"samples":[{"metric":"reports_owed","labels":{"output":"late"},"value":1},{"metric":"delivery_pending_seconds","labels":{"output":"late"},"since":"2026-12-31T23:06:34Z","asOf":"8998201241605100"},{"metric":"reports_owed","labels":{"output":"operator:archive"},"value":1},{"metric":"delivery_pending_seconds","labels":{"output":"operator:archive"},"since":"2026-12-31T23:06:34Z","asOf":"8998201241605100"}]}'
      diki.gardener.cloud/state: '{"scan":{"name":"owed","uid":"4c34bb40-baea-4c53-aef6-cfd49dc6e628"},"sha256":"e300e8a1510dd189f5ff1111f7fdfea9d7bc5dbbd24bf3b9e406733de834c0d1","parts":1,"since":1798758394900,"rows":[{"output":"late","state":"Pending","isReadable":true,"attempts":2,"nextTry":1798758422384,"reason":"Rejected"},{"output":"operator:archive","state":"Pending","attempts":2,"nextTry":1798758422384,"reason":"Rejected"},{"output":"builtin:configmap","state":"Delivered","attempts":1}],"lastJob":"115e34238f8a9b0b"}'
      kubernetes.io/description: 'Internal to diki-functions, and may change in any release: a report, and the outputs that still lack it. Deleting it gives those up.'
    creationTimestamp: '2026-12-31T23:06:34Z'
    labels:
      app.kubernetes.io/managed-by: diki-functions
      diki.gardener.cloud/delivery-of: 4c34bb40-baea-4c53-aef6-cfd49dc6e628
      diki.gardener.cloud/instance: diki
      diki.gardener.cloud/internal: 'true'
    name: diki-delivery-4c34bb40-baea-4c53-aef6-cfd49dc6e628
    namespace: diki-system
    resourceVersion: '1119'
    uid: 8b4d2a5c-a8dd-4022-bc73-e966dd44642e
- apiVersion: v1
  binaryData:
    report.json.gz: H4sIAAAAAAAAA+1Y32/juBH+Vwg+S1n9siwbKNC9vRa37V4uuCz60CAPI3JksZZJlaTsNQL/7wUp25EdJ2tnN9sDWuxLVhJnvpn55puhH6gVC6RTmkRJHsZJmMafk3Qa5dMsuxpn43/SgHIxF/9AbYSSdOr/F1adZFYoad5FV8lVRAO6QAscLNDpw9En7kml9ALs3kgcUJQzIZ3jnzrRWCFpQJlaooYZugO6a9CfXICEGfJ5YYhB1mlh12ENmqNEHrqnSRRF7kP8YlFaOqWrWjVIA6rarXvKszzhHOO8TPNolFZ0E5xlN34ju8kb2U3fyG72RnZHB3alks7sDFpDp3fUdtp9qqqK3n8PZ/mPdDb+kc6Ki8uzCWgnNQKn07v7TUAbKLHx7fYzto1aL1BaYmrVvmvULDS1aFvUdEqhbf80fLIJ6ArEErWL64EKTqc0HqWTGLKUj2hAW62Wgvuzj5HQoG9vdHBPRkUDutwLzjK6ir3EuEMff/ZaFeU0oJXAxnk0c9HSgP6rM1ZUgoHtz/2OS4Er5KRckxokv6IBBcawtchdqD0n7h4295tNsAXPx1GWZ5DE8Jbgx98F/PgYfAQQjcosYpwGtFx/ckWlU6s7fMNY4kEsO4A3ipu76P5EWJ9wBmxNxAJm6ELCL63QTuhpEk0mYRSH3qBaSQ/VIixCx8On0ceecXMhneNH1tKASvADzVilsdJq/8y0wPyL3h5T0oLo/aywpMNMTkZVVY6zqmB/hEzGpzL50ZIVGKJxoZbIr+hmKCV3D8/C9PFdiPC3gd3jJvT8dfojoWxcdfosncPnY7nw+T/uk2+1P+joJ/ZdxkHPvPANM+4D9Zp4iw0yq3S/iVhWf9orJbTtIcucqu559uno9ObrvXDcww7teSBmbr5c6v6YQMET6ruOuA+24+q3qnpSf6fwGsF4e9eKaGyVEVbpNRGGWN0Zi5ys0V6Rz4o4O8TWwhBngygZkEYYS2ytDBJbgyVr1fXHiJBEWEN6RhNoGrVC/tGlyvRc7+tlbhqwbrnseeFeGAbSpWYrA6x2Tc5DqVZhMkoSyKuUBrTrgy3TMi+jSYjRJAmzuEjDskyrELMyqirIKkwzN+QMq5F3jbcHBY9iTEPI4jzMxuUoLCPMw3JSlmVZ5GnJnfyyxgXvS9bXlcV5wkZZWBZjDLOcZ+FkMmIhZJCPeBXhKE4G2gWSl+qLc63x3x26PP60plPaGdTOugtqb5sVPIujYhJWSRyHWT7hYZGO4jAvgRVVAVFRuU6S3aJ0iFKnYbgUqvPLQZQXLE7jSVKMEaCooiplxZgXPE/LPJ/EMB6n6ShJxnEej7KCR6xMkEdxycs4gYwOs3OcdQdVe3b8eY2gm7VnKUcmzO5mMNwfnpkGpxvnaqe5bqU6KWjvfIs7BoOeoe19PJkEjjNb1I037EShs7XrG9rJuVQr6aeAC2tb1cNp9ILzr8yo4S711SG1X7r6tgRr0VjYKfO9o0rVGdztdJXQxt4iep4YIdnhLe8xew+bjavKbmAMVrmDwbGF/Gv/jPy9K1FLtDiYfYOjz02YrZXb7Wvyy/b1wB75sM/yM/No4Mff/vZm/wKsJvs0koVTEo5yTYScaTSGgOQE+z+thqoSzA0MjhV0jXWMMrhEB4xO6S9iVvteQzbvPbp0+6a5AWM8uxdojL+x0vekVY1gzpgUaF72MiTklh7XaFdKz2+8kceItodCF8URRfwt26yNxYXjRHAZvl1G/jsA/wqiOQJ4rV6bwQOf/Sd+eA6fz7sSQ6k4hg2CwdPv265sBDv9bhdHcFJCLg7u/PT/EaK732/G261pW/wPO3kyfa9JZUmJxG1qxCoyAyFJq8VSNOgH9zf017UiezEkDOQp4ydYe0p1PS9VixrccvQCZ4O9mb+p8ui87mR41vpwlv1TMH1iVHfy+nLEuPe7aTTM2PF+eWZ2XnFvOhPKBSBeOxgPiDpYqG6tcr8sfmgcscxuMDRokSxV0y3Q9AsoaCQafRPxI7r+ilx0i/MJ+7lGjd6gVOTQ/xU9BJo+AnXXjx5eZ9yO3KyJgWqHkth1+6SPLgX2vmn2QdewRAK9C2f7f6yLXj76cid8XfQ/1/u61eAI1ueY1MrYG7D19+yH3k//pXnSCdlw89JLwfBQsFXVI7tWHG+UPt6EXkF9svXjIwepbI2692FrkAeOTqRge/gR9Xy4bT43EZ87fDZTz6roMLB9SS+N56vUOijf6PFgfwXui8fUAkml1WJ/1d5fwMUl0/Z27oj1ZNz+uNv8MNb8MdbfVTPkqRPElWg4A83dAkU0GtVpdpkgnpxPT389OgQ1Ph/UEnX59oCKUxNjh4cL7X/3cXum6+y6l5xvXb+2UiYMgddI2P/nxQXz4rVJfs2c6P/9Bzg/v7gJHgAA
  data:
    report.json.sigstore.json: '{"mediaType":"application/vnd.dev.sigstore.bundle.v0.3+json","verificationMaterial":{"publicKey":{"hint":"jDPQDPi19DTtIQxZqvwrY+qguSweW1vQL5kqx6ex+PM="}},"dsseEnvelope":{"payload":"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJzdWJqZWN0IjpbeyJuYW1lIjoicmVwb3J0IiwiZGlnZXN0Ijp7InNoYTI1NiI6ImIyMGFjMTBjMjE3MDMyZWNiMTUzMGY1YzhiN2E2ZjlhNjMyMzhmOTlmMTU3NzBiNDk5ZmQyOTQyNTg0NzRjZTcifX1dLCJwcmVkaWNhdGVUeXBlIjoiaHR0cHM6Ly9kaWtpLmdhcmRlbmVyLmNsb3VkL2F0dGVzdGF0aW9ucy9yZXBvcnQvdjEiLCJwcmVkaWNhdGUiOnsic2lnbmVkQnkiOiJleHBvcnRlciIsInNpZ25lciI6ImRpa2ktZnVuY3Rpb25zLzAuMi4wIiwicmVxdWVzdGVkQnkiOiJ1c2VyIiwiY2x1c3RlciI6eyJpZCI6IjBjMTYyYzU0LWI4N2UtNDZkNC05OTVjLWE0YTY1ZGYwZTUxMiIsIm5hbWUiOiJzYW5kYm94In0sInNjYW4iOnsibmFtZSI6ImNoYWluZWQtbm93LTI1MjJhNmYzIiwidWlkIjoiOWIzYjZiMDktZTA5Mi00MTgzLWJiM2YtZTRiMGZmYTRmZTM0In0sImNoYWluIjp7ImlkIjoiYzhkNDEwODktZjIxMS00NjlkLTgzNTEtNmJhYzhmOGEwOGY3IiwibnVtYmVyIjozLCJwcmV2aW91cyI6ImQwNjhjMTMxOTI4N2VhYThmMGYzYzg3ZDhkNjNiNjY5MWE3NzMzNTIyNzE2MTU0OGQwY2IyZWQwMWJkYjEyYTQiLCJzY2hlZHVsZSI6eyJuYW1lIjoiY2hhaW5lZCIsImNyb24iOiJAeWVhcmx5In19LCJ0aW1lIjoiMjAyNi0xMi0zMVQyMzowNjo0NC43NDdaIiwiZW5naW5lIjoiQnVpbHRpbiIsImVuZ2luZVZlcnNpb24iOiJkaWtpLWZ1bmN0aW9ucy8wLjIuMCIsInJ1bGVzZXRzIjpbeyJwcm92aWRlciI6Im1hbmFnZWRrOHMiLCJpZCI6InNlY3VyaXR5LWhhcmRlbmVkLWs4cyIsInZlcnNpb24iOiJ2MC4xLjAifV0sIm9wdGlvbnNTaGEyNTYiOiIwNGQ5YjYyZDNiZTE2ZTdlY2U3YzAyZWJmMWE0ZTYzMTIzNGY5NWU0NGNmYTJkMTAxYmM0NWFjNWRlYTQ0NTllIiwid2FpdmVyc1NoYTI1NiI6IjE2YzczYmExMGIzZjc3NWI0MzJlOTNjNWFiY2M1MTYwNjk1NWZlZWI5NTk1MGQ3OGJkMTZjZmI2MGI1NTcyYTEifX0=","payloadType":"application/vnd.in-toto+json","signatures":[{"sig":"MEUCIBnVDR6evAx01WEzXfub1SdxeerQ4/Ot6sWiTYKO4/+uAiEAmNhw/duNmc8tVrbShuAd/aAc34fKNrJMRve2tFRr3zc="}]}}'
  immutable: true
  kind: ConfigMap
  metadata:
    annotations:
      diki.gardener.cloud/scan-name: chained-now-2522a6f3
      diki.gardener.cloud/signals: '{"events":[{"type":"cloud.gardener.diki.run.changed","subject":{"name":"chained-now-2522a6f3","uid":"9b3b6b09-e092-4183-bb3f-e4b0ffa4fe34"}}],"dueAt":1798758419491,"samples":[{"metric":"reports_owed","labels":{"output":"operator:archive"},"value":1},{"metric":"delivery_pending_seconds","labels":{"output":"operator:archive"},"since":"2026-12-31T23:06:47Z","asOf":"8998201241592412"}]}'
      diki.gardener.cloud/state: '{"scan":{"name":"chained-now-2522a6f3","uid":"9b3b6b09-e092-4183-bb3f-e4b0ffa4fe34"},"schedule":{"name":"chained","uid":"ca8d01e3-a416-47b5-b0e6-b9bbbb863bdd"},"sha256":"b20ac10c217032ecb1530f5c8b7a6f9a63238f99f15770b499fd294258474ce7","parts":1,"since":1798758407588,"rows":[{"output":"operator:archive","state":"Pending","attempts":1,"nextTry":1798758419491,"reason":"Rejected"},{"output":"builtin:configmap","state":"Delivered","attempts":1}],"lastJob":"115e34238f8a9b0b"}'
      kubernetes.io/description: 'Internal to diki-functions, and may change in any release: a report, and the outputs that still lack it. Deleting it gives those up.'
    creationTimestamp: '2026-12-31T23:06:47Z'
    labels:
      app.kubernetes.io/managed-by: diki-functions
      diki.gardener.cloud/delivery-of: 9b3b6b09-e092-4183-bb3f-e4b0ffa4fe34
      diki.gardener.cloud/instance: diki
      diki.gardener.cloud/internal: 'true'
    name: diki-delivery-9b3b6b09-e092-4183-bb3f-e4b0ffa4fe34
    namespace: diki-system
    resourceVersion: '1120'
    uid: 55337a2f-5393-4518-b2ff-67516f46b49c
- apiVersion: v1
  binaryData:
    ledger.json.gz: H4sIAAAAAAAAA6WSa2vCMBiF/0rJZwtNejHtN3Vz3qabsikiSNq8ar20tUlZ2+F/H7KAbMzVsY9PSM4578n7jlZxemDyFVIRxhHycA2JMAoAeYgYxNEx0U2MaijN9iCQ944OLGJr4DsqNAFBloay0Dcs5RAB18+nxDCM88XLc41bDuEcsOObjmGbK+Qh2ZlQo99hCxmLbqnF5doSVHKF/LE1fyqiqcIm9weTuT9T2M/j5MFNdp+ITrWbQuHqUM6xtPXRXWsh8xwGmk+IMVsGx4Uc1nvkVh+z2ucibN7lvVuFrWrhw9BmlLaSvzVD/5mYh4Lpu8yHNAIJQhcyXGvEIqb7fRHoysUUXBcYBdMGjjwUFPlon7e3P0a+pmxhu1r562/eWoZTXUbU3RBJl3O1joPJnjW6AVXYnparJIkbCmWn+ebMDFfhcFvsxiZ9Ufg8H0NWDJsKC7ss9cx5VvhrN1cnqP95ggL31rhz37hiezp9AL8/fVYnBAAA
  kind: ConfigMap
  metadata:
    annotations:
      diki.gardener.cloud/state: '{}'
      kubernetes.io/description: 'Internal to diki-functions, and may change in any release: when each open finding was first seen. Deleting it resets those dates.'
    creationTimestamp: '2026-12-31T23:03:27Z'
    labels:
      app.kubernetes.io/managed-by: diki-functions
      diki.gardener.cloud/instance: diki
      diki.gardener.cloud/internal: 'true'
    name: diki-first-seen
    namespace: diki-system
    resourceVersion: '927'
    uid: 897e355d-d108-4bdf-93d3-275f24c26ec0
- apiVersion: v1
  kind: ConfigMap
  metadata:
    annotations:
      diki.gardener.cloud/state: '{"permits":[{"scan":{"name":"stored","uid":"5f35b8bb-fdb0-4aee-b336-3b5a6c334dbc"},"party":"","takenAt":"2026-12-31T23:03:24.772Z","jobUID":"54e97bb3-4cbd-4651-99fd-d40f0340a6a6"}],"served":[""]}'
      kubernetes.io/description: 'Internal to diki-functions, and may change in any release: the Jobs that may run now. It is rebuilt if deleted.'
    creationTimestamp: '2026-12-31T23:03:24Z'
    labels:
      app.kubernetes.io/managed-by: diki-functions
      diki.gardener.cloud/instance: diki
      diki.gardener.cloud/internal: 'true'
    name: diki-slots
    namespace: diki-system
    resourceVersion: '363'
    uid: 73cb5c84-ee80-44ca-8804-2f638d4e962e
