name: CI
on:
  pull_request:
  push:
    branches: [main]
    tags: ["v*"]
permissions:
  contents: read
# The runner's image brings conda, Docker, kind and gh.
jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 25
    steps:
      - uses: actions/checkout@11bd71901bbe5b1630ceea73d27597364c9af683 # v4.2.2
      - uses: actions/setup-node@49933ea5288caeca8642d1e84afbd3f7d6820020 # v4.4.0
        with: {node-version: 24, cache: npm}
      - run: .ci/run
  cluster:
    runs-on: ubuntu-24.04
    timeout-minutes: 25
    steps:
      - uses: actions/checkout@11bd71901bbe5b1630ceea73d27597364c9af683 # v4.2.2
        with: {fetch-depth: 0}
      - uses: actions/setup-node@49933ea5288caeca8642d1e84afbd3f7d6820020 # v4.4.0
        with: {node-version: 24, cache: npm}
      - name: Start kind, with this commit's image and that of the release before
        run: |
          docker build --tag diki-functions:current .
          git archive 68348c9f9ad7cef8469619bed2b0296dbf22131a | docker build --tag diki-functions:previous -
          kind create cluster --kubeconfig "$RUNNER_TEMP/kubeconfig" --wait 5m --config - <<<'
          kind: Cluster
          apiVersion: kind.x-k8s.io/v1alpha4
          nodes: [{role: control-plane}, {role: worker}]'
          kind load docker-image diki-functions:current diki-functions:previous
      - run: >-
          npm run test:cluster -- --kubeconfig "$RUNNER_TEMP/kubeconfig"
          --image diki-functions:current --previous-image diki-functions:previous
  publish:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [test, cluster]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
      packages: write
      id-token: write
    env:
      GH_TOKEN: ${{ secrets.GITHUB_TOKEN }}
    steps:
      - uses: actions/checkout@11bd71901bbe5b1630ceea73d27597364c9af683 # v4.2.2
      - uses: actions/setup-node@49933ea5288caeca8642d1e84afbd3f7d6820020 # v4.4.0
        with: {node-version: 24}
      - run: npm run test:release
      - name: Install the tools
        run: |
          npm ci
          conda create --yes --prefix "$RUNNER_TEMP/tools" --override-channels --channel conda-forge cosign kubernetes-helm
          echo "$RUNNER_TEMP/tools/bin" >>"$GITHUB_PATH"
      - name: Publish and sign the image and the charts
        run: |
          version="${GITHUB_REF_NAME#v}"
          test "$version" = "$(jq -r .version package.json)"
          repository="ghcr.io/${GITHUB_REPOSITORY,,}"
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$GH_TOKEN"
          helm registry login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$GH_TOKEN"
          docker buildx create --use
          docker buildx build --platform linux/amd64,linux/arm64 --tag "$repository:$version" --push \
            --metadata-file "$RUNNER_TEMP/image.json" .
          scripts/publish.sh "$repository" "$(jq -r '."containerimage.digest"' "$RUNNER_TEMP/image.json")" "$RUNNER_TEMP/release"
      - name: Create the release
        run: gh release create "$GITHUB_REF_NAME" "$RUNNER_TEMP"/release/* --notes-file CHANGELOG.md
