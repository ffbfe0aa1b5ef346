writes:
  - status Failed
  - create Event
  - patch ComplianceScan
function: status
time: '2026-12-30T03:44:11.956Z'
request:
  headers:
    content-type: application/json
    ce-id: 1a50bcd7-8f7e-4954-b334-2c972cd4dbf9
    ce-time: '2026-12-30T03:44:11.917Z'
    ce-type: cloud.gardener.diki.scan.changed
    ce-source: /recording
    ce-specversion: '1.0'
    ce-subject: refused
    ce-dikicluster: diki-system/diki
  body:
    $json:
      name: refused
      uid: b593cd9a-29b9-4cc4-a9be-ddf72765a456
calls:
  - call: host get Job
    args:
      - name: diki-run-b593cd9a-29b9-4cc4-a9be-ddf72765a456
        namespace: diki-system
  - call: host list Pod
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/scan-uid=b593cd9a-29b9-4cc4-a9be-ddf72765a456
    result: []
  - call: host list ConfigMap
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/delivery-of=b593cd9a-29b9-4cc4-a9be-ddf72765a456
        metadataOnly: true
    result: []
  - call: scanned get ComplianceScan
    args:
      - name: refused
    result:
      apiVersion: diki.gardener.cloud/v1alpha1
      kind: ComplianceScan
      metadata:
        creationTimestamp: '2026-12-30T03:44:11Z'
        generation: 1
        name: refused
        resourceVersion: '320'
        uid: b593cd9a-29b9-4cc4-a9be-ddf72765a456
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
          resourceVersion: '320'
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
              lastUpdateTime: '2026-12-30T03:44:11Z'
              lastTransitionTime: '2026-12-30T03:44:11Z'
            - type: Failed
              status: 'True'
              reason: OptionsNotFound
              message: 'spec.rulesets[0].options.rules.configMapRef: ConfigMap default/absent does not exist. Create it, or name another. Then create a new scan.'
              lastUpdateTime: '2026-12-30T03:44:11Z'
              lastTransitionTime: '2026-12-30T03:44:11Z'
          completionTime: '2026-12-30T03:44:11Z'
          nextCheckTime: null
      - status
  - call: scanned create Event
    args:
      - metadata:
          name: diki-b593cd9a-29b9-4cc4-a9be-ddf72765a456.1027d46cf2a7
          namespace: default
        involvedObject:
          apiVersion: diki.gardener.cloud/v1alpha1
          kind: ComplianceScan
          name: refused
          uid: b593cd9a-29b9-4cc4-a9be-ddf72765a456
        type: Warning
        reason: OptionsNotFound
        message: 'spec.rulesets[0].options.rules.configMapRef: ConfigMap default/absent does not exist. Create it, or name another. Then create a new scan.'
        source:
          component: diki-functions
        firstTimestamp: '2026-12-30T03:44:11Z'
        lastTimestamp: '2026-12-30T03:44:11Z'
        count: 1
  - call: host get Job
    args:
      - name: diki-run-b593cd9a-29b9-4cc4-a9be-ddf72765a456
        namespace: diki-system
  - call: host list Pod
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/scan-uid=b593cd9a-29b9-4cc4-a9be-ddf72765a456
    result: []
  - call: host list ConfigMap
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/delivery-of=b593cd9a-29b9-4cc4-a9be-ddf72765a456
        metadataOnly: true
    result: []
  - call: scanned get ComplianceScan
    args:
      - name: refused
    result:
      apiVersion: diki.gardener.cloud/v1alpha1
      kind: ComplianceScan
      metadata:
        creationTimestamp: '2026-12-30T03:44:11Z'
        generation: 1
        name: refused
        resourceVersion: '321'
        uid: b593cd9a-29b9-4cc4-a9be-ddf72765a456
      spec:
        rulesets:
          - id: security-hardened-k8s
            options:
              rules:
                configMapRef:
                  name: absent
                  namespace: default
      status:
        completionTime: '2026-12-30T03:44:11Z'
        conditions:
          - lastTransitionTime: '2026-12-30T03:44:11Z'
            lastUpdateTime: '2026-12-30T03:44:11Z'
            message: 'spec.rulesets[0].options.rules.configMapRef: ConfigMap default/absent does not exist. Create it, or name another. Then create a new scan.'
            reason: OptionsNotFound
            status: 'False'
            type: Completed
          - lastTransitionTime: '2026-12-30T03:44:11Z'
            lastUpdateTime: '2026-12-30T03:44:11Z'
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
            diki.gardener.cloud/ran-as: b593cd9a-29b9-4cc4-a9be-ddf72765a456
          resourceVersion: '321'
      - null
  - call: host get Job
    args:
      - name: diki-run-b593cd9a-29b9-4cc4-a9be-ddf72765a456
        namespace: diki-system
  - call: host list Pod
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/scan-uid=b593cd9a-29b9-4cc4-a9be-ddf72765a456
    result: []
  - call: host list ConfigMap
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/delivery-of=b593cd9a-29b9-4cc4-a9be-ddf72765a456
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
          diki.gardener.cloud/ran-as: b593cd9a-29b9-4cc4-a9be-ddf72765a456
        creationTimestamp: '2026-12-30T03:44:11Z'
        generation: 1
        name: refused
        resourceVersion: '323'
        uid: b593cd9a-29b9-4cc4-a9be-ddf72765a456
      spec:
        rulesets:
          - id: security-hardened-k8s
            options:
              rules:
                configMapRef:
                  name: absent
                  namespace: default
      status:
        completionTime: '2026-12-30T03:44:11Z'
        conditions:
          - lastTransitionTime: '2026-12-30T03:44:11Z'
            lastUpdateTime: '2026-12-30T03:44:11Z'
            message: 'spec.rulesets[0].options.rules.configMapRef: ConfigMap default/absent does not exist. Create it, or name another. Then create a new scan.'
            reason: OptionsNotFound
            status: 'False'
            type: Completed
          - lastTransitionTime: '2026-12-30T03:44:11Z'
            lastUpdateTime: '2026-12-30T03:44:11Z'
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
