writes:
  - patch Extension
  - status lastOperation
  - patch Extension
  - create Secret
  - create Secret
  - create Secret
  - create ManagedResource
  - create Secret
  - create ManagedResource
  - status lastOperation
function: extension
time: '2026-12-30T04:53:29.477Z'
request:
  headers:
    content-type: application/json
    ce-id: fc297451-0a9c-496e-9f3c-933aadf783b8
    ce-time: '2026-12-30T04:53:29.477Z'
    ce-type: cloud.gardener.diki.extension.changed
    ce-source: /recording
    ce-specversion: '1.0'
    ce-subject: diki
    ce-dikicluster: shoot--demo--shop/diki
  body:
    $json:
      name: diki
      namespace: shoot--demo--shop
      uid: 9e1363de-d620-46ff-bf45-a266ec3deb39
calls:
  - call: host get Extension
    args:
      - name: diki
        namespace: shoot--demo--shop
    result:
      apiVersion: extensions.gardener.cloud/v1alpha1
      kind: Extension
      metadata:
        annotations:
          gardener.cloud/operation: reconcile
          gardener.cloud/timestamp: '2026-12-30T04:53:29.458000000Z'
        creationTimestamp: '2026-12-30T04:53:29Z'
        generation: 1
        name: diki
        namespace: shoot--demo--shop
        resourceVersion: '463'
        uid: 9e1363de-d620-46ff-bf45-a266ec3deb39
      spec:
        type: diki
  - call: host get Cluster
    args:
      - name: shoot--demo--shop
    result:
      apiVersion: extensions.gardener.cloud/v1alpha1
      kind: Cluster
      metadata:
        annotations:
          generic-token-kubeconfig.secret.gardener.cloud/name: generic-token-kubeconfig-1a2b3c4d
        creationTimestamp: '2026-12-30T04:53:29Z'
        generation: 1
        name: shoot--demo--shop
        resourceVersion: '459'
        uid: 79c50a50-e05a-4d01-8013-cfab5991ca28
      spec:
        cloudProfile:
          spec:
            kubernetes:
              versions:
                - classification: supported
                  version: 1.34.3
            machineImages:
              - name: local
                versions:
                  - classification: supported
                    version: 1.0.0
        seed:
          metadata:
            name: sandbox
        shoot:
          apiVersion: core.gardener.cloud/v1beta1
          kind: Shoot
          metadata:
            name: shop
            namespace: garden-demo
          spec:
            cloudProfile:
              name: local
            credentialsBindingName: local
            extensions:
              - type: diki
            kubernetes:
              version: 1.34.3
            networking:
              nodes: 10.0.0.0/16
              type: calico
            provider:
              type: local
              workers:
                - machine:
                    image:
                      name: local
                      version: 1.0.0
                    type: local
                  maximum: 2
                  minimum: 1
                  name: main
            region: local
  - call: host patch Extension
    args:
      - name: diki
        namespace: shoot--demo--shop
      - metadata:
          finalizers:
            - extensions.gardener.cloud/diki
          resourceVersion: '463'
      - null
  - call: host get Extension
    args:
      - name: diki
        namespace: shoot--demo--shop
    result:
      apiVersion: extensions.gardener.cloud/v1alpha1
      kind: Extension
      metadata:
        annotations:
          gardener.cloud/operation: reconcile
          gardener.cloud/timestamp: '2026-12-30T04:53:29.458000000Z'
        creationTimestamp: '2026-12-30T04:53:29Z'
        finalizers:
          - extensions.gardener.cloud/diki
        generation: 1
        name: diki
        namespace: shoot--demo--shop
        resourceVersion: '464'
        uid: 9e1363de-d620-46ff-bf45-a266ec3deb39
      spec:
        type: diki
  - call: host get Cluster
    args:
      - name: shoot--demo--shop
    result:
      apiVersion: extensions.gardener.cloud/v1alpha1
      kind: Cluster
      metadata:
        annotations:
          generic-token-kubeconfig.secret.gardener.cloud/name: generic-token-kubeconfig-1a2b3c4d
        creationTimestamp: '2026-12-30T04:53:29Z'
        generation: 1
        name: shoot--demo--shop
        resourceVersion: '459'
        uid: 79c50a50-e05a-4d01-8013-cfab5991ca28
      spec:
        cloudProfile:
          spec:
            kubernetes:
              versions:
                - classification: supported
                  version: 1.34.3
            machineImages:
              - name: local
                versions:
                  - classification: supported
                    version: 1.0.0
        seed:
          metadata:
            name: sandbox
        shoot:
          apiVersion: core.gardener.cloud/v1beta1
          kind: Shoot
          metadata:
            name: shop
            namespace: garden-demo
          spec:
            cloudProfile:
              name: local
            credentialsBindingName: local
            extensions:
              - type: diki
            kubernetes:
              version: 1.34.3
            networking:
              nodes: 10.0.0.0/16
              type: calico
            provider:
              type: local
              workers:
                - machine:
                    image:
                      name: local
                      version: 1.0.0
                    type: local
                  maximum: 2
                  minimum: 1
                  name: main
            region: local
  - call: scanned patch Extension
    args:
      - name: diki
        namespace: shoot--demo--shop
      - metadata:
          resourceVersion: '464'
        status:
          lastOperation:
            type: Create
            state: Processing
            progress: 1
            description: Create has started.
            lastUpdateTime: '2026-12-30T04:53:29Z'
      - status
  - call: host get Extension
    args:
      - name: diki
        namespace: shoot--demo--shop
    result:
      apiVersion: extensions.gardener.cloud/v1alpha1
      kind: Extension
      metadata:
        annotations:
          gardener.cloud/operation: reconcile
          gardener.cloud/timestamp: '2026-12-30T04:53:29.458000000Z'
        creationTimestamp: '2026-12-30T04:53:29Z'
        finalizers:
          - extensions.gardener.cloud/diki
        generation: 1
        name: diki
        namespace: shoot--demo--shop
        resourceVersion: '465'
        uid: 9e1363de-d620-46ff-bf45-a266ec3deb39
      spec:
        type: diki
      status:
        lastOperation:
          description: Create has started.
          lastUpdateTime: '2026-12-30T04:53:29Z'
          progress: 1
          state: Processing
          type: Create
  - call: host get Cluster
    args:
      - name: shoot--demo--shop
    result:
      apiVersion: extensions.gardener.cloud/v1alpha1
      kind: Cluster
      metadata:
        annotations:
          generic-token-kubeconfig.secret.gardener.cloud/name: generic-token-kubeconfig-1a2b3c4d
        creationTimestamp: '2026-12-30T04:53:29Z'
        generation: 1
        name: shoot--demo--shop
        resourceVersion: '459'
        uid: 79c50a50-e05a-4d01-8013-cfab5991ca28
      spec:
        cloudProfile:
          spec:
            kubernetes:
              versions:
                - classification: supported
                  version: 1.34.3
            machineImages:
              - name: local
                versions:
                  - classification: supported
                    version: 1.0.0
        seed:
          metadata:
            name: sandbox
        shoot:
          apiVersion: core.gardener.cloud/v1beta1
          kind: Shoot
          metadata:
            name: shop
            namespace: garden-demo
          spec:
            cloudProfile:
              name: local
            credentialsBindingName: local
            extensions:
              - type: diki
            kubernetes:
              version: 1.34.3
            networking:
              nodes: 10.0.0.0/16
              type: calico
            provider:
              type: local
              workers:
                - machine:
                    image:
                      name: local
                      version: 1.0.0
                    type: local
                  maximum: 2
                  minimum: 1
                  name: main
            region: local
  - call: host patch Extension
    args:
      - name: diki
        namespace: shoot--demo--shop
      - metadata:
          annotations:
            gardener.cloud/operation: null
          resourceVersion: '465'
      - null
  - call: host get Extension
    args:
      - name: diki
        namespace: shoot--demo--shop
    result:
      apiVersion: extensions.gardener.cloud/v1alpha1
      kind: Extension
      metadata:
        annotations:
          gardener.cloud/timestamp: '2026-12-30T04:53:29.458000000Z'
        creationTimestamp: '2026-12-30T04:53:29Z'
        finalizers:
          - extensions.gardener.cloud/diki
        generation: 1
        name: diki
        namespace: shoot--demo--shop
        resourceVersion: '466'
        uid: 9e1363de-d620-46ff-bf45-a266ec3deb39
      spec:
        type: diki
      status:
        lastOperation:
          description: Create has started.
          lastUpdateTime: '2026-12-30T04:53:29Z'
          progress: 1
          state: Processing
          type: Create
  - call: host get Cluster
    args:
      - name: shoot--demo--shop
    result:
      apiVersion: extensions.gardener.cloud/v1alpha1
      kind: Cluster
      metadata:
        annotations:
          generic-token-kubeconfig.secret.gardener.cloud/name: generic-token-kubeconfig-1a2b3c4d
        creationTimestamp: '2026-12-30T04:53:29Z'
        generation: 1
        name: shoot--demo--shop
        resourceVersion: '459'
        uid: 79c50a50-e05a-4d01-8013-cfab5991ca28
      spec:
        cloudProfile:
          spec:
            kubernetes:
              versions:
                - classification: supported
                  version: 1.34.3
            machineImages:
              - name: local
                versions:
                  - classification: supported
                    version: 1.0.0
        seed:
          metadata:
            name: sandbox
        shoot:
          apiVersion: core.gardener.cloud/v1beta1
          kind: Shoot
          metadata:
            name: shop
            namespace: garden-demo
          spec:
            cloudProfile:
              name: local
            credentialsBindingName: local
            extensions:
              - type: diki
            kubernetes:
              version: 1.34.3
            networking:
              nodes: 10.0.0.0/16
              type: calico
            provider:
              type: local
              workers:
                - machine:
                    image:
                      name: local
                      version: 1.0.0
                    type: local
                  maximum: 2
                  minimum: 1
                  name: main
            region: local
  - call: host get ManagedResource
    args:
      - name: extension-diki-shoot
        namespace: shoot--demo--shop
  - call: host get ManagedResource
    args:
      - name: extension-diki-seed
        namespace: shoot--demo--shop
  - call: host list Secret
    args:
      - namespace: shoot--demo--shop
        labelSelector: diki.gardener.cloud/managed-resource
        metadataOnly: true
    result: []
  - call: host list Job
    args:
      - namespace: shoot--demo--shop
        labelSelector: diki.gardener.cloud/instance=diki
        metadataOnly: true
    result: []
  - call: host list Pod
    args:
      - namespace: shoot--demo--shop
        labelSelector: diki.gardener.cloud/instance=diki
        metadataOnly: true
    result: []
  - call: host get Secret
    args:
      - name: shoot-access-diki-operator
        namespace: shoot--demo--shop
  - call: host get Secret
    args:
      - name: shoot-access-diki-runner
        namespace: shoot--demo--shop
  - call: host get Secret
    args:
      - name: shoot-access-diki-reports
        namespace: shoot--demo--shop
  - call: host create Secret
    args:
      - metadata:
          name: shoot-access-diki-operator
          namespace: shoot--demo--shop
          labels:
            resources.gardener.cloud/purpose: token-requestor
            resources.gardener.cloud/class: shoot
          annotations:
            serviceaccount.resources.gardener.cloud/name: diki-operator
            serviceaccount.resources.gardener.cloud/namespace: kube-system
        type: Opaque
  - call: host create Secret
    args:
      - metadata:
          name: shoot-access-diki-runner
          namespace: shoot--demo--shop
          labels:
            resources.gardener.cloud/purpose: token-requestor
            resources.gardener.cloud/class: shoot
          annotations:
            serviceaccount.resources.gardener.cloud/name: diki-runner
            serviceaccount.resources.gardener.cloud/namespace: kube-system
        type: Opaque
  - call: host create Secret
    args:
      - metadata:
          name: managedresource-extension-diki-shoot-e353f47a
          namespace: shoot--demo--shop
          labels:
            diki.gardener.cloud/managed-resource: extension-diki-shoot
            resources.gardener.cloud/garbage-collectable-reference: 'true'
        immutable: true
        data:
          data.yaml.br:
            - CustomResourceDefinition compliancescans.diki.gardener.cloud
            - CustomResourceDefinition reportoutputs.diki.gardener.cloud
            - CustomResourceDefinition scheduledcompliancescans.diki.gardener.cloud
            - CustomResourceDefinition compliancewaivers.diki.gardener.cloud
            - CustomResourceDefinition complianceattestations.diki.gardener.cloud
            - CustomResourceDefinition dikiversionconfigs.diki.gardener.cloud
            - ValidatingAdmissionPolicy author.diki.gardener.cloud
            - ValidatingAdmissionPolicyBinding author.diki.gardener.cloud
            - ValidatingAdmissionPolicy compliancescans.diki.gardener.cloud
            - ValidatingAdmissionPolicyBinding compliancescans.diki.gardener.cloud
            - ValidatingAdmissionPolicy history.diki.gardener.cloud
            - ValidatingAdmissionPolicyBinding history.diki.gardener.cloud
            - ValidatingAdmissionPolicy reportoutputs.diki.gardener.cloud
            - ValidatingAdmissionPolicyBinding reportoutputs.diki.gardener.cloud
            - ValidatingAdmissionPolicy scheduledcompliancescans.diki.gardener.cloud
            - ValidatingAdmissionPolicyBinding scheduledcompliancescans.diki.gardener.cloud
            - ValidatingAdmissionPolicy dikiversionconfigs.diki.gardener.cloud
            - ValidatingAdmissionPolicyBinding dikiversionconfigs.diki.gardener.cloud
            - ValidatingAdmissionPolicy landscape-schedules.diki.gardener.cloud
            - ValidatingAdmissionPolicyBinding landscape-schedules.diki.gardener.cloud
            - ValidatingAdmissionPolicy landscape-scans.diki.gardener.cloud
            - ValidatingAdmissionPolicyBinding landscape-scans.diki.gardener.cloud
            - ValidatingWebhookConfiguration validation.diki.gardener.cloud
            - MutatingWebhookConfiguration validation.diki.gardener.cloud
            - ServiceAccount diki-sender
            - ServiceAccount diki-operator
            - ServiceAccount diki-runner
            - ClusterRole diki-team
            - ClusterRole diki-auditor
            - ClusterRole diki-policy-author
            - ClusterRole diki-operator
            - ClusterRoleBinding diki-operator
            - ClusterRole diki-runner
            - ClusterRoleBinding diki-runner
            - Role diki-sender
            - RoleBinding diki-sender
            - Role diki-moving
            - RoleBinding diki-moving
  - call: host create ManagedResource
    args:
      - metadata:
          name: extension-diki-shoot
          namespace: shoot--demo--shop
          labels:
            origin: diki
          annotations:
            reference.resources.gardener.cloud/secret-f3b6d7c3: managedresource-extension-diki-shoot-e353f47a
            diki.gardener.cloud/extension: diki/9e1363de-d620-46ff-bf45-a266ec3deb39
            diki.gardener.cloud/versions-sha256: fe44a8cccd89edae70b54c5e58399979bd7d8b12643a8396ad62d089a781b692
            diki.gardener.cloud/operator: PerShoot
        spec:
          secretRefs:
            - name: managedresource-extension-diki-shoot-e353f47a
          keepObjects: false
          injectLabels:
            shoot.gardener.cloud/no-cleanup: 'true'
  - call: host create Secret
    args:
      - metadata:
          name: managedresource-extension-diki-seed-c92cbb6c
          namespace: shoot--demo--shop
          labels:
            diki.gardener.cloud/managed-resource: extension-diki-seed
            resources.gardener.cloud/garbage-collectable-reference: 'true'
        immutable: true
        data:
          data.yaml.br:
            - ServiceAccount diki-operator
            - ServiceAccount diki-runner
            - ServiceAccount diki-sender
            - Role diki-operator
            - RoleBinding diki-operator
            - Role diki-runner
            - RoleBinding diki-runner
            - ConfigMap diki-operator
            - ConfigMap diki-shoot
            - Service diki-operator
            - Deployment diki-operator
            - ServiceMonitor shoot-diki-operator
            - VerticalPodAutoscaler diki-operator
  - call: host create ManagedResource
    args:
      - metadata:
          name: extension-diki-seed
          namespace: shoot--demo--shop
          labels:
            origin: diki
          annotations:
            reference.resources.gardener.cloud/secret-6bbc664d: managedresource-extension-diki-seed-c92cbb6c
            diki.gardener.cloud/extension: diki/9e1363de-d620-46ff-bf45-a266ec3deb39
            diki.gardener.cloud/versions-sha256: fe44a8cccd89edae70b54c5e58399979bd7d8b12643a8396ad62d089a781b692
            diki.gardener.cloud/operator: PerShoot
        spec:
          secretRefs:
            - name: managedresource-extension-diki-seed-c92cbb6c
          keepObjects: false
          class: seed
  - call: host get Extension
    args:
      - name: diki
        namespace: shoot--demo--shop
    result:
      apiVersion: extensions.gardener.cloud/v1alpha1
      kind: Extension
      metadata:
        annotations:
          gardener.cloud/timestamp: '2026-12-30T04:53:29.458000000Z'
        creationTimestamp: '2026-12-30T04:53:29Z'
        finalizers:
          - extensions.gardener.cloud/diki
        generation: 1
        name: diki
        namespace: shoot--demo--shop
        resourceVersion: '466'
        uid: 9e1363de-d620-46ff-bf45-a266ec3deb39
      spec:
        type: diki
      status:
        lastOperation:
          description: Create has started.
          lastUpdateTime: '2026-12-30T04:53:29Z'
          progress: 1
          state: Processing
          type: Create
  - call: host get Cluster
    args:
      - name: shoot--demo--shop
    result:
      apiVersion: extensions.gardener.cloud/v1alpha1
      kind: Cluster
      metadata:
        annotations:
          generic-token-kubeconfig.secret.gardener.cloud/name: generic-token-kubeconfig-1a2b3c4d
        creationTimestamp: '2026-12-30T04:53:29Z'
        generation: 1
        name: shoot--demo--shop
        resourceVersion: '459'
        uid: 79c50a50-e05a-4d01-8013-cfab5991ca28
      spec:
        cloudProfile:
          spec:
            kubernetes:
              versions:
                - classification: supported
                  version: 1.34.3
            machineImages:
              - name: local
                versions:
                  - classification: supported
                    version: 1.0.0
        seed:
          metadata:
            name: sandbox
        shoot:
          apiVersion: core.gardener.cloud/v1beta1
          kind: Shoot
          metadata:
            name: shop
            namespace: garden-demo
          spec:
            cloudProfile:
              name: local
            credentialsBindingName: local
            extensions:
              - type: diki
            kubernetes:
              version: 1.34.3
            networking:
              nodes: 10.0.0.0/16
              type: calico
            provider:
              type: local
              workers:
                - machine:
                    image:
                      name: local
                      version: 1.0.0
                    type: local
                  maximum: 2
                  minimum: 1
                  name: main
            region: local
  - call: host get ManagedResource
    args:
      - name: extension-diki-shoot
        namespace: shoot--demo--shop
    result:
      apiVersion: resources.gardener.cloud/v1alpha1
      kind: ManagedResource
      metadata:
        annotations:
          diki.gardener.cloud/extension: diki/9e1363de-d620-46ff-bf45-a266ec3deb39
          diki.gardener.cloud/operator: PerShoot
          diki.gardener.cloud/versions-sha256: fe44a8cccd89edae70b54c5e58399979bd7d8b12643a8396ad62d089a781b692
          reference.resources.gardener.cloud/secret-f3b6d7c3: managedresource-extension-diki-shoot-e353f47a
        creationTimestamp: '2026-12-30T04:53:29Z'
        generation: 1
        labels:
          origin: diki
        name: extension-diki-shoot
        namespace: shoot--demo--shop
        resourceVersion: '470'
        uid: f9b8cbf5-a5cc-4210-a7c6-8822f21d06b7
      spec:
        injectLabels:
          shoot.gardener.cloud/no-cleanup: 'true'
        keepObjects: false
        secretRefs:
          - name: managedresource-extension-diki-shoot-e353f47a
  - call: host get ManagedResource
    args:
      - name: extension-diki-seed
        namespace: shoot--demo--shop
    result:
      apiVersion: resources.gardener.cloud/v1alpha1
      kind: ManagedResource
      metadata:
        annotations:
          diki.gardener.cloud/extension: diki/9e1363de-d620-46ff-bf45-a266ec3deb39
          diki.gardener.cloud/operator: PerShoot
          diki.gardener.cloud/versions-sha256: fe44a8cccd89edae70b54c5e58399979bd7d8b12643a8396ad62d089a781b692
          reference.resources.gardener.cloud/secret-6bbc664d: managedresource-extension-diki-seed-c92cbb6c
        creationTimestamp: '2026-12-30T04:53:29Z'
        generation: 1
        labels:
          origin: diki
        name: extension-diki-seed
        namespace: shoot--demo--shop
        resourceVersion: '472'
        uid: e9ef1df4-3825-4a68-9630-3c5548b1fe70
      spec:
        class: seed
        keepObjects: false
        secretRefs:
          - name: managedresource-extension-diki-seed-c92cbb6c
  - call: host list Secret
    args:
      - namespace: shoot--demo--shop
        labelSelector: diki.gardener.cloud/managed-resource
        metadataOnly: true
    result:
      - kind: PartialObjectMetadata
        apiVersion: meta.k8s.io/v1
        metadata:
          name: managedresource-extension-diki-seed-c92cbb6c
          namespace: shoot--demo--shop
          uid: 22406b5c-91bd-4dea-83e0-bd21e933c940
          resourceVersion: '471'
          creationTimestamp: '2026-12-30T04:53:29Z'
          labels:
            diki.gardener.cloud/managed-resource: extension-diki-seed
            resources.gardener.cloud/garbage-collectable-reference: 'true'
      - kind: PartialObjectMetadata
        apiVersion: meta.k8s.io/v1
        metadata:
          name: managedresource-extension-diki-shoot-e353f47a
          namespace: shoot--demo--shop
          uid: 17cfa07a-c14b-414b-9ad9-107bbc9d3a9c
          resourceVersion: '469'
          creationTimestamp: '2026-12-30T04:53:29Z'
          labels:
            diki.gardener.cloud/managed-resource: extension-diki-shoot
            resources.gardener.cloud/garbage-collectable-reference: 'true'
  - call: host list Job
    args:
      - namespace: shoot--demo--shop
        labelSelector: diki.gardener.cloud/instance=diki
        metadataOnly: true
    result: []
  - call: host list Pod
    args:
      - namespace: shoot--demo--shop
        labelSelector: diki.gardener.cloud/instance=diki
        metadataOnly: true
    result: []
  - call: host get Secret
    args:
      - name: shoot-access-diki-operator
        namespace: shoot--demo--shop
    result:
      kind: Secret
      apiVersion: v1
      metadata:
        name: shoot-access-diki-operator
        namespace: shoot--demo--shop
        uid: 996198ae-7b3b-4acf-bba7-1a968caa82af
        resourceVersion: '467'
        creationTimestamp: '2026-12-30T04:53:29Z'
        labels:
          resources.gardener.cloud/class: shoot
          resources.gardener.cloud/purpose: token-requestor
        annotations:
          serviceaccount.resources.gardener.cloud/name: diki-operator
          serviceaccount.resources.gardener.cloud/namespace: kube-system
      type: Opaque
  - call: host get Secret
    args:
      - name: shoot-access-diki-runner
        namespace: shoot--demo--shop
    result:
      kind: Secret
      apiVersion: v1
      metadata:
        name: shoot-access-diki-runner
        namespace: shoot--demo--shop
        uid: 07704f2a-4b9c-456d-959e-255683aa8a0e
        resourceVersion: '468'
        creationTimestamp: '2026-12-30T04:53:29Z'
        labels:
          resources.gardener.cloud/class: shoot
          resources.gardener.cloud/purpose: token-requestor
        annotations:
          serviceaccount.resources.gardener.cloud/name: diki-runner
          serviceaccount.resources.gardener.cloud/namespace: kube-system
      type: Opaque
  - call: host get Secret
    args:
      - name: shoot-access-diki-reports
        namespace: shoot--demo--shop
  - call: scanned patch Extension
    args:
      - name: diki
        namespace: shoot--demo--shop
      - metadata:
          resourceVersion: '466'
        status:
          lastOperation:
            type: Create
            state: Processing
            progress: 1
            description: The ManagedResource extension-diki-shoot is not applied yet.
            lastUpdateTime: '2026-12-30T04:53:29Z'
      - status
response:
  status: 202
  body: ''
  logged: []
