writes:
  - status Failed
  - create Event
  - patch ComplianceScan
function: status
time: '2026-12-30T04:53:09.916Z'
request:
  headers:
    content-type: application/json
    ce-id: 36e2ddab-b455-4f59-b815-31587b99b8d3
    ce-time: '2026-12-30T04:53:09.837Z'
    ce-type: cloud.gardener.diki.scan.changed
    ce-source: /recording
    ce-specversion: '1.0'
    ce-subject: refused
    ce-dikicluster: diki-system/diki
  body:
    $json:
      name: refused
      uid: e53ea2b2-09f0-46d6-af70-55a19d36fd00
calls:
  - call: host get Job
    args:
      - name: diki-run-e53ea2b2-09f0-46d6-af70-55a19d36fd00
        namespace: diki-system
  - call: host list Pod
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/scan-uid=e53ea2b2-09f0-46d6-af70-55a19d36fd00
    result: []
  - call: host list ConfigMap
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/delivery-of=e53ea2b2-09f0-46d6-af70-55a19d36fd00
        metadataOnly: true
    result: []
  - call: scanned get ComplianceScan
    args:
      - name: refused
    result:
      apiVersion: diki.gardener.cloud/v1alpha1
      kind: ComplianceScan
      metadata:
        creationTimestamp: '2026-12-30T04:53:09Z'
        generation: 1
        name: refused
        resourceVersion: '329'
        uid: e53ea2b2-09f0-46d6-af70-55a19d36fd00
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
      - name: refused
      - metadata:
          resourceVersion: '329'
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
              lastUpdateTime: '2026-12-30T04:53:09Z'
              lastTransitionTime: '2026-12-30T04:53:09Z'
            - type: Failed
              status: 'True'
              reason: OptionsNotFound
              message: 'spec.rulesets[0].options.rules.configMapRef: ConfigMap default/absent does not exist. Create it, or name another. Then create a new scan.'
              lastUpdateTime: '2026-12-30T04:53:09Z'
              lastTransitionTime: '2026-12-30T04:53:09Z'
          completionTime: '2026-12-30T04:53:09Z'
          nextCheckTime: null
      - status
  - call: scanned create Event
    args:
      - metadata:
          name: diki-e53ea2b2-09f0-46d6-af70-55a19d36fd00.1027d46cf2a7
          namespace: default
        involvedObject:
          apiVersion: diki.gardener.cloud/v1alpha1
          kind: ComplianceScan
          name: refused
          uid: e53ea2b2-09f0-46d6-af70-55a19d36fd00
        type: Warning
        reason: OptionsNotFound
        message: 'spec.rulesets[0].options.rules.configMapRef: ConfigMap default/absent does not exist. Create it, or name another. Then create a new scan.'
        source:
          component: diki-functions
        firstTimestamp: '2026-12-30T04:53:09Z'
        lastTimestamp: '2026-12-30T04:53:09Z'
        count: 1
  - call: host get Job
    args:
      - name: diki-run-e53ea2b2-09f0-46d6-af70-55a19d36fd00
        namespace: diki-system
  - call: host list Pod
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/scan-uid=e53ea2b2-09f0-46d6-af70-55a19d36fd00
    result: []
  - call: host list ConfigMap
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/delivery-of=e53ea2b2-09f0-46d6-af70-55a19d36fd00
        metadataOnly: true
    result: []
  - call: scanned get ComplianceScan
    args:
      - name: refused
    result:
      apiVersion: diki.gardener.cloud/v1alpha1
      kind: ComplianceScan
      metadata:
        creationTimestamp: '2026-12-30T04:53:09Z'
        generation: 1
        name: refused
        resourceVersion: '330'
        uid: e53ea2b2-09f0-46d6-af70-55a19d36fd00
      spec:
        rulesets:
          - id: security-hardened-k8s
            options:
              rules:
                configMapRef:
                  name: absent
                  namespace: default
      status:
        completionTime: '2026-12-30T04:53:09Z'
        conditions:
          - lastTransitionTime: '2026-12-30T04:53:09Z'
            lastUpdateTime: '2026-12-30T04:53:09Z'
            message: 'spec.rulesets[0].options.rules.configMapRef: ConfigMap default/absent does not exist. Create it, or name another. Then create a new scan.'
            reason: OptionsNotFound
            status: 'False'
            type: Completed
          - lastTransitionTime: '2026-12-30T04:53:09Z'
            lastUpdateTime: '2026-12-30T04:53:09Z'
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
      - name: refused
      - metadata:
          annotations:
            diki.gardener.cloud/ran-as: e53ea2b2-09f0-46d6-af70-55a19d36fd00
          resourceVersion: '330'
      - null
  - call: host get Job
    args:
      - name: diki-run-e53ea2b2-09f0-46d6-af70-55a19d36fd00
        namespace: diki-system
  - call: host list Pod
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/scan-uid=e53ea2b2-09f0-46d6-af70-55a19d36fd00
    result: []
  - call: host list ConfigMap
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/delivery-of=e53ea2b2-09f0-46d6-af70-55a19d36fd00
        metadataOnly: true
    result: []
  - call: scanned get ComplianceScan
    args:
      - name: refused
    result:
      apiVersion: diki.gardener.cloud/v1alpha1
      kind: ComplianceScan
      metadata:
        annotations:
          diki.gardener.cloud/ran-as: e53ea2b2-09f0-46d6-af70-55a19d36fd00
        creationTimestamp: '2026-12-30T04:53:09Z'
        generation: 1
        name: refused
        resourceVersion: '332'
        uid: e53ea2b2-09f0-46d6-af70-55a19d36fd00
      spec:
        rulesets:
          - id: security-hardened-k8s
            options:
              rules:
                configMapRef:
                  name: absent
                  namespace: default
      status:
        completionTime: '2026-12-30T04:53:09Z'
        conditions:
          - lastTransitionTime: '2026-12-30T04:53:09Z'
            lastUpdateTime: '2026-12-30T04:53:09Z'
            message: 'spec.rulesets[0].options.rules.configMapRef: ConfigMap default/absent does not exist. Create it, or name another. Then create a new scan.'
            reason: OptionsNotFound
            status: 'False'
            type: Completed
          - lastTransitionTime: '2026-12-30T04:53:09Z'
            lastUpdateTime: '2026-12-30T04:53:09Z'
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
