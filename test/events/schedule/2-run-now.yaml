writes: []
function: schedule
time: '2026-12-31T23:23:38.827Z'
request:
  headers:
    content-type: application/json
    ce-id: a43c9b37-2581-4929-a718-116b23a45698
    ce-time: '2026-12-31T23:23:38.827Z'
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
        resourceVersion: '448'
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
      status:
        active:
          apiVersion: diki.gardener.cloud/v1alpha1
          kind: ComplianceScan
          name: yearly-now-200651a8
          uid: a1eb127d-3e2b-4e27-9d2b-645b6f4d46cc
        conditions:
          - lastTransitionTime: '2026-12-31T23:23:35Z'
            lastUpdateTime: '2026-12-31T23:23:35Z'
            message: Scans start as scheduled.
            reason: Scheduled
            status: 'True'
            type: Ready
        considered:
          schedule: '@yearly UTC'
          until: '2026-12-31T23:23:35Z'
        lastRunRequest: once
        nextScheduleTime: '2027-01-01T00:00:00Z'
        observedGeneration: 1
        wakeUps:
          schedule: '1970-01-01T00:00:00Z'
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
          resourceVersion: '449'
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
        resourceVersion: '449'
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
        refusal:
          message: 'spec.rulesets[0].options.rules.configMapRef: ConfigMap default/absent does not exist. Create it, or name another. Then create a new scan.'
          reason: OptionsNotFound
response:
  status: 202
  body: ''
  logged: []
