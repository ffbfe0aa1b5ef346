writes:
  - status active
function: schedule
time: '2026-12-30T03:44:25.029Z'
request:
  headers:
    content-type: application/json
    ce-id: 0a702600-0f95-438e-acef-d4c682a464e0
    ce-time: '2026-12-30T03:44:25.028Z'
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
          resourceVersion: '431'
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
          completionTime: '2026-12-30T03:44:25Z'
          conditions:
            - lastTransitionTime: '2026-12-30T03:44:25Z'
              lastUpdateTime: '2026-12-30T03:44:25Z'
              message: 'spec.rulesets[0].options.rules.configMapRef: ConfigMap default/absent does not exist. Create it, or name another. Then create a new scan.'
              reason: OptionsNotFound
              status: 'False'
              type: Completed
            - lastTransitionTime: '2026-12-30T03:44:25Z'
              lastUpdateTime: '2026-12-30T03:44:25Z'
              message: 'spec.rulesets[0].options.rules.configMapRef: ConfigMap default/absent does not exist. Create it, or name another. Then create a new scan.'
              reason: OptionsNotFound
              status: 'True'
              type: Failed
          notifications:
            pending:
              - builtin:broker
          phase: Failed
          refusal:
            message: 'spec.rulesets[0].options.rules.configMapRef: ConfigMap default/absent does not exist. Create it, or name another. Then create a new scan.'
            reason: OptionsNotFound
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
        resourceVersion: '431'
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
        completionTime: '2026-12-30T03:44:25Z'
        conditions:
          - lastTransitionTime: '2026-12-30T03:44:25Z'
            lastUpdateTime: '2026-12-30T03:44:25Z'
            message: 'spec.rulesets[0].options.rules.configMapRef: ConfigMap default/absent does not exist. Create it, or name another. Then create a new scan.'
            reason: OptionsNotFound
            status: 'False'
            type: Completed
          - lastTransitionTime: '2026-12-30T03:44:25Z'
            lastUpdateTime: '2026-12-30T03:44:25Z'
            message: 'spec.rulesets[0].options.rules.configMapRef: ConfigMap default/absent does not exist. Create it, or name another. Then create a new scan.'
            reason: OptionsNotFound
            status: 'True'
            type: Failed
        notifications:
          pending:
            - builtin:broker
        phase: Failed
        refusal:
          message: 'spec.rulesets[0].options.rules.configMapRef: ConfigMap default/absent does not exist. Create it, or name another. Then create a new scan.'
          reason: OptionsNotFound
  - call: scanned patch ScheduledComplianceScan
    args:
      - name: yearly
      - metadata:
          resourceVersion: '429'
        status:
          active: null
          lastCompletionTime: '2026-12-30T03:44:25Z'
      - status
response:
  status: 202
  body: ''
  logged: []
