# .github/workflows/compliance.yaml
name: Compliance
on:
  pull_request:
  # Code scanning compares a pull request's alerts with those of the default branch.
  push:
    branches: [main]
permissions:
  actions: read
  contents: read
  security-events: write
jobs:
  scan:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - id: scan
        uses: OWNER/diki-functions@v0.3.0
        with:
          fail-on: medium
          # A push is compared with itself, so it uploads every finding and fails on none.
          base: ${{ github.event.pull_request.base.sha || github.sha }}
      - if: always() && steps.scan.outputs.sarif
        uses: github/codeql-action/upload-sarif@v4
        with:
          sarif_file: ${{ steps.scan.outputs.sarif }}
