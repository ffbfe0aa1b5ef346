# It does not render, on purpose: the patch fits no object.
patches:
  - patch: |
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: absent}
