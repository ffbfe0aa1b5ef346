writes:
  - status active
function: schedule
time: '2027-01-01T01:55:46.501Z'
request:
  headers:
    content-type: application/json
    ce-id: 0da38ed9-1422-4a35-ae36-e725bed7bdd3
    ce-time: '2027-01-01T01:55:46.501Z'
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
        resourceVersion: '429'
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
      status:
        active:
          apiVersion: diki.gardener.cloud/v1alpha1
          kind: ComplianceScan
          name: yearly-now-200651a8
          uid: 270b668a-d08c-407e-821d-a873462ffab3
        conditions:
          - lastTransitionTime: '2027-01-01T01:55:46Z'
            lastUpdateTime: '2027-01-01T01:55:46Z'
            message: Scans start as scheduled.
            reason: Scheduled
            status: 'True'
            type: Ready
        considered:
          schedule: '@yearly UTC'
          until: '2027-01-01T01:55:46Z'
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
          resourceVersion: '431'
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
          completionTime: '2027-01-01T01:55:46Z'
          conditions:
            - lastTransitionTime: '2027-01-01T01:55:46Z'
              lastUpdateTime: '2027-01-01T01:55:46Z'
              message: 'spec.rulesets[0].options.rules.configMapRef: ConfigMap default/absent does not exist. Create it, or name another. Then create a new scan.'
              reason: OptionsNotFound
              status: 'False'
              type: Completed
            - lastTransitionTime: '2027-01-01T01:55:46Z'
              lastUpdateTime: '2027-01-01T01:55:46Z'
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
        resourceVersion: '431'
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
        completionTime: '2027-01-01T01:55:46Z'
        conditions:
          - lastTransitionTime: '2027-01-01T01:55:46Z'
            lastUpdateTime: '2027-01-01T01:55:46Z'
            message: 'spec.rulesets[0].options.rules.configMapRef: ConfigMap default/absent does not exist. Create it, or name another. Then create a new scan.'
            reason: OptionsNotFound
            status: 'False'
            type: Completed
          - lastTransitionTime: '2027-01-01T01:55:46Z'
            lastUpdateTime: '2027-01-01T01:55:46Z'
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
          wakeUps:
            schedule: '2028-01-01T00:00:00Z'
          lastCompletionTime: '2027-01-01T01:55:46Z'
      - status
response:
  status: 202
  body: ''
  logged: []
