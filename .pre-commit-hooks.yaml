- id: diki-functions
  name: No new compliance findings
  description: Scans the repository's Kubernetes manifests, charts and kustomizations
  language: node
  entry: diki-functions scan --from .
  args: [--fail-on, medium]
  pass_filenames: false
  # A render can read a file of any type, and a deleted file changes it too.
  always_run: true
