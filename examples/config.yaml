# For `diki-functions scan --config`. Diki reads the same format.
providers:
  - id: managedk8s
    name: Shop
    rulesets:
      - id: security-hardened-k8s
        version: v0.1.0
        ruleOptions:
          - ruleID: "2001"
            args:
              acceptedPods:
                - labelSelector:
                    matchLabels:
                      app: log-shipper
                  namespaceLabelSelector:
                    matchLabels:
                      kubernetes.io/metadata.name: shop
                  justification: It reads the logs of the node.
          - ruleID: "2005"
            args:
              allowedImages:
                - prefix: registry.example.com/
      - id: pod-security-standards
        version: v0.1.0
        args:
          profile: baseline
