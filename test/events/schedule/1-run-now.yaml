writes:
  - create ComplianceScan
  - status active
function: schedule
time: '2027-01-01T01:55:46.270Z'
request:
  headers:
    content-type: application/json
    ce-id: b035a89a-1dfe-4e18-b76f-eb1ba7580456
    ce-time: '2027-01-01T01:55:46.270Z'
    ce-type: cloud.gardener.diki.schedule.changed
    ce-source: /recording
    ce-specversion: '1.0'
    ce-subject: yearly
    ce-dikicluster: diki-system/diki
  body:
    $json:
      name: yearly
      uid: 5bccd761-6478-483d-90ad-6361a4911d26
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
        creationTimestamp: '2027-01-01T01:55:46Z'
        generation: 1
        name: yearly
        resourceVersion: '427'
        uid: 5bccd761-6478-483d-90ad-6361a4911d26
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
        uid: 46bcb5f6-b462-4dbb-8248-bcd6528b1994
        resourceVersion: '10'
        creationTimestamp: '2027-01-01T01:55:26Z'
        labels:
          kubernetes.io/metadata.name: kube-system
      spec:
        finalizers:
          - kubernetes
      status:
        phase: Active
  - call: scanned list ComplianceScan
    args:
      - labelSelector: diki.gardener.cloud/schedule-uid=5bccd761-6478-483d-90ad-6361a4911d26
        cached: true
    result: []
  - call: scanned get ComplianceScan
    args:
      - name: yearly-now-200651a8
        labels:
          diki.gardener.cloud/schedule-uid: 5bccd761-6478-483d-90ad-6361a4911d26
        annotations:
          diki.gardener.cloud/run: now-200651a8
        ownerReferences:
          - apiVersion: diki.gardener.cloud/v1alpha1
            kind: ScheduledComplianceScan
            name: yearly
            uid: 5bccd761-6478-483d-90ad-6361a4911d26
            controller: true
  - call: scanned create ComplianceScan
    args:
      - metadata:
          name: yearly-now-200651a8
          labels:
            diki.gardener.cloud/schedule-uid: 5bccd761-6478-483d-90ad-6361a4911d26
          annotations:
            diki.gardener.cloud/run: now-200651a8
          ownerReferences:
            - apiVersion: diki.gardener.cloud/v1alpha1
              kind: ScheduledComplianceScan
              name: yearly
              uid: 5bccd761-6478-483d-90ad-6361a4911d26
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
        creationTimestamp: '2027-01-01T01:55:46Z'
        generation: 1
        name: yearly
        resourceVersion: '427'
        uid: 5bccd761-6478-483d-90ad-6361a4911d26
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
        uid: 46bcb5f6-b462-4dbb-8248-bcd6528b1994
        resourceVersion: '10'
        creationTimestamp: '2027-01-01T01:55:26Z'
        labels:
          kubernetes.io/metadata.name: kube-system
      spec:
        finalizers:
          - kubernetes
      status:
        phase: Active
  - call: scanned list ComplianceScan
    args:
      - labelSelector: diki.gardener.cloud/schedule-uid=5bccd761-6478-483d-90ad-6361a4911d26
        cached: true
    result:
      - apiVersion: diki.gardener.cloud/v1alpha1
        kind: ComplianceScan
        metadata:
          annotations:
            diki.gardener.cloud/run: now-200651a8
          creationTimestamp: '2027-01-01T01:55:46Z'
          generation: 1
          labels:
            diki.gardener.cloud/schedule-uid: 5bccd761-6478-483d-90ad-6361a4911d26
          name: yearly-now-200651a8
          ownerReferences:
            - apiVersion: diki.gardener.cloud/v1alpha1
              controller: true
              kind: ScheduledComplianceScan
              name: yearly
              uid: 5bccd761-6478-483d-90ad-6361a4911d26
          resourceVersion: '428'
          uid: 270b668a-d08c-407e-821d-a873462ffab3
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
        creationTimestamp: '2027-01-01T01:55:46Z'
        generation: 1
        labels:
          diki.gardener.cloud/schedule-uid: 5bccd761-6478-483d-90ad-6361a4911d26
        name: yearly-now-200651a8
        ownerReferences:
          - apiVersion: diki.gardener.cloud/v1alpha1
            controller: true
            kind: ScheduledComplianceScan
            name: yearly
            uid: 5bccd761-6478-483d-90ad-6361a4911d26
        resourceVersion: '428'
        uid: 270b668a-d08c-407e-821d-a873462ffab3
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
          active:
            apiVersion: diki.gardener.cloud/v1alpha1
            kind: ComplianceScan
            name: yearly-now-200651a8
            uid: 270b668a-d08c-407e-821d-a873462ffab3
          considered:
            schedule: '@yearly UTC'
            until: '2027-01-01T01:55:46Z'
          lastRunRequest: once
          nextScheduleTime: '2028-01-01T00:00:00Z'
          wakeUps:
            schedule: '1970-01-01T00:00:00Z'
          observedGeneration: 1
          conditions:
            - type: Ready
              status: 'True'
              reason: Scheduled
              message: Scans start as scheduled.
              lastUpdateTime: '2027-01-01T01:55:46Z'
              lastTransitionTime: '2027-01-01T01:55:46Z'
      - status
response:
  status: 202
  body: ''
  logged: []
