writes:
  - create ComplianceScan
  - status nextScheduleTime
function: schedule
time: '2026-12-30T04:53:24.550Z'
request:
  headers:
    content-type: application/json
    ce-id: ef0084c3-c92c-40eb-bda1-0e80589c67f1
    ce-time: '2026-12-30T04:53:24.550Z'
    ce-type: cloud.gardener.diki.schedule.changed
    ce-source: /recording
    ce-specversion: '1.0'
    ce-subject: yearly
    ce-dikicluster: diki-system/diki
  body:
    $json:
      name: yearly
      uid: 45278f67-3d97-4742-ae6f-b53a6a1a7716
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
        creationTimestamp: '2026-12-30T04:53:24Z'
        generation: 1
        name: yearly
        resourceVersion: '433'
        uid: 45278f67-3d97-4742-ae6f-b53a6a1a7716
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
        uid: 6bb4344b-1be9-4b21-abd2-8fd775a8e4cb
        resourceVersion: '9'
        creationTimestamp: '2026-12-30T04:52:58Z'
        labels:
          kubernetes.io/metadata.name: kube-system
      spec:
        finalizers:
          - kubernetes
      status:
        phase: Active
  - call: scanned list ComplianceScan
    args:
      - labelSelector: diki.gardener.cloud/schedule-uid=45278f67-3d97-4742-ae6f-b53a6a1a7716
        cached: true
    result: []
  - call: scanned get ComplianceScan
    args:
      - name: yearly-now-200651a8
        labels:
          diki.gardener.cloud/schedule-uid: 45278f67-3d97-4742-ae6f-b53a6a1a7716
        annotations:
          diki.gardener.cloud/run: now-200651a8
        ownerReferences:
          - apiVersion: diki.gardener.cloud/v1alpha1
            kind: ScheduledComplianceScan
            name: yearly
            uid: 45278f67-3d97-4742-ae6f-b53a6a1a7716
            controller: true
  - call: scanned create ComplianceScan
    args:
      - metadata:
          name: yearly-now-200651a8
          labels:
            diki.gardener.cloud/schedule-uid: 45278f67-3d97-4742-ae6f-b53a6a1a7716
          annotations:
            diki.gardener.cloud/run: now-200651a8
          ownerReferences:
            - apiVersion: diki.gardener.cloud/v1alpha1
              kind: ScheduledComplianceScan
              name: yearly
              uid: 45278f67-3d97-4742-ae6f-b53a6a1a7716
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
        creationTimestamp: '2026-12-30T04:53:24Z'
        generation: 1
        name: yearly
        resourceVersion: '433'
        uid: 45278f67-3d97-4742-ae6f-b53a6a1a7716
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
        uid: 6bb4344b-1be9-4b21-abd2-8fd775a8e4cb
        resourceVersion: '9'
        creationTimestamp: '2026-12-30T04:52:58Z'
        labels:
          kubernetes.io/metadata.name: kube-system
      spec:
        finalizers:
          - kubernetes
      status:
        phase: Active
  - call: scanned list ComplianceScan
    args:
      - labelSelector: diki.gardener.cloud/schedule-uid=45278f67-3d97-4742-ae6f-b53a6a1a7716
        cached: true
    result:
      - apiVersion: diki.gardener.cloud/v1alpha1
        kind: ComplianceScan
        metadata:
          annotations:
            diki.gardener.cloud/run: now-200651a8
          creationTimestamp: '2026-12-30T04:53:24Z'
          generation: 1
          labels:
            diki.gardener.cloud/schedule-uid: 45278f67-3d97-4742-ae6f-b53a6a1a7716
          name: yearly-now-200651a8
          ownerReferences:
            - apiVersion: diki.gardener.cloud/v1alpha1
              controller: true
              kind: ScheduledComplianceScan
              name: yearly
              uid: 45278f67-3d97-4742-ae6f-b53a6a1a7716
          resourceVersion: '434'
          uid: ff8e53c6-cf69-4bfe-b350-0039b882513a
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
        creationTimestamp: '2026-12-30T04:53:24Z'
        generation: 1
        labels:
          diki.gardener.cloud/schedule-uid: 45278f67-3d97-4742-ae6f-b53a6a1a7716
        name: yearly-now-200651a8
        ownerReferences:
          - apiVersion: diki.gardener.cloud/v1alpha1
            controller: true
            kind: ScheduledComplianceScan
            name: yearly
            uid: 45278f67-3d97-4742-ae6f-b53a6a1a7716
        resourceVersion: '434'
        uid: ff8e53c6-cf69-4bfe-b350-0039b882513a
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
          resourceVersion: '433'
        status:
          nextScheduleTime: '2027-01-01T00:00:00Z'
          considered:
            schedule: '@yearly UTC'
            until: '2026-12-30T04:53:24Z'
          active:
            apiVersion: diki.gardener.cloud/v1alpha1
            kind: ComplianceScan
            name: yearly-now-200651a8
            uid: ff8e53c6-cf69-4bfe-b350-0039b882513a
          lastRunRequest: once
          observedGeneration: 1
          conditions:
            - type: Ready
              status: 'True'
              reason: Scheduled
              message: Scans start as scheduled.
              lastUpdateTime: '2026-12-30T04:53:24Z'
              lastTransitionTime: '2026-12-30T04:53:24Z'
      - status
response:
  status: 202
  body: ''
  logged: []
