writes:
  - status Failed
  - create Event
  - patch ComplianceScan
  - status wakeUps
function: status
time: '2027-01-01T01:55:46.469Z'
request:
  headers:
    content-type: application/json
    ce-id: fe825447-54fa-46ea-9f63-a58289f99aff
    ce-time: '2027-01-01T01:55:46.418Z'
    ce-type: cloud.gardener.diki.scan.changed
    ce-source: /recording
    ce-specversion: '1.0'
    ce-subject: yearly-now-200651a8
    ce-dikicluster: diki-system/diki
  body:
    $json:
      name: yearly-now-200651a8
      uid: 270b668a-d08c-407e-821d-a873462ffab3
calls:
  - call: host get Job
    args:
      - name: diki-run-270b668a-d08c-407e-821d-a873462ffab3
        namespace: diki-system
  - call: host list Pod
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/scan-uid=270b668a-d08c-407e-821d-a873462ffab3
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
        uid: c45166c0-0088-40af-9825-f2763f778f79
        resourceVersion: '421'
        creationTimestamp: '2027-01-01T01:55:32Z'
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
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/delivery-of=270b668a-d08c-407e-821d-a873462ffab3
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
        resourceVersion: '430'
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
              lastUpdateTime: '2027-01-01T01:55:46Z'
              lastTransitionTime: '2027-01-01T01:55:46Z'
            - type: Failed
              status: 'True'
              reason: OptionsNotFound
              message: 'spec.rulesets[0].options.rules.configMapRef: ConfigMap default/absent does not exist. Create it, or name another. Then create a new scan.'
              lastUpdateTime: '2027-01-01T01:55:46Z'
              lastTransitionTime: '2027-01-01T01:55:46Z'
          completionTime: '2027-01-01T01:55:46Z'
          nextCheckTime: null
      - status
  - call: scanned create Event
    args:
      - metadata:
          name: diki-270b668a-d08c-407e-821d-a873462ffab3.1027d46cf2a7
          namespace: default
        involvedObject:
          apiVersion: diki.gardener.cloud/v1alpha1
          kind: ComplianceScan
          name: yearly-now-200651a8
          uid: 270b668a-d08c-407e-821d-a873462ffab3
        type: Warning
        reason: OptionsNotFound
        message: 'spec.rulesets[0].options.rules.configMapRef: ConfigMap default/absent does not exist. Create it, or name another. Then create a new scan.'
        source:
          component: diki-functions
        firstTimestamp: '2027-01-01T01:55:46Z'
        lastTimestamp: '2027-01-01T01:55:46Z'
        count: 1
  - call: host get Job
    args:
      - name: diki-run-270b668a-d08c-407e-821d-a873462ffab3
        namespace: diki-system
  - call: host list Pod
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/scan-uid=270b668a-d08c-407e-821d-a873462ffab3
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
        uid: c45166c0-0088-40af-9825-f2763f778f79
        resourceVersion: '421'
        creationTimestamp: '2027-01-01T01:55:32Z'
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
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/delivery-of=270b668a-d08c-407e-821d-a873462ffab3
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
  - call: scanned patch ComplianceScan
    args:
      - name: yearly-now-200651a8
      - metadata:
          annotations:
            diki.gardener.cloud/ran-as: 270b668a-d08c-407e-821d-a873462ffab3
          resourceVersion: '431'
      - null
  - call: host get Job
    args:
      - name: diki-run-270b668a-d08c-407e-821d-a873462ffab3
        namespace: diki-system
  - call: host list Pod
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/scan-uid=270b668a-d08c-407e-821d-a873462ffab3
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
        uid: c45166c0-0088-40af-9825-f2763f778f79
        resourceVersion: '421'
        creationTimestamp: '2027-01-01T01:55:32Z'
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
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/delivery-of=270b668a-d08c-407e-821d-a873462ffab3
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
          diki.gardener.cloud/ran-as: 270b668a-d08c-407e-821d-a873462ffab3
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
        resourceVersion: '434'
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
          diki.gardener.cloud/ran-as: 270b668a-d08c-407e-821d-a873462ffab3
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
        resourceVersion: '434'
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
  - call: scanned patch ComplianceScan
    args:
      - name: yearly-now-200651a8
      - metadata:
          resourceVersion: '434'
        status:
          wakeUps:
            publish: '1970-01-01T00:00:00Z'
      - status
response:
  status: 202
  body: ''
  logged:
    - 'spec.rulesets[0].options.rules.configMapRef: ConfigMap default/absent does not exist. Create it, or name another. Then create a new scan.'
