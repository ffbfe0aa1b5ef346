# This policy looks at other objects, so it works in scans and not at admission.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: disruption-budget
  annotations:
    diki.gardener.cloud/id: ACME-3
    diki.gardener.cloud/title: Every Deployment must have a PodDisruptionBudget.
    diki.gardener.cloud/severity: low
    diki.gardener.cloud/fix: Add a PodDisruptionBudget whose selector matches the Deployment's pods.
    diki.gardener.cloud/related: poddisruptionbudgets.policy
spec:
  matchConstraints:
    resourceRules:
      - {apiGroups: [apps], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [deployments]}
  variables:
    - name: labels
      expression: object.spec.template.?metadata.labels.orValue({})
  validations:
    - expression: >-
        related.poddisruptionbudgets.exists(budget, has(budget.spec.selector) &&
          budget.spec.selector.?matchLabels.orValue({}).all(key,
            key in variables.labels && variables.labels[key] == budget.spec.selector.matchLabels[key]) &&
          budget.spec.selector.?matchExpressions.orValue([]).all(term,
            (term.key in variables.labels && (!has(term.values) || variables.labels[term.key] in term.values)) ==
            (term.operator in ['In', 'Exists'])))
      message: No PodDisruptionBudget selects its pods.
