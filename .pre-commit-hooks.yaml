- id: diki-functions
  name: No new compliance findings
  description: Scans the repository's Kubernetes manifests, charts and kustomizations
  language: node
  entry: diki-functions scan --from .
  args: [--fail-on, medium]
  pass_filenames: false
  types_or: [yaml, json]
