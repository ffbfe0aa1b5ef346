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
time: '2026-12-30T03:44:28.888Z'
request:
  headers:
    content-type: application/json
    ce-id: 0ca92c18-55f4-462d-b3ef-f96c9683fac3
    ce-time: '2026-12-30T03:44:28.888Z'
    ce-type: cloud.gardener.diki.extension.changed
    ce-source: /recording
    ce-specversion: '1.0'
    ce-subject: diki
    ce-dikicluster: shoot--demo--shop/diki
  body:
    $json:
      name: diki
      namespace: shoot--demo--shop
      uid: 71803417-da2b-4c4e-b3e0-de340642fd2c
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
          gardener.cloud/timestamp: '2026-12-30T03:44:28.878000000Z'
        creationTimestamp: '2026-12-30T03:44:28Z'
        generation: 1
        name: diki
        namespace: shoot--demo--shop
        resourceVersion: '456'
        uid: 71803417-da2b-4c4e-b3e0-de340642fd2c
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
        creationTimestamp: '2026-12-30T03:44:28Z'
        generation: 1
        name: shoot--demo--shop
        resourceVersion: '452'
        uid: e2a83b72-17a0-4166-bf93-3984a105d80f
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
          resourceVersion: '456'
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
          gardener.cloud/timestamp: '2026-12-30T03:44:28.878000000Z'
        creationTimestamp: '2026-12-30T03:44:28Z'
        finalizers:
          - extensions.gardener.cloud/diki
        generation: 1
        name: diki
        namespace: shoot--demo--shop
        resourceVersion: '457'
        uid: 71803417-da2b-4c4e-b3e0-de340642fd2c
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
        creationTimestamp: '2026-12-30T03:44:28Z'
        generation: 1
        name: shoot--demo--shop
        resourceVersion: '452'
        uid: e2a83b72-17a0-4166-bf93-3984a105d80f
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
          resourceVersion: '457'
        status:
          lastOperation:
            type: Create
            state: Processing
            progress: 1
            description: Create has started.
            lastUpdateTime: '2026-12-30T03:44:28Z'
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
          gardener.cloud/timestamp: '2026-12-30T03:44:28.878000000Z'
        creationTimestamp: '2026-12-30T03:44:28Z'
        finalizers:
          - extensions.gardener.cloud/diki
        generation: 1
        name: diki
        namespace: shoot--demo--shop
        resourceVersion: '458'
        uid: 71803417-da2b-4c4e-b3e0-de340642fd2c
      spec:
        type: diki
      status:
        lastOperation:
          description: Create has started.
          lastUpdateTime: '2026-12-30T03:44:28Z'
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
        creationTimestamp: '2026-12-30T03:44:28Z'
        generation: 1
        name: shoot--demo--shop
        resourceVersion: '452'
        uid: e2a83b72-17a0-4166-bf93-3984a105d80f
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
          resourceVersion: '458'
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
          gardener.cloud/timestamp: '2026-12-30T03:44:28.878000000Z'
        creationTimestamp: '2026-12-30T03:44:28Z'
        finalizers:
          - extensions.gardener.cloud/diki
        generation: 1
        name: diki
        namespace: shoot--demo--shop
        resourceVersion: '459'
        uid: 71803417-da2b-4c4e-b3e0-de340642fd2c
      spec:
        type: diki
      status:
        lastOperation:
          description: Create has started.
          lastUpdateTime: '2026-12-30T03:44:28Z'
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
        creationTimestamp: '2026-12-30T03:44:28Z'
        generation: 1
        name: shoot--demo--shop
        resourceVersion: '452'
        uid: e2a83b72-17a0-4166-bf93-3984a105d80f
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
          name: managedresource-extension-diki-shoot-792a0e4e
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
  - call: host create ManagedResource
    args:
      - metadata:
          name: extension-diki-shoot
          namespace: shoot--demo--shop
          labels:
            origin: diki
          annotations:
            reference.resources.gardener.cloud/secret-1d1870cd: managedresource-extension-diki-shoot-792a0e4e
            diki.gardener.cloud/extension: diki/71803417-da2b-4c4e-b3e0-de340642fd2c
            diki.gardener.cloud/versions-sha256: fe44a8cccd89edae70b54c5e58399979bd7d8b12643a8396ad62d089a781b692
            diki.gardener.cloud/operator: PerShoot
        spec:
          secretRefs:
            - name: managedresource-extension-diki-shoot-792a0e4e
          keepObjects: false
          injectLabels:
            shoot.gardener.cloud/no-cleanup: 'true'
  - call: host create Secret
    args:
      - metadata:
          name: managedresource-extension-diki-seed-200749b9
          namespace: shoot--demo--shop
          labels:
            diki.gardener.cloud/managed-resource: extension-diki-seed
            resources.gardener.cloud/garbage-collectable-reference: 'true'
        immutable: true
        data:
          data.yaml.br:
            - ServiceAccount diki-operator
            - ServiceAccount diki-runner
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
            reference.resources.gardener.cloud/secret-6e73728d: managedresource-extension-diki-seed-200749b9
            diki.gardener.cloud/extension: diki/71803417-da2b-4c4e-b3e0-de340642fd2c
            diki.gardener.cloud/versions-sha256: fe44a8cccd89edae70b54c5e58399979bd7d8b12643a8396ad62d089a781b692
            diki.gardener.cloud/operator: PerShoot
        spec:
          secretRefs:
            - name: managedresource-extension-diki-seed-200749b9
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
          gardener.cloud/timestamp: '2026-12-30T03:44:28.878000000Z'
        creationTimestamp: '2026-12-30T03:44:28Z'
        finalizers:
          - extensions.gardener.cloud/diki
        generation: 1
        name: diki
        namespace: shoot--demo--shop
        resourceVersion: '459'
        uid: 71803417-da2b-4c4e-b3e0-de340642fd2c
      spec:
        type: diki
      status:
        lastOperation:
          description: Create has started.
          lastUpdateTime: '2026-12-30T03:44:28Z'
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
        creationTimestamp: '2026-12-30T03:44:28Z'
        generation: 1
        name: shoot--demo--shop
        resourceVersion: '452'
        uid: e2a83b72-17a0-4166-bf93-3984a105d80f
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
          diki.gardener.cloud/extension: diki/71803417-da2b-4c4e-b3e0-de340642fd2c
          diki.gardener.cloud/operator: PerShoot
          diki.gardener.cloud/versions-sha256: fe44a8cccd89edae70b54c5e58399979bd7d8b12643a8396ad62d089a781b692
          reference.resources.gardener.cloud/secret-1d1870cd: managedresource-extension-diki-shoot-792a0e4e
        creationTimestamp: '2026-12-30T03:44:29Z'
        generation: 1
        labels:
          origin: diki
        name: extension-diki-shoot
        namespace: shoot--demo--shop
        resourceVersion: '463'
        uid: ad10dd6a-614c-4ff2-83a1-ba6fe60bc784
      spec:
        injectLabels:
          shoot.gardener.cloud/no-cleanup: 'true'
        keepObjects: false
        secretRefs:
          - name: managedresource-extension-diki-shoot-792a0e4e
  - call: host get ManagedResource
    args:
      - name: extension-diki-seed
        namespace: shoot--demo--shop
    result:
      apiVersion: resources.gardener.cloud/v1alpha1
      kind: ManagedResource
      metadata:
        annotations:
          diki.gardener.cloud/extension: diki/71803417-da2b-4c4e-b3e0-de340642fd2c
          diki.gardener.cloud/operator: PerShoot
          diki.gardener.cloud/versions-sha256: fe44a8cccd89edae70b54c5e58399979bd7d8b12643a8396ad62d089a781b692
          reference.resources.gardener.cloud/secret-6e73728d: managedresource-extension-diki-seed-200749b9
        creationTimestamp: '2026-12-30T03:44:29Z'
        generation: 1
        labels:
          origin: diki
        name: extension-diki-seed
        namespace: shoot--demo--shop
        resourceVersion: '465'
        uid: f232b14b-ce07-46e6-ab36-2424ab9ed965
      spec:
        class: seed
        keepObjects: false
        secretRefs:
          - name: managedresource-extension-diki-seed-200749b9
  - call: host list Secret
    args:
      - namespace: shoot--demo--shop
        labelSelector: diki.gardener.cloud/managed-resource
        metadataOnly: true
    result:
      - kind: PartialObjectMetadata
        apiVersion: meta.k8s.io/v1
        metadata:
          name: managedresource-extension-diki-seed-200749b9
          namespace: shoot--demo--shop
          uid: 8dea31f9-e17c-400d-b7ee-b722a9c2ba8a
          resourceVersion: '464'
          creationTimestamp: '2026-12-30T03:44:29Z'
          labels:
            diki.gardener.cloud/managed-resource: extension-diki-seed
            resources.gardener.cloud/garbage-collectable-reference: 'true'
      - kind: PartialObjectMetadata
        apiVersion: meta.k8s.io/v1
        metadata:
          name: managedresource-extension-diki-shoot-792a0e4e
          namespace: shoot--demo--shop
          uid: 7f158872-8a5d-4363-8339-dad1c3379721
          resourceVersion: '462'
          creationTimestamp: '2026-12-30T03:44:29Z'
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
        uid: ed3bcbe8-b39f-47c6-bee8-11724cb2f149
        resourceVersion: '460'
        creationTimestamp: '2026-12-30T03:44:28Z'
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
        uid: 784e8c8d-bd4f-47df-a439-edfdd7a57ef7
        resourceVersion: '461'
        creationTimestamp: '2026-12-30T03:44:28Z'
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
          resourceVersion: '459'
        status:
          lastOperation:
            type: Create
            state: Processing
            progress: 1
            description: The ManagedResource extension-diki-shoot is not applied yet.
            lastUpdateTime: '2026-12-30T03:44:28Z'
      - status
response:
  status: 202
  body: ''
  logged: []
