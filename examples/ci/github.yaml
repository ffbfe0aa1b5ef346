# .github/workflows/compliance.yaml
name: Compliance
on: pull_request
permissions:
  contents: read
  security-events: write
jobs:
  scan:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - id: scan
        uses: OWNER/diki-functions@v0.2.0
        with: {fail-on: medium}
      - if: always() && steps.scan.outputs.sarif
        uses: github/codeql-action/upload-sarif@v3
        with:
          sarif_file: ${{ steps.scan.outputs.sarif }}
