writes:
  - status active
function: schedule
time: '2027-01-01T03:48:15.470Z'
request:
  headers:
    content-type: application/json
    ce-id: 839ffffa-c823-4bda-a219-adb6e4235854
    ce-time: '2027-01-01T03:48:15.470Z'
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
        resourceVersion: '430'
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
      status:
        active:
          apiVersion: diki.gardener.cloud/v1alpha1
          kind: ComplianceScan
          name: yearly-now-200651a8
          uid: 54f2cdf3-32b0-44b1-8ba1-c006e8399130
        conditions:
          - lastTransitionTime: '2027-01-01T03:48:15Z'
            lastUpdateTime: '2027-01-01T03:48:15Z'
            message: Scans start as scheduled.
            reason: Scheduled
            status: 'True'
            type: Ready
        considered:
          schedule: '@yearly UTC'
          until: '2027-01-01T03:48:15Z'
        forms:
          - cron: '@yearly'
            generation: 1
            rulesets:
              - security-hardened-k8s
            since: '2027-01-01T03:48:15Z'
            template: f65a40fe60e3
        lastRunRequest: once
        nextScheduleTime: '2028-01-01T00:00:00Z'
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
          resourceVersion: '432'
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
          completionTime: '2027-01-01T03:48:15Z'
          conditions:
            - lastTransitionTime: '2027-01-01T03:48:15Z'
              lastUpdateTime: '2027-01-01T03:48:15Z'
              message: 'spec.rulesets[0].options.rules.configMapRef: ConfigMap default/absent does not exist. Create it, or name another. Then create a new scan.'
              reason: OptionsNotFound
              status: 'False'
              type: Completed
            - lastTransitionTime: '2027-01-01T03:48:15Z'
              lastUpdateTime: '2027-01-01T03:48:15Z'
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
        resourceVersion: '432'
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
        completionTime: '2027-01-01T03:48:15Z'
        conditions:
          - lastTransitionTime: '2027-01-01T03:48:15Z'
            lastUpdateTime: '2027-01-01T03:48:15Z'
            message: 'spec.rulesets[0].options.rules.configMapRef: ConfigMap default/absent does not exist. Create it, or name another. Then create a new scan.'
            reason: OptionsNotFound
            status: 'False'
            type: Completed
          - lastTransitionTime: '2027-01-01T03:48:15Z'
            lastUpdateTime: '2027-01-01T03:48:15Z'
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
          resourceVersion: '430'
        status:
          active: null
          wakeUps:
            schedule: '2028-01-01T00:00:00Z'
          lastCompletionTime: '2027-01-01T03:48:15Z'
      - status
response:
  status: 202
  body: ''
  logged: []
