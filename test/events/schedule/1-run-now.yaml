writes:
  - create ComplianceScan
  - status nextScheduleTime
function: schedule
time: '2026-12-30T03:44:24.808Z'
request:
  headers:
    content-type: application/json
    ce-id: 1f733e38-d580-4c10-9bc6-af417968e6f1
    ce-time: '2026-12-30T03:44:24.808Z'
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
        resourceVersion: '427'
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
    result: []
  - call: scanned get ComplianceScan
    args:
      - name: yearly-now-200651a8
        labels:
          diki.gardener.cloud/schedule-uid: 13a3eb39-80e3-4bf0-9200-eda6c771299c
        annotations:
          diki.gardener.cloud/run: now-200651a8
        ownerReferences:
          - apiVersion: diki.gardener.cloud/v1alpha1
            kind: ScheduledComplianceScan
            name: yearly
            uid: 13a3eb39-80e3-4bf0-9200-eda6c771299c
            controller: true
  - call: scanned create ComplianceScan
    args:
      - metadata:
          name: yearly-now-200651a8
          labels:
            diki.gardener.cloud/schedule-uid: 13a3eb39-80e3-4bf0-9200-eda6c771299c
          annotations:
            diki.gardener.cloud/run: now-200651a8
          ownerReferences:
            - apiVersion: diki.gardener.cloud/v1alpha1
              kind: ScheduledComplianceScan
              name: yearly
              uid: 13a3eb39-80e3-4bf0-9200-eda6c771299c
              controller: true
        spec:
          rulesets:
            - id: security-hardened-k8s
              options:
                rules:
                  configMapRef:
                    name: absent
                    namespace: default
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
        resourceVersion: '427'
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
  - call: scanned patch ScheduledComplianceScan
    args:
      - name: yearly
      - metadata:
          resourceVersion: '427'
        status:
          nextScheduleTime: '2027-01-01T00:00:00Z'
          considered:
            schedule: '@yearly UTC'
            until: '2026-12-30T03:44:24Z'
          active:
            apiVersion: diki.gardener.cloud/v1alpha1
            kind: ComplianceScan
            name: yearly-now-200651a8
            uid: bd153660-5db2-4609-bdcc-1f2257e4c91e
          lastRunRequest: once
          observedGeneration: 1
          conditions:
            - type: Ready
              status: 'True'
              reason: Scheduled
              message: Scans start as scheduled.
              lastUpdateTime: '2026-12-30T03:44:24Z'
              lastTransitionTime: '2026-12-30T03:44:24Z'
      - status
response:
  status: 202
  body: ''
  logged: []
