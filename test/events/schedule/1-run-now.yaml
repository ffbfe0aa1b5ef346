writes:
  - create ComplianceScan
  - status active
function: schedule
time: '2026-12-31T23:23:35.807Z'
request:
  headers:
    content-type: application/json
    ce-id: d78d3de5-3ce5-46d0-8282-28596e2a9231
    ce-time: '2026-12-31T23:23:35.807Z'
    ce-type: cloud.gardener.diki.schedule.changed
    ce-source: /recording
    ce-specversion: '1.0'
    ce-subject: yearly
    ce-dikicluster: diki-system/diki
  body:
    $json:
      name: yearly
      uid: b700cacb-c079-4f21-85fd-9aecaff5c36d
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
        creationTimestamp: '2026-12-31T23:23:35Z'
        generation: 1
        name: yearly
        resourceVersion: '444'
        uid: b700cacb-c079-4f21-85fd-9aecaff5c36d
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
        uid: 3ac1f453-4fd3-4943-809c-b11668b34a28
        resourceVersion: '3'
        creationTimestamp: '2026-12-31T23:22:14Z'
        labels:
          kubernetes.io/metadata.name: kube-system
      spec:
        finalizers:
          - kubernetes
      status:
        phase: Active
  - call: scanned list ComplianceScan
    args:
      - labelSelector: diki.gardener.cloud/schedule-uid=b700cacb-c079-4f21-85fd-9aecaff5c36d
        cached: true
    result: []
  - call: scanned get ComplianceScan
    args:
      - name: yearly-now-200651a8
        labels:
          diki.gardener.cloud/schedule-uid: b700cacb-c079-4f21-85fd-9aecaff5c36d
        annotations:
          diki.gardener.cloud/run: now-200651a8
        ownerReferences:
          - apiVersion: diki.gardener.cloud/v1alpha1
            kind: ScheduledComplianceScan
            name: yearly
            uid: b700cacb-c079-4f21-85fd-9aecaff5c36d
            controller: true
  - call: scanned create ComplianceScan
    args:
      - metadata:
          name: yearly-now-200651a8
          labels:
            diki.gardener.cloud/schedule-uid: b700cacb-c079-4f21-85fd-9aecaff5c36d
          annotations:
            diki.gardener.cloud/run: now-200651a8
          ownerReferences:
            - apiVersion: diki.gardener.cloud/v1alpha1
              kind: ScheduledComplianceScan
              name: yearly
              uid: b700cacb-c079-4f21-85fd-9aecaff5c36d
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
        creationTimestamp: '2026-12-31T23:23:35Z'
        generation: 1
        name: yearly
        resourceVersion: '444'
        uid: b700cacb-c079-4f21-85fd-9aecaff5c36d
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
        uid: 3ac1f453-4fd3-4943-809c-b11668b34a28
        resourceVersion: '3'
        creationTimestamp: '2026-12-31T23:22:14Z'
        labels:
          kubernetes.io/metadata.name: kube-system
      spec:
        finalizers:
          - kubernetes
      status:
        phase: Active
  - call: scanned list ComplianceScan
    args:
      - labelSelector: diki.gardener.cloud/schedule-uid=b700cacb-c079-4f21-85fd-9aecaff5c36d
        cached: true
    result:
      - apiVersion: diki.gardener.cloud/v1alpha1
        kind: ComplianceScan
        metadata:
          annotations:
            diki.gardener.cloud/run: now-200651a8
          creationTimestamp: '2026-12-31T23:23:38Z'
          generation: 1
          labels:
            diki.gardener.cloud/schedule-uid: b700cacb-c079-4f21-85fd-9aecaff5c36d
          name: yearly-now-200651a8
          ownerReferences:
            - apiVersion: diki.gardener.cloud/v1alpha1
              controller: true
              kind: ScheduledComplianceScan
              name: yearly
              uid: b700cacb-c079-4f21-85fd-9aecaff5c36d
          resourceVersion: '447'
          uid: a1eb127d-3e2b-4e27-9d2b-645b6f4d46cc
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
        creationTimestamp: '2026-12-31T23:23:38Z'
        generation: 1
        labels:
          diki.gardener.cloud/schedule-uid: b700cacb-c079-4f21-85fd-9aecaff5c36d
        name: yearly-now-200651a8
        ownerReferences:
          - apiVersion: diki.gardener.cloud/v1alpha1
            controller: true
            kind: ScheduledComplianceScan
            name: yearly
            uid: b700cacb-c079-4f21-85fd-9aecaff5c36d
        resourceVersion: '447'
        uid: a1eb127d-3e2b-4e27-9d2b-645b6f4d46cc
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
          resourceVersion: '444'
        status:
          active:
            apiVersion: diki.gardener.cloud/v1alpha1
            kind: ComplianceScan
            name: yearly-now-200651a8
            uid: a1eb127d-3e2b-4e27-9d2b-645b6f4d46cc
          considered:
            schedule: '@yearly UTC'
            until: '2026-12-31T23:23:35Z'
          lastRunRequest: once
          nextScheduleTime: '2027-01-01T00:00:00Z'
          wakeUps:
            schedule: '1970-01-01T00:00:00Z'
          observedGeneration: 1
          conditions:
            - type: Ready
              status: 'True'
              reason: Scheduled
              message: Scans start as scheduled.
              lastUpdateTime: '2026-12-31T23:23:35Z'
              lastTransitionTime: '2026-12-31T23:23:35Z'
      - status
response:
  status: 202
  body: ''
  logged: []
