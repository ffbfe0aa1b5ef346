writes:
  - status Failed
  - create Event
  - patch ComplianceScan
function: status
time: '2026-12-30T03:44:25.012Z'
request:
  headers:
    content-type: application/json
    ce-id: b5816e1d-6001-403f-8ecf-f92fb816b22b
    ce-time: '2026-12-30T03:44:24.945Z'
    ce-type: cloud.gardener.diki.scan.changed
    ce-source: /recording
    ce-specversion: '1.0'
    ce-subject: yearly-now-200651a8
    ce-dikicluster: diki-system/diki
  body:
    $json:
      name: yearly-now-200651a8
      uid: bd153660-5db2-4609-bdcc-1f2257e4c91e
calls:
  - call: host get Job
    args:
      - name: diki-run-bd153660-5db2-4609-bdcc-1f2257e4c91e
        namespace: diki-system
  - call: host list Pod
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/scan-uid=bd153660-5db2-4609-bdcc-1f2257e4c91e
    result: []
  - call: host list ConfigMap
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/delivery-of=bd153660-5db2-4609-bdcc-1f2257e4c91e
        metadataOnly: true
    result: []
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
        resourceVersion: '430'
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
        refusal:
          message: 'spec.rulesets[0].options.rules.configMapRef: ConfigMap default/absent does not exist. Create it, or name another. Then create a new scan.'
          reason: OptionsNotFound
  - call: scanned patch ComplianceScan
    args:
      - name: yearly-now-200651a8
      - metadata:
          resourceVersion: '430'
        status:
          phase: Failed
          notifications:
            pending:
              - builtin:broker
          conditions:
            - type: Completed
              status: 'False'
              reason: OptionsNotFound
              message: 'spec.rulesets[0].options.rules.configMapRef: ConfigMap default/absent does not exist. Create it, or name another. Then create a new scan.'
              lastUpdateTime: '2026-12-30T03:44:25Z'
              lastTransitionTime: '2026-12-30T03:44:25Z'
            - type: Failed
              status: 'True'
              reason: OptionsNotFound
              message: 'spec.rulesets[0].options.rules.configMapRef: ConfigMap default/absent does not exist. Create it, or name another. Then create a new scan.'
              lastUpdateTime: '2026-12-30T03:44:25Z'
              lastTransitionTime: '2026-12-30T03:44:25Z'
          completionTime: '2026-12-30T03:44:25Z'
          nextCheckTime: null
      - status
  - call: scanned create Event
    args:
      - metadata:
          name: diki-bd153660-5db2-4609-bdcc-1f2257e4c91e.1027d46cf2a7
          namespace: default
        involvedObject:
          apiVersion: diki.gardener.cloud/v1alpha1
          kind: ComplianceScan
          name: yearly-now-200651a8
          uid: bd153660-5db2-4609-bdcc-1f2257e4c91e
        type: Warning
        reason: OptionsNotFound
        message: 'spec.rulesets[0].options.rules.configMapRef: ConfigMap default/absent does not exist. Create it, or name another. Then create a new scan.'
        source:
          component: diki-functions
        firstTimestamp: '2026-12-30T03:44:25Z'
        lastTimestamp: '2026-12-30T03:44:25Z'
        count: 1
  - call: host get Job
    args:
      - name: diki-run-bd153660-5db2-4609-bdcc-1f2257e4c91e
        namespace: diki-system
  - call: host list Pod
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/scan-uid=bd153660-5db2-4609-bdcc-1f2257e4c91e
    result: []
  - call: host list ConfigMap
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/delivery-of=bd153660-5db2-4609-bdcc-1f2257e4c91e
        metadataOnly: true
    result: []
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
  - call: scanned patch ComplianceScan
    args:
      - name: yearly-now-200651a8
      - metadata:
          annotations:
            diki.gardener.cloud/ran-as: bd153660-5db2-4609-bdcc-1f2257e4c91e
          resourceVersion: '431'
      - null
  - call: host get Job
    args:
      - name: diki-run-bd153660-5db2-4609-bdcc-1f2257e4c91e
        namespace: diki-system
  - call: host list Pod
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/scan-uid=bd153660-5db2-4609-bdcc-1f2257e4c91e
    result: []
  - call: host list ConfigMap
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/delivery-of=bd153660-5db2-4609-bdcc-1f2257e4c91e
        metadataOnly: true
    result: []
  - call: scanned get ComplianceScan
    args:
      - name: yearly-now-200651a8
    result:
      apiVersion: diki.gardener.cloud/v1alpha1
      kind: ComplianceScan
      metadata:
        annotations:
          diki.gardener.cloud/ran-as: bd153660-5db2-4609-bdcc-1f2257e4c91e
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
        resourceVersion: '434'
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
response:
  status: 202
  body: ''
  logged:
    - 'spec.rulesets[0].options.rules.configMapRef: ConfigMap default/absent does not exist. Create it, or name another. Then create a new scan.'
