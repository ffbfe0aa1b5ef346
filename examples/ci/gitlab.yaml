# A job for .gitlab-ci.yml. The variable DIKI_FUNCTIONS is the URL of a release's tarball, or a git URL.
compliance:
  image: node:24-alpine
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  variables:
    GIT_DEPTH: "0"
  before_script:
    - apk add --no-cache git helm kubectl
    - npm install --global "$DIKI_FUNCTIONS"
  # The waivers are the base branch's, so that a change cannot excuse itself.
  script:
    - work=$(mktemp -d) baseline=
    - git worktree add --detach "$work/base" "$CI_MERGE_REQUEST_DIFF_BASE_SHA"
    - mkdir -p "$work/base/waivers"
    # A base without manifests gives no baseline, and then every finding counts.
    - if (cd "$work/base" && diki-functions scan --from . --waivers waivers --output ../baseline.json >/dev/null); then baseline="--baseline=$work/baseline.json"; fi
    - diki-functions scan --from . --waivers "$work/base/waivers" $baseline --fail-on medium --format markdown >compliance.md
  artifacts:
    when: always
    expose_as: Compliance
    paths: [compliance.md]
