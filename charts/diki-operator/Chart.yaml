apiVersion: v2
name: diki-operator
description: Compliance scans for Kubernetes, as custom resources
type: application
version: 0.3.0
appVersion: 0.3.0
kubeVersion: ">=1.31.0-0"
