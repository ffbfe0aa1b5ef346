- apiVersion: diki.gardener.cloud/v1alpha1
  kind: ComplianceScan
  metadata:
    annotations:
      diki.gardener.cloud/ran-as: 579c35da-1add-431c-9a93-150560aefc8e
    creationTimestamp: '2026-12-30T03:41:26Z'
    generation: 1
    name: owed
    resourceVersion: '947'
    uid: 579c35da-1add-431c-9a93-150560aefc8e
  spec:
    outputs:
      - {name: late, optional: false}
    rulesets:
      - {id: security-hardened-k8s, options: {rules: {configMapRef: {name: waivers, namespace: default}}}}
  status:
    completionTime: '2026-12-30T03:41:28Z'
    conditions:
      - {lastTransitionTime: '2026-12-30T03:41:27Z', lastUpdateTime: '2026-12-30T03:41:28Z', message: 'Output late failed: the namespace late does not exist. Create it, or name another. Output operator:archive failed: Rejected. Tell the operator, who can see the cause with "diki-functions output test". The report is kept in ConfigMaps (see builtin:configmap in status.outputs).', reason: OutputFailed, status: 'False', type: Completed}
      - {lastTransitionTime: '2026-12-30T03:41:28Z', lastUpdateTime: '2026-12-30T03:41:28Z', message: 'Output late failed: the namespace late does not exist. Create it, or name another. Output operator:archive failed: Rejected. Tell the operator, who can see the cause with "diki-functions output test". The report is kept in ConfigMaps (see builtin:configmap in status.outputs).', reason: OutputFailed, status: 'True', type: Failed}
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
      - {details: {configMapRef: {name: diki-report-579c35da-1add-431c-9a93-150560aefc8e, namespace: kube-system}}, optional: true, outputName: builtin:configmap, phase: Completed}
    owed:
      nextTryTime: '2026-12-30T03:41:38Z'
      outputs: [late, operator:archive]
      until: '2027-01-06T03:41:28Z'
    phase: Failed
    report:
      bytes: 9838
      sha256: c6dce36e45e5e562755b774ce1f183193f84721e0a590a9482201a3d13d94d7a
    rulesets:
      - {id: security-hardened-k8s, provider: managedk8s, results: {findings: {high: 13, low: 0, medium: 2}, rules: {failed: [{id: '2000', name: Each namespace must deny ingress and egress traffic by default.}, {id: '2003', name: Pods must use only safe volume types.}, {id: '2004', name: Services must not be of type NodePort.}, {id: '2008', name: Pods must not use directories of the host.}]}, summary: {accepted: 3, errored: 0, failed: 4, passed: 5, skipped: 1, warning: 0}}, version: v0.1.0}
    run:
      dikiVersion: v0.28.0
      engine: Builtin
      jobName: diki-run-579c35da-1add-431c-9a93-150560aefc8e
      jobUID: 1861772d-e383-4f3d-b24f-0fea4a758f33
      rulesets: [{id: security-hardened-k8s, provider: managedk8s, version: v0.1.0}]
      startTime: '2026-12-30T03:41:27Z'
    summary:
      accepted: 3
      errored: 0
      failed: 4
      passed: 5
      skipped: 1
      warning: 0
    warnings:
      - The waiver acceptedPods[1] of rule 2001 matches nothing. Correct or remove it.
- apiVersion: diki.gardener.cloud/v1alpha1
  kind: ReportOutput
  metadata:
    creationTimestamp: '2026-12-30T03:41:23Z'
    generation: 1
    name: late
    resourceVersion: '863'
    uid: 47ae505b-868d-4512-8a6f-7c1dcecc5ab7
  spec:
    output:
      configMap: {namePrefix: compliance-scan-report-, namespace: late}
- apiVersion: v1
  binaryData:
    report.json.gz: H4sIAAAAAAAAA+1ZW2/juBX+KwRfFigkj2T5Jr/tzrbdaWdnB5ugDw3ycEQeWWxkUiUpZ43A/31BXWxZVhI7sxnMtkGeIonn8p3vXHj8QK1YI13ScTCe+eHYj4LrIFpOwuV4PprF4b+pR7m4E/9CbYSSdFn956elZFYoad4Fo3AUUI+u0QIHC3T50PvEPUmVXoPdCwk9inIlpFP8QylyKyT16D2IDWpDlzcPVHC6pOE0ikOYRHxKPVpotREcNV3SNUhYIb9bGOpRXeZo0NIlNchKLezWz0BzlMj9+ovN3vZNa6079OHHyu1gRj2aCsydRnMnCurR/5TGilQwsPW5X3Ej8B45SbYkA8lH1KPAGBYWuXOvkrK8edjd7nZeYzyfB5PZBMYhvKbx8z/E+Hnf+AAgmCaTgHHq0WT7ERLM6dLqEl/Rl7DjS2vgZ8XNTXA74NZHXAHbErGGFTqX8LdCaDSVqDj2g9CvBKp7WZlqEda+yVRx6n1YMe5OSKf4RyxytV2jtNSjEqrcMFZpTLXaPzMFsOpFLY8paUHUeu4xoV0k42maJvNJumDfApLhEJIfLLkHQzSu1Qb5iO5uPaqKJndvHh41s/LvQgt/6cjtJ2HF3+UDRQlJ7qJTo3QOn/vlYudR0Kuq9LT+/6pyrPXmLgZXmCOzSrtP1mBZVkWmOnFXJqglWjQjod4lSlljNRSFkCu6pDoB5nNMocytobtdhxEfLxLcVsxRwzL31jdbY3Fdie37/X3jiPPbZkgaG0gTqiURlghDlESiUvLPva7vSOJKrC8k0Q6DPV4wm82nAQQ8po6uz8Gi0ahSMzSjVR1qPWK5Kvm7hhR+sqVL2r77dpH5e2Phd4bUMglT60JJlPaAzQQWEcQBg6RKh5ZE7/PSWNSvx6VXD/psEUO4SOdh8FpB/wrRmfE0xnk4mczaWtvviV9aSzrd+62WnEGrJMF0EcEM2Fst6bN1ES3CSRItAP/HagninEXzBKfzP3EtCeNFHOECXRc8rSVukupnv5ukzgoYFMXx9Pgkjwfc7c+4/dn8HNRrI1ZK4sXq+4OhdzLSvuV6j03pOGZxkvB0MsSmYIBNn1pfX1IEnvLYoz28i1IXygwB09pyrSFNBXN6hFxpNKZtnNj57yVItuCROuim+kqivVf6jhQqF0ygcSh3TDsMY0m8mEzmmEZDoEZfkqLfDjk3Ki/XWLGBLm/oX+jtVyHsFBimk2Q8Hg9hOxnA9gr1RpxL128H36+AZcSn8wULpungWLp44+kXYMtCxuOEpeN5he2tR22pJfJf0vRkmeDWhRrBVLZ8UkRjoYywSm+dVqvd3MXJFu2IXCvi5BCbCUOcDKKkR3JhLLGZMkhsBpZsVVkfI0ISYU3jCIE8V/fIP7j+bNzixNllGEgHa4Of+4B6tKyzbR6zaMrBD4FzfxKFzI8hjvxwGkxnAWDKFuguHKyeDatCXA0pQbSIppj44/kk9CdJFPiLlI/98WyGEM0R4nDW2VeB5In6zQnS+N8Snbs/OH6UBrVb6CITpl3Ndreuj+zQhseSUbupcjQYXAO9qwYoFyrQK7S1jpP9mcOsMTyvBFeLMhfyBoTjhd0Tmp5Z4+Vq5ZtMFEUl85k9XvthQzawFo2Fdnl165BNS+NMurnduW2bNvYKsYq8EZId79QPUD3sdi6L2p1aZ9t9tFtrTP65ftYZxg/rwc7Rx5ZwjZSr5jX5qXndkUfe71F+ZGXX0dOMMI3YvwLLyB5Gsnb5wVFuSTM7EJCc1IMDsfVk4QpCUwwcfQxu0BlGl/QnscpcCDJkd7VGB3fpuPg3EHmVQ2s0BlZYJ3U1NDhp0k0OT6p5jH7NJ9UUe/Tc/X7Rlrzeu6ocSsXRzxEMDr8vyiQXbPjdI3KbVHCPL3K8xfrP7/ntfmfe3Lsamr1vs9LUFJPKkgSJ2+sQq8gKhCSFFhuR46q+nJ5Hq89gzCm6+xpAGMgh4V1Inyg2FZKqQA2u6XpPotyI+YdKeud1Kf2zWsZZ8ofMrIBR5eAPGz02tk39CLH+DfVMdF7wi8qZplxgxEv7wRFRx50ya5WGFb7PHbFMWw9ztEjqocnU0wRoJBqrJOI9uv6MXJTr8wl7naHGSqBU5Fj/iB4bGh0MdVNnbV5p3MCTb4mBtLWS2G1xkkeXGvZ9nu+dzmCDBGoVTvb/WRY9ffTpTHi+IVxn+7hlUF+rHcYkU8Z+Bpv9kflQ66m/NCeZMOkOHPUV8ahgq7S27JPi+Fnp/gDwAuqTRk/lOUhlM9S1DpuBPFI0AEFz+GD1XXfIeqxbPnb4bKaeFdGuY/uQXurPs9Q6Ct/0cLC+z9TBY2qNJNVqvb837W9T4pJue3XniHXSbr/i1azja+euVK3fDzx1BfFe5JyB5m64IoeL9wV0HexPp781HRs1P9+oDerk9Q1aDHWM1h4udLVPaNZ2jqSu5Hzp+NWUMmEIvKSEvfWLC/rFS0F+SZ+o/34Hh6t4nW4mAAA=
  immutable: true
  kind: ConfigMap
  metadata:
    annotations:
      diki.gardener.cloud/report-parts: '1'
      diki.gardener.cloud/report-sha256: c6dce36e45e5e562755b774ce1f183193f84721e0a590a9482201a3d13d94d7a
      diki.gardener.cloud/scan-name: owed
    creationTimestamp: '2026-12-30T03:41:28Z'
    labels:
      app.kubernetes.io/managed-by: diki-functions
      diki.gardener.cloud/scan-uid: 579c35da-1add-431c-9a93-150560aefc8e
    name: diki-report-579c35da-1add-431c-9a93-150560aefc8e
    namespace: kube-system
    ownerReferences:
      - {apiVersion: diki.gardener.cloud/v1alpha1, kind: ComplianceScan, name: owed, uid: 579c35da-1add-431c-9a93-150560aefc8e}
    resourceVersion: '932'
    uid: a768442e-11d6-4cae-9f97-27afff61dec4
- apiVersion: v1
  binaryData:
    part: H4sIAAAAAAAAA+1ZW2/juBX+KwRfFigkj2T5Jr/tzrbdaWdnB5ugDw3ycEQeWWxkUiUpZ43A/31BXWxZVhI7sxnMtkGeIonn8p3vXHj8QK1YI13ScTCe+eHYj4LrIFpOwuV4PprF4b+pR7m4E/9CbYSSdFn956elZFYoad4Fo3AUUI+u0QIHC3T50PvEPUmVXoPdCwk9inIlpFP8QylyKyT16D2IDWpDlzcPVHC6pOE0ikOYRHxKPVpotREcNV3SNUhYIb9bGOpRXeZo0NIlNchKLezWz0BzlMj9+ovN3vZNa6079OHHyu1gRj2aCsydRnMnCurR/5TGilQwsPW5X3Ej8B45SbYkA8lH1KPAGBYWuXOvkrK8edjd7nZeYzyfB5PZBMYhvKbx8z/E+Hnf+AAgmCaTgHHq0WT7ERLM6dLqEl/Rl7DjS2vgZ8XNTXA74NZHXAHbErGGFTqX8LdCaDSVqDj2g9CvBKp7WZlqEda+yVRx6n1YMe5OSKf4RyxytV2jtNSjEqrcMFZpTLXaPzMFsOpFLY8paUHUeu4xoV0k42maJvNJumDfApLhEJIfLLkHQzSu1Qb5iO5uPaqKJndvHh41s/LvQgt/6cjtJ2HF3+UDRQlJ7qJTo3QOn/vlYudR0Kuq9LT+/6pyrPXmLgZXmCOzSrtP1mBZVkWmOnFXJqglWjQjod4lSlljNRSFkCu6pDoB5nNMocytobtdhxEfLxLcVsxRwzL31jdbY3Fdie37/X3jiPPbZkgaG0gTqiURlghDlESiUvLPva7vSOJKrC8k0Q6DPV4wm82nAQQ8po6uz8Gi0ahSMzSjVR1qPWK5Kvm7hhR+sqVL2r77dpH5e2Phd4bUMglT60JJlPaAzQQWEcQBg6RKh5ZE7/PSWNSvx6VXD/psEUO4SOdh8FpB/wrRmfE0xnk4mczaWtvviV9aSzrd+62WnEGrJMF0EcEM2Fst6bN1ES3CSRItAP/HagninEXzBKfzP3EtCeNFHOECXRc8rSVukupnv5ukzgoYFMXx9Pgkjwfc7c+4/dn8HNRrI1ZK4sXq+4OhdzLSvuV6j03pOGZxkvB0MsSmYIBNn1pfX1IEnvLYoz28i1IXygwB09pyrSFNBXN6hFxpNKZtnNj57yVItuCROuim+kqivVf6jhQqF0ygcSh3TDsMY0m8mEzmmEZDoEZfkqLfDjk3Ki/XWLGBLm/oX+jtVyHsFBimk2Q8Hg9hOxnA9gr1RpxL128H36+AZcSn8wULpungWLp44+kXYMtCxuOEpeN5he2tR22pJfJf0vRkmeDWhRrBVLZ8UkRjoYywSm+dVqvd3MXJFu2IXCvi5BCbCUOcDKKkR3JhLLGZMkhsBpZsVVkfI0ISYU3jCIE8V/fIP7j+bNzixNllGEgHa4Of+4B6tKyzbR6zaMrBD4FzfxKFzI8hjvxwGkxnAWDKFuguHKyeDatCXA0pQbSIppj44/kk9CdJFPiLlI/98WyGEM0R4nDW2VeB5In6zQnS+N8Snbs/OH6UBrVb6CITpl3Ndreuj+zQhseSUbupcjQYXAO9qwYoFyrQK7S1jpP9mcOsMTyvBFeLMhfyBoTjhd0Tmp5Z4+Vq5ZtMFEUl85k9XvthQzawFo2Fdnl165BNS+NMurnduW2bNvYKsYq8EZId79QPUD3sdi6L2p1aZ9t9tFtrTP65ftYZxg/rwc7Rx5ZwjZSr5jX5qXndkUfe71F+ZGXX0dOMMI3YvwLLyB5Gsnb5wVFuSTM7EJCc1IMDsfVk4QpCUwwcfQxu0BlGl/QnscpcCDJkd7VGB3fpuPg3EHmVQ2s0BlZYJ3U1NDhp0k0OT6p5jH7NJ9UUe/Tc/X7Rlrzeu6ocSsXRzxEMDr8vyiQXbPjdI3KbVHCPL3K8xfrP7/ntfmfe3Lsamr1vs9LUFJPKkgSJ2+sQq8gKhCSFFhuR46q+nJ5Hq89gzCm6+xpAGMgh4V1Inyg2FZKqQA2u6XpPotyI+YdKeud1Kf2zWsZZ8ofMrIBR5eAPGz02tk39CLH+DfVMdF7wi8qZplxgxEv7wRFRx50ya5WGFb7PHbFMWw9ztEjqocnU0wRoJBqrJOI9uv6MXJTr8wl7naHGSqBU5Fj/iB4bGh0MdVNnbV5p3MCTb4mBtLWS2G1xkkeXGvZ9nu+dzmCDBGoVTvb/WRY9ffTpTHi+IVxn+7hlUF+rHcYkU8Z+Bpv9kflQ66m/NCeZMOkOHPUV8ahgq7S27JPi+Fnp/gDwAuqTRk/lOUhlM9S1DpuBPFI0AEFz+GD1XXfIeqxbPnb4bKaeFdGuY/uQXurPs9Q6Ct/0cLC+z9TBY2qNJNVqvb837W9T4pJue3XniHXSbr/i1azja+euVK3fDzx1BfFe5JyB5m64IoeL9wV0HexPp781HRs1P9+oDerk9Q1aDHWM1h4udLVPaNZ2jqSu5Hzp+NWUMmEIvKSEvfWLC/rFS0F+SZ+o/34Hh6t4nW4mAAA=
  data:
    bundle: ''
  immutable: true
  kind: ConfigMap
  metadata:
    annotations:
      diki.gardener.cloud/delivery: '{"sha256":"c6dce36e45e5e562755b774ce1f183193f84721e0a590a9482201a3d13d94d7a","owed":["late","operator:archive","builtin:configmap"],"isHeld":false}'
      diki.gardener.cloud/scan-name: owed
      kubernetes.io/description: 'Internal to diki-functions, and may change in any release: a report, until its outputs have it.'
    creationTimestamp: '2026-12-30T03:41:28Z'
    labels:
      app.kubernetes.io/managed-by: diki-functions
      diki.gardener.cloud/delivery-of: 579c35da-1add-431c-9a93-150560aefc8e
      diki.gardener.cloud/instance: diki
      diki.gardener.cloud/internal: 'true'
    name: diki-copy-579c35da-1add-431c-9a93-150560aefc8e
    namespace: diki-system
    resourceVersion: '927'
    uid: b10493d7-4545-4b25-8f48-bf86e303367b
- apiVersion: v1
  binaryData:
    ledger.json.gz: H4sIAAAAAAAAA5WSyW6DMBCGXwX5HCQwSxxuWUuWkq1tEIoUsTiEEJZgowIR715FtdRWHArHb2R//sczD3BOssimHzgjQRIDTewBEsQuBhqAAlR5EfKSAHogy2+YAO0BIju2feyFiHAEu3kW0JK/2JmHY+zxzyoUBOF58Nd1DVB9j4Slbh9pQuYVF03NQ/ZmbBgmlS8TRD2G3uvY2pTxgeHIc1Z7yzEZLoskfRmk4TeCutcqktiIpN4rhV9PxkdaFHjFORAK5sm9H6nRX8C2Wqmh/fFIk2LR1iM3PJGh2AiN025tqg2PWxbrWzG7st+L5xdI0cliuNrf7OHcRQxnh+qcpsmQIdVHn6opDBga1zLcSeid4dba4bw0RgxLpar4XN12C9zvGLgUF76oT4fdXkHdxuQFxObD3MFZjCkmPKGBz0EZSoPmZv+N21Iki8o/+wjquv4Cyv12G50DAAA=
  kind: ConfigMap
  metadata:
    annotations:
      kubernetes.io/description: 'Internal to diki-functions, and may change in any release: when each open finding was first seen.'
    creationTimestamp: '2026-12-30T03:39:11Z'
    labels:
      app.kubernetes.io/managed-by: diki-functions
      diki.gardener.cloud/internal: 'true'
    name: diki-first-seen
    namespace: diki-system
    resourceVersion: '928'
    uid: 3f446278-d478-4e45-b76d-462c985ca336
- apiVersion: v1
  kind: ConfigMap
  metadata:
    annotations:
      diki.gardener.cloud/delivery: '{"sha256":"c6dce36e45e5e562755b774ce1f183193f84721e0a590a9482201a3d13d94d7a","owed":["late","operator:archive"],"isHeld":true,"since":1798602088267,"nextTry":1798602098267,"attempt":1}'
      diki.gardener.cloud/scan-name: owed
      kubernetes.io/description: 'Internal to diki-functions, and may change in any release: what is still owed of a report. Deleting it and the copy gives that up.'
    creationTimestamp: '2026-12-30T03:41:28Z'
    labels:
      app.kubernetes.io/managed-by: diki-functions
      diki.gardener.cloud/delivery-of: 579c35da-1add-431c-9a93-150560aefc8e
      diki.gardener.cloud/instance: diki
      diki.gardener.cloud/internal: 'true'
    name: diki-owed-579c35da-1add-431c-9a93-150560aefc8e
    namespace: diki-system
    resourceVersion: '940'
    uid: bb988a8b-f392-4583-ad20-276fd12691e3
- apiVersion: v1
  data:
    slots: '[]'
    turn: schedules
  kind: ConfigMap
  metadata:
    annotations:
      kubernetes.io/description: 'Internal to diki-functions, and may change in any release: the scans that may run now. It is rebuilt if deleted.'
    creationTimestamp: '2026-12-30T03:39:09Z'
    labels:
      app.kubernetes.io/managed-by: diki-functions
      diki.gardener.cloud/instance: diki
      diki.gardener.cloud/internal: 'true'
    name: diki-slots
    namespace: diki-system
    resourceVersion: '937'
    uid: c758078d-4c74-4dc4-a595-0328dd79e03b
