writes:
  - status Failed
  - create Event
  - patch ComplianceScan
  - status wakeUps
function: status
time: '2027-01-01T03:48:15.436Z'
request:
  headers:
    content-type: application/json
    ce-id: 3d20d923-7b3d-4c9a-bf66-af1745ae71a3
    ce-time: '2027-01-01T03:48:15.380Z'
    ce-type: cloud.gardener.diki.scan.changed
    ce-source: /recording
    ce-specversion: '1.0'
    ce-subject: yearly-now-200651a8
    ce-dikicluster: diki-system/diki
  body:
    $json:
      name: yearly-now-200651a8
      uid: 54f2cdf3-32b0-44b1-8ba1-c006e8399130
calls:
  - call: host get Job
    args:
      - name: diki-run-54f2cdf3-32b0-44b1-8ba1-c006e8399130
        namespace: diki-system
  - call: host list Pod
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/scan-uid=54f2cdf3-32b0-44b1-8ba1-c006e8399130
    result: []
  - call: host get ConfigMap
    args:
      - name: diki-receipts
        namespace: diki-system
    result:
      kind: ConfigMap
      apiVersion: v1
      metadata:
        name: diki-receipts
        namespace: diki-system
        uid: 37eb7592-8a0b-4159-b197-8c88cf9e493e
        resourceVersion: '421'
        creationTimestamp: '2027-01-01T03:48:02Z'
        labels:
          app.kubernetes.io/managed-by: diki-functions
          diki.gardener.cloud/instance: diki
          diki.gardener.cloud/internal: 'true'
        annotations:
          diki.gardener.cloud/signals:
            $json:
              events:
                - type: cloud.gardener.diki.delivery.changed
                  subject:
                    name: receipts
                    uid: '0'
              dueAt: 253370764800000
          diki.gardener.cloud/state:
            $json: {}
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: what exporters have just delivered. Deleting it has those reports sent again.'
      binaryData:
        receipts.json.gz: H4sIAAAAAAAAA4uOBQApu0wNAgAAAA==
  - call: host list ConfigMap
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/delivery-of=54f2cdf3-32b0-44b1-8ba1-c006e8399130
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
        resourceVersion: '431'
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
        refusal:
          message: 'spec.rulesets[0].options.rules.configMapRef: ConfigMap default/absent does not exist. Create it, or name another. Then create a new scan.'
          reason: OptionsNotFound
  - call: scanned patch ComplianceScan
    args:
      - name: yearly-now-200651a8
      - metadata:
          resourceVersion: '431'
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
              lastUpdateTime: '2027-01-01T03:48:15Z'
              lastTransitionTime: '2027-01-01T03:48:15Z'
            - type: Failed
              status: 'True'
              reason: OptionsNotFound
              message: 'spec.rulesets[0].options.rules.configMapRef: ConfigMap default/absent does not exist. Create it, or name another. Then create a new scan.'
              lastUpdateTime: '2027-01-01T03:48:15Z'
              lastTransitionTime: '2027-01-01T03:48:15Z'
          completionTime: '2027-01-01T03:48:15Z'
          nextCheckTime: null
      - status
  - call: scanned create Event
    args:
      - metadata:
          name: diki-54f2cdf3-32b0-44b1-8ba1-c006e8399130.1027d46cf2a7
          namespace: default
        involvedObject:
          apiVersion: diki.gardener.cloud/v1alpha1
          kind: ComplianceScan
          name: yearly-now-200651a8
          uid: 54f2cdf3-32b0-44b1-8ba1-c006e8399130
        type: Warning
        reason: OptionsNotFound
        message: 'spec.rulesets[0].options.rules.configMapRef: ConfigMap default/absent does not exist. Create it, or name another. Then create a new scan.'
        source:
          component: diki-functions
        firstTimestamp: '2027-01-01T03:48:15Z'
        lastTimestamp: '2027-01-01T03:48:15Z'
        count: 1
  - call: host get Job
    args:
      - name: diki-run-54f2cdf3-32b0-44b1-8ba1-c006e8399130
        namespace: diki-system
  - call: host list Pod
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/scan-uid=54f2cdf3-32b0-44b1-8ba1-c006e8399130
    result: []
  - call: host get ConfigMap
    args:
      - name: diki-receipts
        namespace: diki-system
    result:
      kind: ConfigMap
      apiVersion: v1
      metadata:
        name: diki-receipts
        namespace: diki-system
        uid: 37eb7592-8a0b-4159-b197-8c88cf9e493e
        resourceVersion: '421'
        creationTimestamp: '2027-01-01T03:48:02Z'
        labels:
          app.kubernetes.io/managed-by: diki-functions
          diki.gardener.cloud/instance: diki
          diki.gardener.cloud/internal: 'true'
        annotations:
          diki.gardener.cloud/signals:
            $json:
              events:
                - type: cloud.gardener.diki.delivery.changed
                  subject:
                    name: receipts
                    uid: '0'
              dueAt: 253370764800000
          diki.gardener.cloud/state:
            $json: {}
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: what exporters have just delivered. Deleting it has those reports sent again.'
      binaryData:
        receipts.json.gz: H4sIAAAAAAAAA4uOBQApu0wNAgAAAA==
  - call: host list ConfigMap
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/delivery-of=54f2cdf3-32b0-44b1-8ba1-c006e8399130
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
  - call: scanned patch ComplianceScan
    args:
      - name: yearly-now-200651a8
      - metadata:
          annotations:
            diki.gardener.cloud/ran-as: 54f2cdf3-32b0-44b1-8ba1-c006e8399130
          resourceVersion: '432'
      - null
  - call: host get Job
    args:
      - name: diki-run-54f2cdf3-32b0-44b1-8ba1-c006e8399130
        namespace: diki-system
  - call: host list Pod
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/scan-uid=54f2cdf3-32b0-44b1-8ba1-c006e8399130
    result: []
  - call: host get ConfigMap
    args:
      - name: diki-receipts
        namespace: diki-system
    result:
      kind: ConfigMap
      apiVersion: v1
      metadata:
        name: diki-receipts
        namespace: diki-system
        uid: 37eb7592-8a0b-4159-b197-8c88cf9e493e
        resourceVersion: '421'
        creationTimestamp: '2027-01-01T03:48:02Z'
        labels:
          app.kubernetes.io/managed-by: diki-functions
          diki.gardener.cloud/instance: diki
          diki.gardener.cloud/internal: 'true'
        annotations:
          diki.gardener.cloud/signals:
            $json:
              events:
                - type: cloud.gardener.diki.delivery.changed
                  subject:
                    name: receipts
                    uid: '0'
              dueAt: 253370764800000
          diki.gardener.cloud/state:
            $json: {}
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: what exporters have just delivered. Deleting it has those reports sent again.'
      binaryData:
        receipts.json.gz: H4sIAAAAAAAAA4uOBQApu0wNAgAAAA==
  - call: host list ConfigMap
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/delivery-of=54f2cdf3-32b0-44b1-8ba1-c006e8399130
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
          diki.gardener.cloud/ran-as: 54f2cdf3-32b0-44b1-8ba1-c006e8399130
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
        resourceVersion: '435'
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
          diki.gardener.cloud/ran-as: 54f2cdf3-32b0-44b1-8ba1-c006e8399130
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
        resourceVersion: '435'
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
  - call: scanned patch ComplianceScan
    args:
      - name: yearly-now-200651a8
      - metadata:
          resourceVersion: '435'
        status:
          wakeUps:
            publish: '1970-01-01T00:00:00Z'
      - status
response:
  status: 202
  body: ''
  logged:
    - 'spec.rulesets[0].options.rules.configMapRef: ConfigMap default/absent does not exist. Create it, or name another. Then create a new scan.'
