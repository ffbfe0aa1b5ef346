writes:
  - status Failed
  - create Event
  - patch ComplianceScan
  - status wakeUps
function: status
time: '2026-12-31T23:23:39.279Z'
request:
  headers:
    content-type: application/json
    ce-id: de613915-08a7-4810-afaa-d8e34c2edf93
    ce-time: '2026-12-31T23:23:38.438Z'
    ce-type: cloud.gardener.diki.scan.changed
    ce-source: /recording
    ce-specversion: '1.0'
    ce-subject: yearly-now-200651a8
    ce-dikicluster: diki-system/diki
  body:
    $json:
      name: yearly-now-200651a8
      uid: a1eb127d-3e2b-4e27-9d2b-645b6f4d46cc
calls:
  - call: host get Job
    args:
      - name: diki-run-a1eb127d-3e2b-4e27-9d2b-645b6f4d46cc
        namespace: diki-system
  - call: host list Pod
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/scan-uid=a1eb127d-3e2b-4e27-9d2b-645b6f4d46cc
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
        uid: 799046e8-4dc7-49ab-abbc-b00324be125c
        resourceVersion: '438'
        creationTimestamp: '2026-12-31T23:22:49Z'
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
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/delivery-of=a1eb127d-3e2b-4e27-9d2b-645b6f4d46cc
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
  - call: scanned patch ComplianceScan
    args:
      - name: yearly-now-200651a8
      - metadata:
          resourceVersion: '449'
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
              lastUpdateTime: '2026-12-31T23:23:39Z'
              lastTransitionTime: '2026-12-31T23:23:39Z'
            - type: Failed
              status: 'True'
              reason: OptionsNotFound
              message: 'spec.rulesets[0].options.rules.configMapRef: ConfigMap default/absent does not exist. Create it, or name another. Then create a new scan.'
              lastUpdateTime: '2026-12-31T23:23:39Z'
              lastTransitionTime: '2026-12-31T23:23:39Z'
          completionTime: '2026-12-31T23:23:39Z'
          nextCheckTime: null
      - status
  - call: scanned create Event
    args:
      - metadata:
          name: diki-a1eb127d-3e2b-4e27-9d2b-645b6f4d46cc.1027d46cf2a7
          namespace: default
        involvedObject:
          apiVersion: diki.gardener.cloud/v1alpha1
          kind: ComplianceScan
          name: yearly-now-200651a8
          uid: a1eb127d-3e2b-4e27-9d2b-645b6f4d46cc
        type: Warning
        reason: OptionsNotFound
        message: 'spec.rulesets[0].options.rules.configMapRef: ConfigMap default/absent does not exist. Create it, or name another. Then create a new scan.'
        source:
          component: diki-functions
        firstTimestamp: '2026-12-31T23:23:39Z'
        lastTimestamp: '2026-12-31T23:23:39Z'
        count: 1
  - call: host get Job
    args:
      - name: diki-run-a1eb127d-3e2b-4e27-9d2b-645b6f4d46cc
        namespace: diki-system
  - call: host list Pod
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/scan-uid=a1eb127d-3e2b-4e27-9d2b-645b6f4d46cc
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
        uid: 799046e8-4dc7-49ab-abbc-b00324be125c
        resourceVersion: '438'
        creationTimestamp: '2026-12-31T23:22:49Z'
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
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/delivery-of=a1eb127d-3e2b-4e27-9d2b-645b6f4d46cc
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
        resourceVersion: '450'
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
        completionTime: '2026-12-31T23:23:39Z'
        conditions:
          - lastTransitionTime: '2026-12-31T23:23:39Z'
            lastUpdateTime: '2026-12-31T23:23:39Z'
            message: 'spec.rulesets[0].options.rules.configMapRef: ConfigMap default/absent does not exist. Create it, or name another. Then create a new scan.'
            reason: OptionsNotFound
            status: 'False'
            type: Completed
          - lastTransitionTime: '2026-12-31T23:23:39Z'
            lastUpdateTime: '2026-12-31T23:23:39Z'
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
            diki.gardener.cloud/ran-as: a1eb127d-3e2b-4e27-9d2b-645b6f4d46cc
          resourceVersion: '450'
      - null
  - call: host get Job
    args:
      - name: diki-run-a1eb127d-3e2b-4e27-9d2b-645b6f4d46cc
        namespace: diki-system
  - call: host list Pod
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/scan-uid=a1eb127d-3e2b-4e27-9d2b-645b6f4d46cc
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
        uid: 799046e8-4dc7-49ab-abbc-b00324be125c
        resourceVersion: '438'
        creationTimestamp: '2026-12-31T23:22:49Z'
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
        labelSelector: diki.gardener.cloud/instance=diki,diki.gardener.cloud/delivery-of=a1eb127d-3e2b-4e27-9d2b-645b6f4d46cc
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
          diki.gardener.cloud/ran-as: a1eb127d-3e2b-4e27-9d2b-645b6f4d46cc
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
        resourceVersion: '452'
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
        completionTime: '2026-12-31T23:23:39Z'
        conditions:
          - lastTransitionTime: '2026-12-31T23:23:39Z'
            lastUpdateTime: '2026-12-31T23:23:39Z'
            message: 'spec.rulesets[0].options.rules.configMapRef: ConfigMap default/absent does not exist. Create it, or name another. Then create a new scan.'
            reason: OptionsNotFound
            status: 'False'
            type: Completed
          - lastTransitionTime: '2026-12-31T23:23:39Z'
            lastUpdateTime: '2026-12-31T23:23:39Z'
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
          diki.gardener.cloud/ran-as: a1eb127d-3e2b-4e27-9d2b-645b6f4d46cc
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
        resourceVersion: '452'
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
        completionTime: '2026-12-31T23:23:39Z'
        conditions:
          - lastTransitionTime: '2026-12-31T23:23:39Z'
            lastUpdateTime: '2026-12-31T23:23:39Z'
            message: 'spec.rulesets[0].options.rules.configMapRef: ConfigMap default/absent does not exist. Create it, or name another. Then create a new scan.'
            reason: OptionsNotFound
            status: 'False'
            type: Completed
          - lastTransitionTime: '2026-12-31T23:23:39Z'
            lastUpdateTime: '2026-12-31T23:23:39Z'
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
          resourceVersion: '452'
        status:
          wakeUps:
            publish: '1970-01-01T00:00:00Z'
      - status
response:
  status: 202
  body: ''
  logged:
    - 'spec.rulesets[0].options.rules.configMapRef: ConfigMap default/absent does not exist. Create it, or name another. Then create a new scan.'
