apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: registries
  annotations:
    diki.gardener.cloud/id: ACME-1
    diki.gardener.cloud/title: Images must come from the company's registries.
    diki.gardener.cloud/severity: high
    diki.gardener.cloud/fix: Mirror the image, and pull it from registry.example.com.
spec:
  paramKind: {apiVersion: v1, kind: ConfigMap}
  matchConstraints:
    resourceRules:
      - {apiGroups: [""], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [pods, replicationcontrollers]}
      - {apiGroups: [apps], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [deployments, daemonsets, statefulsets, replicasets]}
      - {apiGroups: [batch], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [jobs, cronjobs]}
  variables:
    - name: pod
      expression: >-
        object.kind == 'Pod' ? object.spec :
        object.kind == 'CronJob' ? object.spec.jobTemplate.spec.template.spec : object.spec.template.spec
    - name: foreign
      expression: >-
        (variables.pod.containers + variables.pod.?initContainers.orValue([]) + variables.pod.?ephemeralContainers.orValue([]))
          .map(container, container.image)
          .filter(image, !params.data.prefixes.split(' ').exists(prefix, image.startsWith(prefix)))
  validations:
    - expression: size(variables.foreign) == 0
      messageExpression: "'It pulls ' + variables.foreign.join(', ') + '.'"
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: registries
spec:
  policyName: registries
  validationActions: [Deny]
  paramRef: {name: registries, namespace: default, parameterNotFoundAction: Deny}
  matchResources:
    namespaceSelector:
      matchExpressions:
        - {key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, diki-system]}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: registries, namespace: default}
data:
  prefixes: registry.example.com/ registry.k8s.io/
