writes:
  - create ComplianceScan
  - status active
function: schedule
time: '2027-01-01T03:48:15.253Z'
request:
  headers:
    content-type: application/json
    ce-id: 404fc776-5488-4b08-9ecb-2e542155cbf0
    ce-time: '2027-01-01T03:48:15.252Z'
    ce-type: cloud.gardener.diki.schedule.changed
    ce-source: /recording
    ce-specversion: '1.0'
    ce-subject: yearly
    ce-dikicluster: diki-system/diki
  body:
    $json:
      name: yearly
      uid: ee2442b8-e21a-4e07-9b34-6e8598e839ec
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
        creationTimestamp: '2027-01-01T03:48:15Z'
        generation: 1
        name: yearly
        resourceVersion: '428'
        uid: ee2442b8-e21a-4e07-9b34-6e8598e839ec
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
        uid: 68a02bbd-e0e3-41e7-a724-fbd4baba2256
        resourceVersion: '10'
        creationTimestamp: '2027-01-01T03:47:58Z'
        labels:
          kubernetes.io/metadata.name: kube-system
      spec:
        finalizers:
          - kubernetes
      status:
        phase: Active
  - call: scanned list ComplianceScan
    args:
      - labelSelector: diki.gardener.cloud/schedule-uid=ee2442b8-e21a-4e07-9b34-6e8598e839ec
        cached: true
    result: []
  - call: scanned get ComplianceScan
    args:
      - name: yearly-now-200651a8
        labels:
          diki.gardener.cloud/schedule-uid: ee2442b8-e21a-4e07-9b34-6e8598e839ec
        annotations:
          diki.gardener.cloud/run: now-200651a8
        ownerReferences:
          - apiVersion: diki.gardener.cloud/v1alpha1
            kind: ScheduledComplianceScan
            name: yearly
            uid: ee2442b8-e21a-4e07-9b34-6e8598e839ec
            controller: true
  - call: scanned create ComplianceScan
    args:
      - metadata:
          name: yearly-now-200651a8
          labels:
            diki.gardener.cloud/schedule-uid: ee2442b8-e21a-4e07-9b34-6e8598e839ec
          annotations:
            diki.gardener.cloud/run: now-200651a8
          ownerReferences:
            - apiVersion: diki.gardener.cloud/v1alpha1
              kind: ScheduledComplianceScan
              name: yearly
              uid: ee2442b8-e21a-4e07-9b34-6e8598e839ec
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
        creationTimestamp: '2027-01-01T03:48:15Z'
        generation: 1
        name: yearly
        resourceVersion: '428'
        uid: ee2442b8-e21a-4e07-9b34-6e8598e839ec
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
        uid: 68a02bbd-e0e3-41e7-a724-fbd4baba2256
        resourceVersion: '10'
        creationTimestamp: '2027-01-01T03:47:58Z'
        labels:
          kubernetes.io/metadata.name: kube-system
      spec:
        finalizers:
          - kubernetes
      status:
        phase: Active
  - call: scanned list ComplianceScan
    args:
      - labelSelector: diki.gardener.cloud/schedule-uid=ee2442b8-e21a-4e07-9b34-6e8598e839ec
        cached: true
    result:
      - apiVersion: diki.gardener.cloud/v1alpha1
        kind: ComplianceScan
        metadata:
          annotations:
            diki.gardener.cloud/run: now-200651a8
          creationTimestamp: '2027-01-01T03:48:15Z'
          generation: 1
          labels:
            diki.gardener.cloud/schedule-uid: ee2442b8-e21a-4e07-9b34-6e8598e839ec
          name: yearly-now-200651a8
          ownerReferences:
            - apiVersion: diki.gardener.cloud/v1alpha1
              controller: true
              kind: ScheduledComplianceScan
              name: yearly
              uid: ee2442b8-e21a-4e07-9b34-6e8598e839ec
          resourceVersion: '429'
          uid: 54f2cdf3-32b0-44b1-8ba1-c006e8399130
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
        creationTimestamp: '2027-01-01T03:48:15Z'
        generation: 1
        labels:
          diki.gardener.cloud/schedule-uid: ee2442b8-e21a-4e07-9b34-6e8598e839ec
        name: yearly-now-200651a8
        ownerReferences:
          - apiVersion: diki.gardener.cloud/v1alpha1
            controller: true
            kind: ScheduledComplianceScan
            name: yearly
            uid: ee2442b8-e21a-4e07-9b34-6e8598e839ec
        resourceVersion: '429'
        uid: 54f2cdf3-32b0-44b1-8ba1-c006e8399130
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
          resourceVersion: '428'
        status:
          active:
            apiVersion: diki.gardener.cloud/v1alpha1
            kind: ComplianceScan
            name: yearly-now-200651a8
            uid: 54f2cdf3-32b0-44b1-8ba1-c006e8399130
          considered:
            schedule: '@yearly UTC'
            until: '2027-01-01T03:48:15Z'
          lastRunRequest: once
          nextScheduleTime: '2028-01-01T00:00:00Z'
          forms:
            - generation: 1
              since: '2027-01-01T03:48:15Z'
              cron: '@yearly'
              rulesets:
                - security-hardened-k8s
              template: f65a40fe60e3
          wakeUps:
            schedule: '1970-01-01T00:00:00Z'
          observedGeneration: 1
          conditions:
            - type: Ready
              status: 'True'
              reason: Scheduled
              message: Scans start as scheduled.
              lastUpdateTime: '2027-01-01T03:48:15Z'
              lastTransitionTime: '2027-01-01T03:48:15Z'
      - status
response:
  status: 202
  body: ''
  logged: []
