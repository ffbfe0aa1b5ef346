writes:
  - status active
function: schedule
time: '2026-12-30T04:53:24.967Z'
request:
  headers:
    content-type: application/json
    ce-id: 769dbeaf-8340-4a43-a6af-e353d1b32913
    ce-time: '2026-12-30T04:53:24.966Z'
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
        resourceVersion: '436'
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
      status:
        active:
          apiVersion: diki.gardener.cloud/v1alpha1
          kind: ComplianceScan
          name: yearly-now-200651a8
          uid: ff8e53c6-cf69-4bfe-b350-0039b882513a
        conditions:
          - lastTransitionTime: '2026-12-30T04:53:24Z'
            lastUpdateTime: '2026-12-30T04:53:24Z'
            message: Scans start as scheduled.
            reason: Scheduled
            status: 'True'
            type: Ready
        considered:
          schedule: '@yearly UTC'
          until: '2026-12-30T04:53:24Z'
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
          resourceVersion: '437'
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
          completionTime: '2026-12-30T04:53:24Z'
          conditions:
            - lastTransitionTime: '2026-12-30T04:53:24Z'
              lastUpdateTime: '2026-12-30T04:53:24Z'
              message: 'spec.rulesets[0].options.rules.configMapRef: ConfigMap default/absent does not exist. Create it, or name another. Then create a new scan.'
              reason: OptionsNotFound
              status: 'False'
              type: Completed
            - lastTransitionTime: '2026-12-30T04:53:24Z'
              lastUpdateTime: '2026-12-30T04:53:24Z'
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
        resourceVersion: '437'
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
        completionTime: '2026-12-30T04:53:24Z'
        conditions:
          - lastTransitionTime: '2026-12-30T04:53:24Z'
            lastUpdateTime: '2026-12-30T04:53:24Z'
            message: 'spec.rulesets[0].options.rules.configMapRef: ConfigMap default/absent does not exist. Create it, or name another. Then create a new scan.'
            reason: OptionsNotFound
            status: 'False'
            type: Completed
          - lastTransitionTime: '2026-12-30T04:53:24Z'
            lastUpdateTime: '2026-12-30T04:53:24Z'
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
          resourceVersion: '436'
        status:
          active: null
          lastCompletionTime: '2026-12-30T04:53:24Z'
      - status
response:
  status: 202
  body: ''
  logged: []
