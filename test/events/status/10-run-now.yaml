writes:
  - status Failed
  - create Event
  - patch ComplianceScan
function: status
time: '2026-12-30T04:53:24.881Z'
request:
  headers:
    content-type: application/json
    ce-id: 05faa0d6-dd83-4734-bc5d-6499c95f5297
    ce-time: '2026-12-30T04:53:24.780Z'
    ce-type: cloud.gardener.diki.scan.changed
    ce-source: /recording
    ce-specversion: '1.0'
    ce-subject: yearly-now-200651a8
    ce-dikicluster: diki-system/diki
  body:
    $json:
      name: yearly-now-200651a8
      uid: ff8e53c6-cf69-4bfe-b350-0039b882513a
calls:
  - call: host get Job
    args:
      - name: diki-run-ff8e53c6-cf69-4bfe-b350-0039b882513a
        namespace: diki-system
  - call: host list Pod
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/scan-uid=ff8e53c6-cf69-4bfe-b350-0039b882513a
    result: []
  - call: host list ConfigMap
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/delivery-of=ff8e53c6-cf69-4bfe-b350-0039b882513a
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
        resourceVersion: '435'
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
        refusal:
          message: 'spec.rulesets[0].options.rules.configMapRef: ConfigMap default/absent does not exist. Create it, or name another. Then create a new scan.'
          reason: OptionsNotFound
  - call: scanned patch ComplianceScan
    args:
      - name: yearly-now-200651a8
      - metadata:
          resourceVersion: '435'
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
              lastUpdateTime: '2026-12-30T04:53:24Z'
              lastTransitionTime: '2026-12-30T04:53:24Z'
            - type: Failed
              status: 'True'
              reason: OptionsNotFound
              message: 'spec.rulesets[0].options.rules.configMapRef: ConfigMap default/absent does not exist. Create it, or name another. Then create a new scan.'
              lastUpdateTime: '2026-12-30T04:53:24Z'
              lastTransitionTime: '2026-12-30T04:53:24Z'
          completionTime: '2026-12-30T04:53:24Z'
          nextCheckTime: null
      - status
  - call: scanned create Event
    args:
      - metadata:
          name: diki-ff8e53c6-cf69-4bfe-b350-0039b882513a.1027d46cf2a7
          namespace: default
        involvedObject:
          apiVersion: diki.gardener.cloud/v1alpha1
          kind: ComplianceScan
          name: yearly-now-200651a8
          uid: ff8e53c6-cf69-4bfe-b350-0039b882513a
        type: Warning
        reason: OptionsNotFound
        message: 'spec.rulesets[0].options.rules.configMapRef: ConfigMap default/absent does not exist. Create it, or name another. Then create a new scan.'
        source:
          component: diki-functions
        firstTimestamp: '2026-12-30T04:53:24Z'
        lastTimestamp: '2026-12-30T04:53:24Z'
        count: 1
  - call: host get Job
    args:
      - name: diki-run-ff8e53c6-cf69-4bfe-b350-0039b882513a
        namespace: diki-system
  - call: host list Pod
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/scan-uid=ff8e53c6-cf69-4bfe-b350-0039b882513a
    result: []
  - call: host list ConfigMap
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/delivery-of=ff8e53c6-cf69-4bfe-b350-0039b882513a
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
  - call: scanned patch ComplianceScan
    args:
      - name: yearly-now-200651a8
      - metadata:
          annotations:
            diki.gardener.cloud/ran-as: ff8e53c6-cf69-4bfe-b350-0039b882513a
          resourceVersion: '437'
      - null
  - call: host get Job
    args:
      - name: diki-run-ff8e53c6-cf69-4bfe-b350-0039b882513a
        namespace: diki-system
  - call: host list Pod
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/scan-uid=ff8e53c6-cf69-4bfe-b350-0039b882513a
    result: []
  - call: host list ConfigMap
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/delivery-of=ff8e53c6-cf69-4bfe-b350-0039b882513a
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
          diki.gardener.cloud/ran-as: ff8e53c6-cf69-4bfe-b350-0039b882513a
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
        resourceVersion: '440'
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
response:
  status: 202
  body: ''
  logged:
    - 'spec.rulesets[0].options.rules.configMapRef: ConfigMap default/absent does not exist. Create it, or name another. Then create a new scan.'
