#!/usr/bin/env bash
# Signs an image that is already pushed, publishes and signs the charts, and leaves a release's files in a folder.
# Usage: scripts/publish.sh REPOSITORY IMAGE_DIGEST FOLDER
# COSIGN_FLAGS and HELM_FLAGS are for a key of your own, or a registry without TLS.
set -euo pipefail
repository=$1 image_digest=$2
mkdir -p "$3"
out=$(realpath "$3")
cd "$(dirname "$0")/.."
read -ra cosign_flags <<<"--yes ${COSIGN_FLAGS:-}"
read -ra helm_flags <<<"${HELM_FLAGS:-}"
version=$(node -p 'require("./package.json").version')

# Packing builds the command, and with it the SBOM.
npm pack --silent --pack-destination "$out"
cp dist/diki-functions.cdx.json "$out"
cosign sign "${cosign_flags[@]}" "$repository@$image_digest"
cosign attest "${cosign_flags[@]}" --type cyclonedx --predicate "$out/diki-functions.cdx.json" "$repository@$image_digest"

charts=$(mktemp -d)
trap 'rm -r "$charts"' EXIT
cp -r charts/. "$charts"
for chart in "$charts"/*/; do
  name=$(basename "$chart")
  sed -i "s|repository: diki-functions$|repository: $repository|" "$chart/values.yaml"
  helm package "$chart" --destination "$out"
  digest=$(helm push "${helm_flags[@]}" "$out/$name-$version.tgz" "oci://$repository/charts" 2>&1 | tee /dev/stderr | sed -n 's/^Digest: //p')
  cosign sign "${cosign_flags[@]}" "$repository/charts/$name@$digest"
done

for name in extension controller-registration; do
  sed "s|registry.example.com/diki-functions|$repository|" "examples/gardener/$name.yaml" >"$out/gardener-$name.yaml"
done
