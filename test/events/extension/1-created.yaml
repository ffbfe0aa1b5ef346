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
time: '2027-01-01T01:55:50.261Z'
request:
  headers:
    content-type: application/json
    ce-id: a789a757-6349-4b20-9cc6-f8d93652f322
    ce-time: '2027-01-01T01:55:50.261Z'
    ce-type: cloud.gardener.diki.extension.changed
    ce-source: /recording
    ce-specversion: '1.0'
    ce-subject: diki
    ce-dikicluster: shoot--demo--shop/diki
  body:
    $json:
      name: diki
      namespace: shoot--demo--shop
      uid: b07bbd5b-3bf2-43c8-bd44-6999a1b47fb2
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
          gardener.cloud/timestamp: '2027-01-01T01:55:50.252000000Z'
        creationTimestamp: '2027-01-01T01:55:50Z'
        generation: 1
        name: diki
        namespace: shoot--demo--shop
        resourceVersion: '457'
        uid: b07bbd5b-3bf2-43c8-bd44-6999a1b47fb2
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
        creationTimestamp: '2027-01-01T01:55:50Z'
        generation: 1
        name: shoot--demo--shop
        resourceVersion: '454'
        uid: 5dea8414-9c30-4d7d-8cd8-3e8dbe9dff23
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
          resourceVersion: '457'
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
          gardener.cloud/timestamp: '2027-01-01T01:55:50.252000000Z'
        creationTimestamp: '2027-01-01T01:55:50Z'
        finalizers:
          - extensions.gardener.cloud/diki
        generation: 1
        name: diki
        namespace: shoot--demo--shop
        resourceVersion: '458'
        uid: b07bbd5b-3bf2-43c8-bd44-6999a1b47fb2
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
        creationTimestamp: '2027-01-01T01:55:50Z'
        generation: 1
        name: shoot--demo--shop
        resourceVersion: '454'
        uid: 5dea8414-9c30-4d7d-8cd8-3e8dbe9dff23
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
          resourceVersion: '458'
        status:
          lastOperation:
            type: Create
            state: Processing
            progress: 1
            description: Create has started.
            lastUpdateTime: '2027-01-01T01:55:50Z'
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
          gardener.cloud/timestamp: '2027-01-01T01:55:50.252000000Z'
        creationTimestamp: '2027-01-01T01:55:50Z'
        finalizers:
          - extensions.gardener.cloud/diki
        generation: 1
        name: diki
        namespace: shoot--demo--shop
        resourceVersion: '459'
        uid: b07bbd5b-3bf2-43c8-bd44-6999a1b47fb2
      spec:
        type: diki
      status:
        lastOperation:
          description: Create has started.
          lastUpdateTime: '2027-01-01T01:55:50Z'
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
        creationTimestamp: '2027-01-01T01:55:50Z'
        generation: 1
        name: shoot--demo--shop
        resourceVersion: '454'
        uid: 5dea8414-9c30-4d7d-8cd8-3e8dbe9dff23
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
          resourceVersion: '459'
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
          gardener.cloud/timestamp: '2027-01-01T01:55:50.252000000Z'
        creationTimestamp: '2027-01-01T01:55:50Z'
        finalizers:
          - extensions.gardener.cloud/diki
        generation: 1
        name: diki
        namespace: shoot--demo--shop
        resourceVersion: '460'
        uid: b07bbd5b-3bf2-43c8-bd44-6999a1b47fb2
      spec:
        type: diki
      status:
        lastOperation:
          description: Create has started.
          lastUpdateTime: '2027-01-01T01:55:50Z'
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
        creationTimestamp: '2027-01-01T01:55:50Z'
        generation: 1
        name: shoot--demo--shop
        resourceVersion: '454'
        uid: 5dea8414-9c30-4d7d-8cd8-3e8dbe9dff23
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
          name: managedresource-extension-diki-shoot-8c0a9a8d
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
            reference.resources.gardener.cloud/secret-df2831e0: managedresource-extension-diki-shoot-8c0a9a8d
            diki.gardener.cloud/extension: diki/b07bbd5b-3bf2-43c8-bd44-6999a1b47fb2
            diki.gardener.cloud/versions-sha256: fe44a8cccd89edae70b54c5e58399979bd7d8b12643a8396ad62d089a781b692
            diki.gardener.cloud/operator: PerShoot
        spec:
          secretRefs:
            - name: managedresource-extension-diki-shoot-8c0a9a8d
          keepObjects: false
          injectLabels:
            shoot.gardener.cloud/no-cleanup: 'true'
  - call: host create Secret
    args:
      - metadata:
          name: managedresource-extension-diki-seed-67132468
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
            reference.resources.gardener.cloud/secret-998acedf: managedresource-extension-diki-seed-67132468
            diki.gardener.cloud/extension: diki/b07bbd5b-3bf2-43c8-bd44-6999a1b47fb2
            diki.gardener.cloud/versions-sha256: fe44a8cccd89edae70b54c5e58399979bd7d8b12643a8396ad62d089a781b692
            diki.gardener.cloud/operator: PerShoot
        spec:
          secretRefs:
            - name: managedresource-extension-diki-seed-67132468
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
          gardener.cloud/timestamp: '2027-01-01T01:55:50.252000000Z'
        creationTimestamp: '2027-01-01T01:55:50Z'
        finalizers:
          - extensions.gardener.cloud/diki
        generation: 1
        name: diki
        namespace: shoot--demo--shop
        resourceVersion: '460'
        uid: b07bbd5b-3bf2-43c8-bd44-6999a1b47fb2
      spec:
        type: diki
      status:
        lastOperation:
          description: Create has started.
          lastUpdateTime: '2027-01-01T01:55:50Z'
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
        creationTimestamp: '2027-01-01T01:55:50Z'
        generation: 1
        name: shoot--demo--shop
        resourceVersion: '454'
        uid: 5dea8414-9c30-4d7d-8cd8-3e8dbe9dff23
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
          diki.gardener.cloud/extension: diki/b07bbd5b-3bf2-43c8-bd44-6999a1b47fb2
          diki.gardener.cloud/operator: PerShoot
          diki.gardener.cloud/versions-sha256: fe44a8cccd89edae70b54c5e58399979bd7d8b12643a8396ad62d089a781b692
          reference.resources.gardener.cloud/secret-df2831e0: managedresource-extension-diki-shoot-8c0a9a8d
        creationTimestamp: '2027-01-01T01:55:50Z'
        generation: 1
        labels:
          origin: diki
        name: extension-diki-shoot
        namespace: shoot--demo--shop
        resourceVersion: '465'
        uid: b6b36494-6a00-4532-b419-804b025a784e
      spec:
        injectLabels:
          shoot.gardener.cloud/no-cleanup: 'true'
        keepObjects: false
        secretRefs:
          - name: managedresource-extension-diki-shoot-8c0a9a8d
  - call: host get ManagedResource
    args:
      - name: extension-diki-seed
        namespace: shoot--demo--shop
    result:
      apiVersion: resources.gardener.cloud/v1alpha1
      kind: ManagedResource
      metadata:
        annotations:
          diki.gardener.cloud/extension: diki/b07bbd5b-3bf2-43c8-bd44-6999a1b47fb2
          diki.gardener.cloud/operator: PerShoot
          diki.gardener.cloud/versions-sha256: fe44a8cccd89edae70b54c5e58399979bd7d8b12643a8396ad62d089a781b692
          reference.resources.gardener.cloud/secret-998acedf: managedresource-extension-diki-seed-67132468
        creationTimestamp: '2027-01-01T01:55:50Z'
        generation: 1
        labels:
          origin: diki
        name: extension-diki-seed
        namespace: shoot--demo--shop
        resourceVersion: '467'
        uid: 701299fa-4601-4627-9dfb-026d5e0ee077
      spec:
        class: seed
        keepObjects: false
        secretRefs:
          - name: managedresource-extension-diki-seed-67132468
  - call: host list Secret
    args:
      - namespace: shoot--demo--shop
        labelSelector: diki.gardener.cloud/managed-resource
        metadataOnly: true
    result:
      - kind: PartialObjectMetadata
        apiVersion: meta.k8s.io/v1
        metadata:
          name: managedresource-extension-diki-seed-67132468
          namespace: shoot--demo--shop
          uid: 29bde980-79d8-4518-890a-f5c805641bda
          resourceVersion: '466'
          creationTimestamp: '2027-01-01T01:55:50Z'
          labels:
            diki.gardener.cloud/managed-resource: extension-diki-seed
            resources.gardener.cloud/garbage-collectable-reference: 'true'
      - kind: PartialObjectMetadata
        apiVersion: meta.k8s.io/v1
        metadata:
          name: managedresource-extension-diki-shoot-8c0a9a8d
          namespace: shoot--demo--shop
          uid: 071849fe-5b24-45b0-b061-919b4ab4007b
          resourceVersion: '464'
          creationTimestamp: '2027-01-01T01:55:50Z'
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
        uid: aede3316-0021-4db7-800b-6282a0dc46c9
        resourceVersion: '462'
        creationTimestamp: '2027-01-01T01:55:50Z'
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
        uid: a34623d7-261a-4d4e-84cf-13b49d83da88
        resourceVersion: '463'
        creationTimestamp: '2027-01-01T01:55:50Z'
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
          resourceVersion: '460'
        status:
          lastOperation:
            type: Create
            state: Processing
            progress: 1
            description: The ManagedResource extension-diki-shoot is not applied yet.
            lastUpdateTime: '2027-01-01T01:55:50Z'
      - status
response:
  status: 202
  body: ''
  logged: []
