schema: |
  CREATE TABLE "compliance_reports" (
    id uuid PRIMARY KEY,
    format_version integer NOT NULL,
    scan_name text NOT NULL,
    cluster_id text,
    cluster_name text,
    scanned_at timestamptz NOT NULL,
    rulesets text[] NOT NULL,
    summary jsonb NOT NULL,
    sha256 text NOT NULL,
    report text NOT NULL,
    project text,
    seed text,
    requested_by text,
    bundle text
  );
  CREATE INDEX ON "compliance_reports" (cluster_id, scanned_at);
  CREATE TABLE "compliance_reports_findings" (
    report_id uuid NOT NULL REFERENCES "compliance_reports" ON DELETE CASCADE,
    provider text,
    ruleset text,
    ruleset_version text,
    rule_id text,
    severity text,
    status text,
    message text,
    kind text,
    namespace text,
    name text,
    target jsonb
  );
  CREATE INDEX ON "compliance_reports_findings" (report_id, rule_id, status);
  CREATE INDEX ON "compliance_reports_findings" (namespace, name);
  COMMENT ON TABLE "compliance_reports" IS 'diki-functions format 1';
rows:
  compliance_reports:
    - id: 5f35b8bb-fdb0-4aee-b336-3b5a6c334dbc
      format_version: 1
      scan_name: stored
      cluster_id: 0c162c54-b87e-46d4-995c-a4a65df0e512
      cluster_name: sandbox
      scanned_at: '2026-12-31T23:03:26.639+00:00'
      rulesets: [security-hardened-k8s]
      summary: {failed: 5, passed: 6, errored: 0, skipped: 1, warning: 0, accepted: 3}
      sha256: db5343119af83d2665c37ec18692ed282e754e69b5db1c5be9e470224c8d1d2b
      report: '{"time":"2026-12-31T23:03:26.639Z","dikiVersion":"diki-functions/0.2.0","metadata":{"diki-functions":{"formatVersion":1,"engine":"Builtin","coverage":{"rules":{"managedk8s security-hardened-k8s 2000":{"extent":"whole","options":"d462dde16b36053f"},"managedk8s security-hardened-k8s 2001":{"extent":"whole","options":"d462dde16b36053f"},"managedk8s security-hardened-k8s 2002":{"extent":"whole","options":"d462dde16b36053f"},"managedk8s security-hardened-k8s 2003":{"extent":"whole","options":"d462dde16b36053f"},"managedk8s security-hardened-k8s 2004":{"extent":"whole","options":"d462dde16b36053f"},"managedk8s security-hardened-k8s 2005":{"extent":"none","gaps":["turned-off"],"options":"d462dde16b36053f"},"managedk8s security-hardened-k8s 2006":{"extent":"none","gaps":["turned-off"],"options":"d462dde16b36053f"},"managedk8s security-hardened-k8s 2007":{"extent":"none","gaps":["turned-off"],"options":"d462dde16b36053f"},"managedk8s security-hardened-k8s 2008":{"extent":"whole","options":"d462dde16b36053f"}},"unread":[]},"labels":{"Deployment shop/log-shipper":"app=log-shipper"},"waivers":[{"id":"15391a43d5","provider":"managedk8s","ruleset":"security-hardened-k8s","version":"v0.1.0","ruleID":"2006","field":"skip","justification":"Reviewed by hand.","accepted":{"2006":[{}]}},{"id":"d70464a21a","provider":"managedk8s","ruleset":"security-hardened-k8s","version":"v0.1.0","ruleID":"2007","field":"skip","justification":"Reviewed by hand.","accepted":{"2007":[{}]}},{"id":"0aa05b40cd","byLabel":true,"provider":"managedk8s","ruleset":"security-hardened-k8s","version":"v0.1.0","ruleID":"2001","field":"acceptedPods[0]","justification":"Legacy image.","expires":"2099-01-01","owner":"team-shop","accepted":{"2001":[{"kind":"Deployment","name":"storefront","namespace":"shop","container":"web"}]}},{"id":"95ffb74f8c","byLabel":true,"provider":"managedk8s","ruleset":"security-hardened-k8s","version":"v0.1.0","ruleID":"2001","field":"acceptedPods[1]","justification":"It was removed."}],"options":[{"provider":"managedk8s","id":"security-hardened-k8s","version":"v0.1.0","ruleOptions":[{"ruleID":"2006","skip":{"enabled":true,"justification":"Reviewed by hand.","id":"15391a43d5"}},{"ruleID":"2007","skip":{"enabled":true,"justification":"Reviewed by hand.","id":"d70464a21a"}},{"ruleID":"2001","args":{"acceptedPods":[{"labelSelector":{"matchLabels":{"app":"storefront"}},"namespaceLabelSelector":{},"justification":"Legacy image.","id":"0aa05b40cd"},{"labelSelector":{"matchLabels":{"app":"gone"}},"namespaceLabelSelector":{},"justification":"It was removed.","id":"95ffb74f8c"}]}}],"turnedOff":[{"ruleID":"2005","reason":"No repository is trusted yet. To turn this rule on, list those that you trust in its option allowedImages."}],"acceptsPlatform":true}],"scan":{"name":"stored","uid":"5f35b8bb-fdb0-4aee-b336-3b5a6c334dbc"},"cluster":{"id":"0c162c54-b87e-46d4-995c-a4a65df0e512","name":"sandbox"},"requestedBy":"user","firstSeen":{"since":"2026-12-31","rules":{}}}},"providers":[{"id":"managedk8s","name":"Managed Kubernetes","rulesets":[{"id":"security-hardened-k8s","name":"Security Hardened Kubernetes Cluster","version":"v0.1.0","rules":[{"id":"2000","name":"Each namespace must deny ingress and egress traffic by default.","severity":"High","checks":[{"status":"Passed","message":"A policy denies egress traffic by default.","targets":[{"kind":"NetworkPolicy","name":"default-deny","namespace":"diki-system"}]},{"status":"Passed","message":"A policy denies ingress traffic by default.","targets":[{"kind":"NetworkPolicy","name":"default-deny","namespace":"diki-system"}]},{"status":"Failed","message":"No policy denies egress traffic by default.","targets":[{"namespace":"default"},{"namespace":"kube-node-lease"},{"namespace":"kube-public"},{"namespace":"kube-system"},{"namespace":"shop"}]},{"status":"Failed","message":"No policy denies ingress traffic by default.","targets":[{"namespace":"default"},{"namespace":"kube-node-lease"},{"namespace":"kube-public"},{"namespace":"kube-system"},{"namespace":"shop"}]}]},{"id":"2001","name":"Containers must not be able to gain privileges.","severity":"High","checks":[{"status":"Passed","message":"No container can gain privileges.","targets":[{"kind":"Deployment","name":"diki-operator","namespace":"diki-system"},{"kind":"Job","name":"diki-run-5f35b8bb-fdb0-4aee-b336-3b5a6c334dbc","namespace":"diki-system"},{"kind":"Deployment","name":"checkout","namespace":"shop"}]},{"status":"Accepted","message":"Legacy image.","targets":[{"kind":"Deployment","name":"storefront","namespace":"shop","container":"web"}]},{"status":"Failed","message":"The container is privileged.","targets":[{"kind":"Deployment","name":"log-shipper","namespace":"shop","container":"shipper"}]}]},{"id":"2002","name":"StorageClasses must delete volumes that are released.","severity":"Medium","checks":[{"status":"Passed","message":"There are no StorageClasses."}]},{"id":"2003","name":"Pods must use only safe volume types.","severity":"Medium","checks":[{"status":"Passed","message":"All volumes have a safe type.","targets":[{"kind":"Deployment","name":"diki-operator","namespace":"diki-system"},{"kind":"Job","name":"diki-run-5f35b8bb-fdb0-4aee-b336-3b5a6c334dbc","namespace":"diki-system"},{"kind":"Deployment","name":"checkout","namespace":"shop"},{"kind":"Deployment","name":"storefront","namespace":"shop"}]},{"status":"Failed","message":"The volume has the type hostPath.","targets":[{"kind":"Deployment","name":"log-shipper","namespace":"shop","volume":"logs"}]}]},{"id":"2004","name":"Services must not be of type NodePort.","severity":"Medium","checks":[{"status":"Passed","message":"The Service has another type than NodePort.","targets":[{"kind":"Service","name":"kubernetes","namespace":"default"},{"kind":"Service","name":"diki-operator","namespace":"diki-system"}]},{"status":"Failed","message":"The Service has the type NodePort.","targets":[{"kind":"Service","name":"storefront","namespace":"shop"}]}]},{"id":"2005","name":"Images must come from trusted repositories.","severity":"High","checks":[{"status":"Skipped","message":"No repository is trusted yet. To turn this rule on, list those that you trust in its option allowedImages."}]},{"id":"2006","name":"Roles must not use wildcards in resources.","severity":"Medium","checks":[{"status":"Accepted","message":"Reviewed by hand."}]},{"id":"2007","name":"Roles must not use wildcards in verbs.","severity":"Medium","checks":[{"status":"Accepted","message":"Reviewed by hand."}]},{"id":"2008","name":"Pods must not use directories of the host.","severity":"High","checks":[{"status":"Passed","message":"No volume is a hostPath.","targets":[{"kind":"Deployment","name":"diki-operator","namespace":"diki-system"},{"kind":"Job","name":"diki-run-5f35b8bb-fdb0-4aee-b336-3b5a6c334dbc","namespace":"diki-system"},{"kind":"Deployment","name":"checkout","namespace":"shop"},{"kind":"Deployment","name":"storefront","namespace":"shop"}]},{"status":"Failed","message":"The volume is a hostPath.","targets":[{"kind":"Deployment","name":"log-shipper","namespace":"shop","volume":"logs"}]}]}]}]}]}'
      project: null
      seed: null
      requested_by: user
      bundle: '{"mediaType":"application/vnd.dev.sigstore.bundle.v0.3+json","verificationMaterial":{"publicKey":{"hint":"jDPQDPi19DTtIQxZqvwrY+qguSweW1vQL5kqx6ex+PM="}},"dsseEnvelope":{"payload":"eyJfdHlwZSI6Imh0dHBzOi8vaW4tdG90by5pby9TdGF0ZW1lbnQvdjEiLCJzdWJqZWN0IjpbeyJuYW1lIjoicmVwb3J0IiwiZGlnZXN0Ijp7InNoYTI1NiI6ImRiNTM0MzExOWFmODNkMjY2NWMzN2VjMTg2OTJlZDI4MmU3NTRlNjliNWRiMWM1YmU5ZTQ3MDIyNGM4ZDFkMmIifX1dLCJwcmVkaWNhdGVUeXBlIjoiaHR0cHM6Ly9kaWtpLmdhcmRlbmVyLmNsb3VkL2F0dGVzdGF0aW9ucy9yZXBvcnQvdjEiLCJwcmVkaWNhdGUiOnsic2lnbmVkQnkiOiJleHBvcnRlciIsInNpZ25lciI6ImRpa2ktZnVuY3Rpb25zLzAuMi4wIiwicmVxdWVzdGVkQnkiOiJ1c2VyIiwiY2x1c3RlciI6eyJpZCI6IjBjMTYyYzU0LWI4N2UtNDZkNC05OTVjLWE0YTY1ZGYwZTUxMiIsIm5hbWUiOiJzYW5kYm94In0sInNjYW4iOnsibmFtZSI6InN0b3JlZCIsInVpZCI6IjVmMzViOGJiLWZkYjAtNGFlZS1iMzM2LTNiNWE2YzMzNGRiYyJ9LCJ0aW1lIjoiMjAyNi0xMi0zMVQyMzowMzoyNi42MzlaIiwiZW5naW5lIjoiQnVpbHRpbiIsImVuZ2luZVZlcnNpb24iOiJkaWtpLWZ1bmN0aW9ucy8wLjIuMCIsInJ1bGVzZXRzIjpbeyJwcm92aWRlciI6Im1hbmFnZWRrOHMiLCJpZCI6InNlY3VyaXR5LWhhcmRlbmVkLWs4cyIsInZlcnNpb24iOiJ2MC4xLjAifV0sIm9wdGlvbnNTaGEyNTYiOiIwNGQ5YjYyZDNiZTE2ZTdlY2U3YzAyZWJmMWE0ZTYzMTIzNGY5NWU0NGNmYTJkMTAxYmM0NWFjNWRlYTQ0NTllIiwid2FpdmVyc1NoYTI1NiI6ImM2NDhiZWVjMzI1MTRlNTlkM2U1MDIzMDQ0M2RlMWQ0Mzk5MDAzNzA5MGMyOGY2ZWYxYmRmYjUzMjk3ZTBlNTQifX0=","payloadType":"application/vnd.in-toto+json","signatures":[{"sig":"MEUCIQCPeTmcfckw1UbjAvBS4hRt7QrI1bz+6jzVH6DZ3kLCYQIgLQpDZbBXwWw5BPoWi9Upm6hwTevc36nG9sypKgxZReU="}]}}'
  compliance_reports_findings:
    - report_id: 5f35b8bb-fdb0-4aee-b336-3b5a6c334dbc
      provider: managedk8s
      ruleset: security-hardened-k8s
      ruleset_version: v0.1.0
      rule_id: '2000'
      severity: High
      status: Passed
      message: A policy denies egress traffic by default.
      kind: NetworkPolicy
      namespace: diki-system
      name: default-deny
      target: {kind: NetworkPolicy, name: default-deny, namespace: diki-system}
    - report_id: 5f35b8bb-fdb0-4aee-b336-3b5a6c334dbc
      provider: managedk8s
      ruleset: security-hardened-k8s
      ruleset_version: v0.1.0
      rule_id: '2000'
      severity: High
      status: Passed
      message: A policy denies ingress traffic by default.
      kind: NetworkPolicy
      namespace: diki-system
      name: default-deny
      target: {kind: NetworkPolicy, name: default-deny, namespace: diki-system}
    - report_id: 5f35b8bb-fdb0-4aee-b336-3b5a6c334dbc
      provider: managedk8s
      ruleset: security-hardened-k8s
      ruleset_version: v0.1.0
      rule_id: '2000'
      severity: High
      status: Failed
      message: No policy denies egress traffic by default.
      kind: null
      namespace: default
      name: null
      target: {namespace: default}
    - report_id: 5f35b8bb-fdb0-4aee-b336-3b5a6c334dbc
      provider: managedk8s
      ruleset: security-hardened-k8s
      ruleset_version: v0.1.0
      rule_id: '2000'
      severity: High
      status: Failed
      message: No policy denies egress traffic by default.
      kind: null
      namespace: kube-node-lease
      name: null
      target: {namespace: kube-node-lease}
    - report_id: 5f35b8bb-fdb0-4aee-b336-3b5a6c334dbc
      provider: managedk8s
      ruleset: security-hardened-k8s
      ruleset_version: v0.1.0
      rule_id: '2000'
      severity: High
      status: Failed
      message: No policy denies egress traffic by default.
      kind: null
      namespace: kube-public
      name: null
      target: {namespace: kube-public}
    - report_id: 5f35b8bb-fdb0-4aee-b336-3b5a6c334dbc
      provider: managedk8s
      ruleset: security-hardened-k8s
      ruleset_version: v0.1.0
      rule_id: '2000'
      severity: High
      status: Failed
      message: No policy denies egress traffic by default.
      kind: null
      namespace: kube-system
      name: null
      target: {namespace: kube-system}
    - report_id: 5f35b8bb-fdb0-4aee-b336-3b5a6c334dbc
      provider: managedk8s
      ruleset: security-hardened-k8s
      ruleset_version: v0.1.0
      rule_id: '2000'
      severity: High
      status: Failed
      message: No policy denies egress traffic by default.
      kind: null
      namespace: shop
      name: null
      target: {namespace: shop}
    - report_id: 5f35b8bb-fdb0-4aee-b336-3b5a6c334dbc
      provider: managedk8s
      ruleset: security-hardened-k8s
      ruleset_version: v0.1.0
      rule_id: '2000'
      severity: High
      status: Failed
      message: No policy denies ingress traffic by default.
      kind: null
      namespace: default
      name: null
      target: {namespace: default}
    - report_id: 5f35b8bb-fdb0-4aee-b336-3b5a6c334dbc
      provider: managedk8s
      ruleset: security-hardened-k8s
      ruleset_version: v0.1.0
      rule_id: '2000'
      severity: High
      status: Failed
      message: No policy denies ingress traffic by default.
      kind: null
      namespace: kube-node-lease
      name: null
      target: {namespace: kube-node-lease}
    - report_id: 5f35b8bb-fdb0-4aee-b336-3b5a6c334dbc
      provider: managedk8s
      ruleset: security-hardened-k8s
      ruleset_version: v0.1.0
      rule_id: '2000'
      severity: High
      status: Failed
      message: No policy denies ingress traffic by default.
      kind: null
      namespace: kube-public
      name: null
      target: {namespace: kube-public}
    - report_id: 5f35b8bb-fdb0-4aee-b336-3b5a6c334dbc
      provider: managedk8s
      ruleset: security-hardened-k8s
      ruleset_version: v0.1.0
      rule_id: '2000'
      severity: High
      status: Failed
      message: No policy denies ingress traffic by default.
      kind: null
      namespace: kube-system
      name: null
      target: {namespace: kube-system}
    - report_id: 5f35b8bb-fdb0-4aee-b336-3b5a6c334dbc
      provider: managedk8s
      ruleset: security-hardened-k8s
      ruleset_version: v0.1.0
      rule_id: '2000'
      severity: High
      status: Failed
      message: No policy denies ingress traffic by default.
      kind: null
      namespace: shop
      name: null
      target: {namespace: shop}
    - report_id: 5f35b8bb-fdb0-4aee-b336-3b5a6c334dbc
      provider: managedk8s
      ruleset: security-hardened-k8s
      ruleset_version: v0.1.0
      rule_id: '2001'
      severity: High
      status: Passed
      message: No container can gain privileges.
      kind: Deployment
      namespace: diki-system
      name: diki-operator
      target: {kind: Deployment, name: diki-operator, namespace: diki-system}
    - report_id: 5f35b8bb-fdb0-4aee-b336-3b5a6c334dbc
      provider: managedk8s
      ruleset: security-hardened-k8s
      ruleset_version: v0.1.0
      rule_id: '2001'
      severity: High
      status: Passed
      message: No container can gain privileges.
      kind: Job
      namespace: diki-system
      name: diki-run-5f35b8bb-fdb0-4aee-b336-3b5a6c334dbc
      target: {kind: Job, name: diki-run-5f35b8bb-fdb0-4aee-b336-3b5a6c334dbc, namespace: diki-system}
    - report_id: 5f35b8bb-fdb0-4aee-b336-3b5a6c334dbc
      provider: managedk8s
      ruleset: security-hardened-k8s
      ruleset_version: v0.1.0
      rule_id: '2001'
      severity: High
      status: Passed
      message: No container can gain privileges.
      kind: Deployment
      namespace: shop
      name: checkout
      target: {kind: Deployment, name: checkout, namespace: shop}
    - report_id: 5f35b8bb-fdb0-4aee-b336-3b5a6c334dbc
      provider: managedk8s
      ruleset: security-hardened-k8s
      ruleset_version: v0.1.0
      rule_id: '2001'
      severity: High
      status: Accepted
      message: Legacy image.
      kind: Deployment
      namespace: shop
      name: storefront
      target: {kind: Deployment, name: storefront, container: web, namespace: shop}
    - report_id: 5f35b8bb-fdb0-4aee-b336-3b5a6c334dbc
      provider: managedk8s
      ruleset: security-hardened-k8s
      ruleset_version: v0.1.0
      rule_id: '2001'
      severity: High
      status: Failed
      message: The container is privileged.
      kind: Deployment
      namespace: shop
      name: log-shipper
      target: {kind: Deployment, name: log-shipper, container: shipper, namespace: shop}
    - report_id: 5f35b8bb-fdb0-4aee-b336-3b5a6c334dbc
      provider: managedk8s
      ruleset: security-hardened-k8s
      ruleset_version: v0.1.0
      rule_id: '2002'
      severity: Medium
      status: Passed
      message: There are no StorageClasses.
      kind: null
      namespace: null
      name: null
      target: {}
    - report_id: 5f35b8bb-fdb0-4aee-b336-3b5a6c334dbc
      provider: managedk8s
      ruleset: security-hardened-k8s
      ruleset_version: v0.1.0
      rule_id: '2003'
      severity: Medium
      status: Passed
      message: All volumes have a safe type.
      kind: Deployment
      namespace: diki-system
      name: diki-operator
      target: {kind: Deployment, name: diki-operator, namespace: diki-system}
    - report_id: 5f35b8bb-fdb0-4aee-b336-3b5a6c334dbc
      provider: managedk8s
      ruleset: security-hardened-k8s
      ruleset_version: v0.1.0
      rule_id: '2003'
      severity: Medium
      status: Passed
      message: All volumes have a safe type.
      kind: Job
      namespace: diki-system
      name: diki-run-5f35b8bb-fdb0-4aee-b336-3b5a6c334dbc
      target: {kind: Job, name: diki-run-5f35b8bb-fdb0-4aee-b336-3b5a6c334dbc, namespace: diki-system}
    - report_id: 5f35b8bb-fdb0-4aee-b336-3b5a6c334dbc
      provider: managedk8s
      ruleset: security-hardened-k8s
      ruleset_version: v0.1.0
      rule_id: '2003'
      severity: Medium
      status: Passed
      message: All volumes have a safe type.
      kind: Deployment
      namespace: shop
      name: checkout
      target: {kind: Deployment, name: checkout, namespace: shop}
    - report_id: 5f35b8bb-fdb0-4aee-b336-3b5a6c334dbc
      provider: managedk8s
      ruleset: security-hardened-k8s
      ruleset_version: v0.1.0
      rule_id: '2003'
      severity: Medium
      status: Passed
      message: All volumes have a safe type.
      kind: Deployment
      namespace: shop
      name: storefront
      target: {kind: Deployment, name: storefront, namespace: shop}
    - report_id: 5f35b8bb-fdb0-4aee-b336-3b5a6c334dbc
      provider: managedk8s
      ruleset: security-hardened-k8s
      ruleset_version: v0.1.0
      rule_id: '2003'
      severity: Medium
      status: Failed
      message: The volume has the type hostPath.
      kind: Deployment
      namespace: shop
      name: log-shipper
      target: {kind: Deployment, name: log-shipper, volume: logs, namespace: shop}
    - report_id: 5f35b8bb-fdb0-4aee-b336-3b5a6c334dbc
      provider: managedk8s
      ruleset: security-hardened-k8s
      ruleset_version: v0.1.0
      rule_id: '2004'
      severity: Medium
      status: Passed
      message: The Service has another type than NodePort.
      kind: Service
      namespace: default
      name: kubernetes
      target: {kind: Service, name: kubernetes, namespace: default}
    - report_id: 5f35b8bb-fdb0-4aee-b336-3b5a6c334dbc
      provider: managedk8s
      ruleset: security-hardened-k8s
      ruleset_version: v0.1.0
      rule_id: '2004'
      severity: Medium
      status: Passed
      message: The Service has another type than NodePort.
      kind: Service
      namespace: diki-system
      name: diki-operator
      target: {kind: Service, name: diki-operator, namespace: diki-system}
    - report_id: 5f35b8bb-fdb0-4aee-b336-3b5a6c334dbc
      provider: managedk8s
      ruleset: security-hardened-k8s
      ruleset_version: v0.1.0
      rule_id: '2004'
      severity: Medium
      status: Failed
      message: The Service has the type NodePort.
      kind: Service
      namespace: shop
      name: storefront
      target: {kind: Service, name: storefront, namespace: shop}
    - report_id: 5f35b8bb-fdb0-4aee-b336-3b5a6c334dbc
      provider: managedk8s
      ruleset: security-hardened-k8s
      ruleset_version: v0.1.0
      rule_id: '2005'
      severity: High
      status: Skipped
      message: No repository is trusted yet. To turn this rule on, list those that you trust in its option allowedImages.
      kind: null
      namespace: null
      name: null
      target: {}
    - report_id: 5f35b8bb-fdb0-4aee-b336-3b5a6c334dbc
      provider: managedk8s
      ruleset: security-hardened-k8s
      ruleset_version: v0.1.0
      rule_id: '2006'
      severity: Medium
      status: Accepted
      message: Reviewed by hand.
      kind: null
      namespace: null
      name: null
      target: {}
    - report_id: 5f35b8bb-fdb0-4aee-b336-3b5a6c334dbc
      provider: managedk8s
      ruleset: security-hardened-k8s
      ruleset_version: v0.1.0
      rule_id: '2007'
      severity: Medium
      status: Accepted
      message: Reviewed by hand.
      kind: null
      namespace: null
      name: null
      target: {}
    - report_id: 5f35b8bb-fdb0-4aee-b336-3b5a6c334dbc
      provider: managedk8s
      ruleset: security-hardened-k8s
      ruleset_version: v0.1.0
      rule_id: '2008'
      severity: High
      status: Passed
      message: No volume is a hostPath.
      kind: Deployment
      namespace: diki-system
      name: diki-operator
      target: {kind: Deployment, name: diki-operator, namespace: diki-system}
    - report_id: 5f35b8bb-fdb0-4aee-b336-3b5a6c334dbc
      provider: managedk8s
      ruleset: security-hardened-k8s
      ruleset_version: v0.1.0
      rule_id: '2008'
      severity: High
      status: Passed
      message: No volume is a hostPath.
      kind: Job
      namespace: diki-system
      name: diki-run-5f35b8bb-fdb0-4aee-b336-3b5a6c334dbc
      target: {kind: Job, name: diki-run-5f35b8bb-fdb0-4aee-b336-3b5a6c334dbc, namespace: diki-system}
    - report_id: 5f35b8bb-fdb0-4aee-b336-3b5a6c334dbc
      provider: managedk8s
      ruleset: security-hardened-k8s
      ruleset_version: v0.1.0
      rule_id: '2008'
      severity: High
      status: Passed
      message: No volume is a hostPath.
      kind: Deployment
      namespace: shop
      name: checkout
      target: {kind: Deployment, name: checkout, namespace: shop}
    - report_id: 5f35b8bb-fdb0-4aee-b336-3b5a6c334dbc
      provider: managedk8s
      ruleset: security-hardened-k8s
      ruleset_version: v0.1.0
      rule_id: '2008'
      severity: High
      status: Passed
      message: No volume is a hostPath.
      kind: Deployment
      namespace: shop
      name: storefront
      target: {kind: Deployment, name: storefront, namespace: shop}
    - report_id: 5f35b8bb-fdb0-4aee-b336-3b5a6c334dbc
      provider: managedk8s
      ruleset: security-hardened-k8s
      ruleset_version: v0.1.0
      rule_id: '2008'
      severity: High
      status: Failed
      message: The volume is a hostPath.
      kind: Deployment
      namespace: shop
      name: log-shipper
      target: {kind: Deployment, name: log-shipper, volume: logs, namespace: shop}
