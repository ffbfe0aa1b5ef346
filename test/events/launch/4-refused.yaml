writes:
  - status refusal
function: launch
time: '2026-12-30T03:44:11.917Z'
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
        resourceVersion: '319'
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
        uid: 888fc13e-12c5-412c-9203-e2c420117dca
        resourceVersion: '310'
        creationTimestamp: '2026-12-30T03:44:10Z'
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
      - name: diki-run-b593cd9a-29b9-4cc4-a9be-ddf72765a456
        namespace: diki-system
  - call: scanned get Namespace
    args:
      - name: kube-system
    result:
      kind: Namespace
      apiVersion: v1
      metadata:
        name: kube-system
        uid: f16ad9f7-1119-4683-9852-80c05020c28b
        resourceVersion: '3'
        creationTimestamp: '2026-12-30T03:44:04Z'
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
          resourceVersion: '319'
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
        uid: 888fc13e-12c5-412c-9203-e2c420117dca
        resourceVersion: '310'
        creationTimestamp: '2026-12-30T03:44:10Z'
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
          uid: b593cd9a-29b9-4cc4-a9be-ddf72765a456
          resourceVersion: '320'
          generation: 1
          creationTimestamp: '2026-12-30T03:44:11Z'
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
response:
  status: 202
  body: ''
  logged: []
