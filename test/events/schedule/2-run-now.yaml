writes: []
function: schedule
time: '2026-12-30T03:44:24.980Z'
request:
  headers:
    content-type: application/json
    ce-id: e99d0660-a2bb-4d8a-832c-5595e2958947
    ce-time: '2026-12-30T03:44:24.979Z'
    ce-type: cloud.gardener.diki.schedule.changed
    ce-source: /recording
    ce-specversion: '1.0'
    ce-subject: yearly
    ce-dikicluster: diki-system/diki
  body:
    $json:
      name: yearly
      uid: 13a3eb39-80e3-4bf0-9200-eda6c771299c
calls:
  - call: scanned get ScheduledComplianceScan
    args:
      - name: yearly
    result:
      apiVersion: diki.gardener.cloud/v1alpha1
      kind: ScheduledComplianceScan
      metadata:
        annotations:
          diki.gardener.cloud/run-now: once
        creationTimestamp: '2026-12-30T03:44:24Z'
        generation: 1
        name: yearly
        resourceVersion: '429'
        uid: 13a3eb39-80e3-4bf0-9200-eda6c771299c
      spec:
        failedScansHistoryLimit: 1
        scanTemplate:
          spec:
            rulesets:
              - id: security-hardened-k8s
                options:
                  rules:
                    configMapRef:
                      name: absent
                      namespace: default
        schedule: '@yearly'
        successfulScansHistoryLimit: 3
      status:
        active:
          apiVersion: diki.gardener.cloud/v1alpha1
          kind: ComplianceScan
          name: yearly-now-200651a8
          uid: bd153660-5db2-4609-bdcc-1f2257e4c91e
        conditions:
          - lastTransitionTime: '2026-12-30T03:44:24Z'
            lastUpdateTime: '2026-12-30T03:44:24Z'
            message: Scans start as scheduled.
            reason: Scheduled
            status: 'True'
            type: Ready
        considered:
          schedule: '@yearly UTC'
          until: '2026-12-30T03:44:24Z'
        lastRunRequest: once
        nextScheduleTime: '2027-01-01T00:00:00Z'
        observedGeneration: 1
  - call: scanned get Namespace
    args:
      - name: kube-system
    result:
      kind: Namespace
      apiVersion: v1
      metadata:
        name: kube-system
        uid: f16ad9f7-1119-4683-9852-80c05020c28b
        resourceVersion: '3'
        creationTimestamp: '2026-12-30T03:44:04Z'
        labels:
          kubernetes.io/metadata.name: kube-system
      spec:
        finalizers:
          - kubernetes
      status:
        phase: Active
  - call: scanned list ComplianceScan
    args:
      - labelSelector: diki.gardener.cloud/schedule-uid=13a3eb39-80e3-4bf0-9200-eda6c771299c
        cached: true
    result:
      - apiVersion: diki.gardener.cloud/v1alpha1
        kind: ComplianceScan
        metadata:
          annotations:
            diki.gardener.cloud/run: now-200651a8
          creationTimestamp: '2026-12-30T03:44:24Z'
          generation: 1
          labels:
            diki.gardener.cloud/schedule-uid: 13a3eb39-80e3-4bf0-9200-eda6c771299c
          name: yearly-now-200651a8
          ownerReferences:
            - apiVersion: diki.gardener.cloud/v1alpha1
              controller: true
              kind: ScheduledComplianceScan
              name: yearly
              uid: 13a3eb39-80e3-4bf0-9200-eda6c771299c
          resourceVersion: '428'
          uid: bd153660-5db2-4609-bdcc-1f2257e4c91e
        spec:
          rulesets:
            - id: security-hardened-k8s
              options:
                rules:
                  configMapRef:
                    name: absent
                    namespace: default
        status:
          phase: Pending
  - call: scanned get ComplianceScan
    args:
      - name: yearly-now-200651a8
    result:
      apiVersion: diki.gardener.cloud/v1alpha1
      kind: ComplianceScan
      metadata:
        annotations:
          diki.gardener.cloud/run: now-200651a8
        creationTimestamp: '2026-12-30T03:44:24Z'
        generation: 1
        labels:
          diki.gardener.cloud/schedule-uid: 13a3eb39-80e3-4bf0-9200-eda6c771299c
        name: yearly-now-200651a8
        ownerReferences:
          - apiVersion: diki.gardener.cloud/v1alpha1
            controller: true
            kind: ScheduledComplianceScan
            name: yearly
            uid: 13a3eb39-80e3-4bf0-9200-eda6c771299c
        resourceVersion: '430'
        uid: bd153660-5db2-4609-bdcc-1f2257e4c91e
      spec:
        rulesets:
          - id: security-hardened-k8s
            options:
              rules:
                configMapRef:
                  name: absent
                  namespace: default
      status:
        phase: Pending
        refusal:
          message: 'spec.rulesets[0].options.rules.configMapRef: ConfigMap default/absent does not exist. Create it, or name another. Then create a new scan.'
          reason: OptionsNotFound
response:
  status: 202
  body: ''
  logged: []
