writes:
  - status refusal
function: launch
time: '2026-12-30T04:53:09.838Z'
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
        resourceVersion: '328'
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
  - call: host get ConfigMap
    args:
      - name: diki-slots
        namespace: diki-system
    result:
      kind: ConfigMap
      apiVersion: v1
      metadata:
        name: diki-slots
        namespace: diki-system
        uid: a1444f77-8751-418d-998e-fe3ec8fa87c0
        resourceVersion: '316'
        creationTimestamp: '2026-12-30T04:53:07Z'
        labels:
          app.kubernetes.io/managed-by: diki-functions
          diki.gardener.cloud/instance: diki
          diki.gardener.cloud/internal: 'true'
        annotations:
          diki.gardener.cloud/state:
            $json:
              permits: []
              served:
                - ''
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: the Jobs that may run now. It is rebuilt if deleted.'
  - call: host get Job
    args:
      - name: diki-run-e53ea2b2-09f0-46d6-af70-55a19d36fd00
        namespace: diki-system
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
  - call: scanned get ConfigMap
    args:
      - name: absent
        namespace: default
  - call: scanned patch ComplianceScan
    args:
      - name: refused
      - metadata:
          resourceVersion: '328'
        status:
          refusal:
            reason: OptionsNotFound
            message: 'spec.rulesets[0].options.rules.configMapRef: ConfigMap default/absent does not exist. Create it, or name another. Then create a new scan.'
      - status
  - call: host get ConfigMap
    args:
      - name: diki-slots
        namespace: diki-system
    result:
      kind: ConfigMap
      apiVersion: v1
      metadata:
        name: diki-slots
        namespace: diki-system
        uid: a1444f77-8751-418d-998e-fe3ec8fa87c0
        resourceVersion: '316'
        creationTimestamp: '2026-12-30T04:53:07Z'
        labels:
          app.kubernetes.io/managed-by: diki-functions
          diki.gardener.cloud/instance: diki
          diki.gardener.cloud/internal: 'true'
        annotations:
          diki.gardener.cloud/state:
            $json:
              permits: []
              served:
                - ''
          kubernetes.io/description: 'Internal to diki-functions, and may change in any release: the Jobs that may run now. It is rebuilt if deleted.'
  - call: host list Job
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki
    result: []
  - call: host list Pod
    args:
      - namespace: diki-system
        labelSelector: diki.gardener.cloud/instance=diki
    result: []
  - call: scanned list ComplianceScan
    args:
      - fieldSelector: status.phase=Pending
        metadataOnly: true
        cached: true
    result:
      - kind: PartialObjectMetadata
        apiVersion: meta.k8s.io/v1
        metadata:
          name: refused
          uid: e53ea2b2-09f0-46d6-af70-55a19d36fd00
          resourceVersion: '329'
          generation: 1
          creationTimestamp: '2026-12-30T04:53:09Z'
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
response:
  status: 202
  body: ''
  logged: []
