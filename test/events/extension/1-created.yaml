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
time: '2027-01-01T03:48:19.145Z'
request:
  headers:
    content-type: application/json
    ce-id: e1c619a1-7226-4459-9a06-a5dfd97755b1
    ce-time: '2027-01-01T03:48:19.145Z'
    ce-type: cloud.gardener.diki.extension.changed
    ce-source: /recording
    ce-specversion: '1.0'
    ce-subject: diki
    ce-dikicluster: shoot--demo--shop/diki
  body:
    $json:
      name: diki
      namespace: shoot--demo--shop
      uid: 5f0c8761-896f-4850-b1b7-b0314214cfbf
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
          gardener.cloud/timestamp: '2027-01-01T03:48:19.134000000Z'
        creationTimestamp: '2027-01-01T03:48:19Z'
        generation: 1
        name: diki
        namespace: shoot--demo--shop
        resourceVersion: '458'
        uid: 5f0c8761-896f-4850-b1b7-b0314214cfbf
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
        creationTimestamp: '2027-01-01T03:48:19Z'
        generation: 1
        name: shoot--demo--shop
        resourceVersion: '454'
        uid: 1ae791a1-f1f6-469b-94f0-5d2dedd32a91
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
          gardener.cloud/operation: reconcile
          gardener.cloud/timestamp: '2027-01-01T03:48:19.134000000Z'
        creationTimestamp: '2027-01-01T03:48:19Z'
        finalizers:
          - extensions.gardener.cloud/diki
        generation: 1
        name: diki
        namespace: shoot--demo--shop
        resourceVersion: '459'
        uid: 5f0c8761-896f-4850-b1b7-b0314214cfbf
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
        creationTimestamp: '2027-01-01T03:48:19Z'
        generation: 1
        name: shoot--demo--shop
        resourceVersion: '454'
        uid: 1ae791a1-f1f6-469b-94f0-5d2dedd32a91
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
          resourceVersion: '459'
        status:
          lastOperation:
            type: Create
            state: Processing
            progress: 1
            description: Create has started.
            lastUpdateTime: '2027-01-01T03:48:19Z'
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
          gardener.cloud/timestamp: '2027-01-01T03:48:19.134000000Z'
        creationTimestamp: '2027-01-01T03:48:19Z'
        finalizers:
          - extensions.gardener.cloud/diki
        generation: 1
        name: diki
        namespace: shoot--demo--shop
        resourceVersion: '460'
        uid: 5f0c8761-896f-4850-b1b7-b0314214cfbf
      spec:
        type: diki
      status:
        lastOperation:
          description: Create has started.
          lastUpdateTime: '2027-01-01T03:48:19Z'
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
        creationTimestamp: '2027-01-01T03:48:19Z'
        generation: 1
        name: shoot--demo--shop
        resourceVersion: '454'
        uid: 1ae791a1-f1f6-469b-94f0-5d2dedd32a91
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
          resourceVersion: '460'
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
          gardener.cloud/timestamp: '2027-01-01T03:48:19.134000000Z'
        creationTimestamp: '2027-01-01T03:48:19Z'
        finalizers:
          - extensions.gardener.cloud/diki
        generation: 1
        name: diki
        namespace: shoot--demo--shop
        resourceVersion: '461'
        uid: 5f0c8761-896f-4850-b1b7-b0314214cfbf
      spec:
        type: diki
      status:
        lastOperation:
          description: Create has started.
          lastUpdateTime: '2027-01-01T03:48:19Z'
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
        creationTimestamp: '2027-01-01T03:48:19Z'
        generation: 1
        name: shoot--demo--shop
        resourceVersion: '454'
        uid: 1ae791a1-f1f6-469b-94f0-5d2dedd32a91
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
          name: managedresource-extension-diki-shoot-a69ff8b8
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
            reference.resources.gardener.cloud/secret-4c7b7ec2: managedresource-extension-diki-shoot-a69ff8b8
            diki.gardener.cloud/extension: diki/5f0c8761-896f-4850-b1b7-b0314214cfbf
            diki.gardener.cloud/versions-sha256: fe44a8cccd89edae70b54c5e58399979bd7d8b12643a8396ad62d089a781b692
            diki.gardener.cloud/operator: PerShoot
        spec:
          secretRefs:
            - name: managedresource-extension-diki-shoot-a69ff8b8
          keepObjects: false
          injectLabels:
            shoot.gardener.cloud/no-cleanup: 'true'
  - call: host create Secret
    args:
      - metadata:
          name: managedresource-extension-diki-seed-99c8bafb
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
            reference.resources.gardener.cloud/secret-3b480212: managedresource-extension-diki-seed-99c8bafb
            diki.gardener.cloud/extension: diki/5f0c8761-896f-4850-b1b7-b0314214cfbf
            diki.gardener.cloud/versions-sha256: fe44a8cccd89edae70b54c5e58399979bd7d8b12643a8396ad62d089a781b692
            diki.gardener.cloud/operator: PerShoot
        spec:
          secretRefs:
            - name: managedresource-extension-diki-seed-99c8bafb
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
          gardener.cloud/timestamp: '2027-01-01T03:48:19.134000000Z'
        creationTimestamp: '2027-01-01T03:48:19Z'
        finalizers:
          - extensions.gardener.cloud/diki
        generation: 1
        name: diki
        namespace: shoot--demo--shop
        resourceVersion: '461'
        uid: 5f0c8761-896f-4850-b1b7-b0314214cfbf
      spec:
        type: diki
      status:
        lastOperation:
          description: Create has started.
          lastUpdateTime: '2027-01-01T03:48:19Z'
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
        creationTimestamp: '2027-01-01T03:48:19Z'
        generation: 1
        name: shoot--demo--shop
        resourceVersion: '454'
        uid: 1ae791a1-f1f6-469b-94f0-5d2dedd32a91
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
          diki.gardener.cloud/extension: diki/5f0c8761-896f-4850-b1b7-b0314214cfbf
          diki.gardener.cloud/operator: PerShoot
          diki.gardener.cloud/versions-sha256: fe44a8cccd89edae70b54c5e58399979bd7d8b12643a8396ad62d089a781b692
          reference.resources.gardener.cloud/secret-4c7b7ec2: managedresource-extension-diki-shoot-a69ff8b8
        creationTimestamp: '2027-01-01T03:48:19Z'
        generation: 1
        labels:
          origin: diki
        name: extension-diki-shoot
        namespace: shoot--demo--shop
        resourceVersion: '465'
        uid: 71f13be2-8b8d-460e-a78a-bb095d93258a
      spec:
        injectLabels:
          shoot.gardener.cloud/no-cleanup: 'true'
        keepObjects: false
        secretRefs:
          - name: managedresource-extension-diki-shoot-a69ff8b8
  - call: host get ManagedResource
    args:
      - name: extension-diki-seed
        namespace: shoot--demo--shop
    result:
      apiVersion: resources.gardener.cloud/v1alpha1
      kind: ManagedResource
      metadata:
        annotations:
          diki.gardener.cloud/extension: diki/5f0c8761-896f-4850-b1b7-b0314214cfbf
          diki.gardener.cloud/operator: PerShoot
          diki.gardener.cloud/versions-sha256: fe44a8cccd89edae70b54c5e58399979bd7d8b12643a8396ad62d089a781b692
          reference.resources.gardener.cloud/secret-3b480212: managedresource-extension-diki-seed-99c8bafb
        creationTimestamp: '2027-01-01T03:48:19Z'
        generation: 1
        labels:
          origin: diki
        name: extension-diki-seed
        namespace: shoot--demo--shop
        resourceVersion: '467'
        uid: ae8ac2a2-ab94-4e44-ae44-16f94e6b2982
      spec:
        class: seed
        keepObjects: false
        secretRefs:
          - name: managedresource-extension-diki-seed-99c8bafb
  - call: host list Secret
    args:
      - namespace: shoot--demo--shop
        labelSelector: diki.gardener.cloud/managed-resource
        metadataOnly: true
    result:
      - kind: PartialObjectMetadata
        apiVersion: meta.k8s.io/v1
        metadata:
          name: managedresource-extension-diki-seed-99c8bafb
          namespace: shoot--demo--shop
          uid: 4d6b8d8d-9c75-413e-a1b7-bf7af35af814
          resourceVersion: '466'
          creationTimestamp: '2027-01-01T03:48:19Z'
          labels:
            diki.gardener.cloud/managed-resource: extension-diki-seed
            resources.gardener.cloud/garbage-collectable-reference: 'true'
      - kind: PartialObjectMetadata
        apiVersion: meta.k8s.io/v1
        metadata:
          name: managedresource-extension-diki-shoot-a69ff8b8
          namespace: shoot--demo--shop
          uid: 013d8774-416f-4f34-9e86-733606798e24
          resourceVersion: '464'
          creationTimestamp: '2027-01-01T03:48:19Z'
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
        uid: 8d856dc2-978d-48b3-a538-743dcdb2844d
        resourceVersion: '462'
        creationTimestamp: '2027-01-01T03:48:19Z'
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
        uid: b409d876-4927-4113-b636-b507cbce9438
        resourceVersion: '463'
        creationTimestamp: '2027-01-01T03:48:19Z'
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
          resourceVersion: '461'
        status:
          lastOperation:
            type: Create
            state: Processing
            progress: 1
            description: The ManagedResource extension-diki-shoot is not applied yet.
            lastUpdateTime: '2027-01-01T03:48:19Z'
      - status
response:
  status: 202
  body: ''
  logged: []
