apiVersion: v2
name: gardener-extension-diki
description: Compliance scans for Gardener's shoots, seeds and garden
type: application
version: 0.3.0
appVersion: 0.3.0
kubeVersion: ">=1.31.0-0"
