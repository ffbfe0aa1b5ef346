name: diki-functions
description: Fail a pull request that adds a compliance finding to its Kubernetes manifests, charts or kustomizations
inputs:
  path:
    description: The folder to scan
    default: .
  waivers:
    description: The folder with ComplianceWaivers. Those of the base count, so that a change cannot excuse itself.
    default: waivers
  policies:
    description: The folder with your own ValidatingAdmissionPolicies. Those of the base count.
    default: ""
  fail-on:
    description: The lowest severity that fails the step, which is low, medium or high
    default: medium
  base:
    description: The commit to compare with. For a pull request it is the one that the change was merged into. Without one, every finding counts.
    default: ${{ github.event.pull_request.base.sha }}
  args:
    description: More arguments for both scans, separated by spaces, such as --allow-remote
    default: ""
outputs:
  sarif:
    description: The SARIF file, for GitHub's code scanning
    value: ${{ steps.scan.outputs.sarif }}
  report:
    description: The JSON report
    value: ${{ steps.scan.outputs.report }}
runs:
  using: composite
  steps:
    - name: Build diki-functions with the runner's Node.js
      shell: bash
      run: node "$GITHUB_ACTION_PATH/scripts/setup.mjs"
    - id: scan
      name: Fail on what is new
      shell: bash
      env:
        FOLDER: ${{ inputs.path }}
        WAIVERS: ${{ inputs.waivers }}
        POLICIES: ${{ inputs.policies }}
        FAIL_ON: ${{ inputs.fail-on }}
        BASE: ${{ inputs.base }}
        PULL_BASE: ${{ github.event.pull_request.base.sha }}
        ARGS: ${{ inputs.args }}
      run: |
        diki() { node "$GITHUB_ACTION_PATH/dist/cli.js" "$@"; }
        work=$(mktemp -d -p "$RUNNER_TEMP")
        trusted=$PWD
        baseline=()
        # The event's base can lag behind the commit that GitHub merged the change into.
        # `git cat-file` shows the parents in a shallow clone too.
        if [ "$GITHUB_EVENT_NAME" = pull_request ] && [ "$BASE" = "$PULL_BASE" ] && [ "$(git rev-parse HEAD)" = "$GITHUB_SHA" ]; then
          read -ra parents <<<"$(git cat-file commit HEAD | sed -n '/^$/q; s/^parent //p' | xargs)"
          [ "${#parents[@]}" != 2 ] || BASE=${parents[0]}
        fi
        if [ -n "$BASE" ]; then
          git cat-file -e "$BASE^{commit}" 2>/dev/null || git fetch --quiet --depth=1 origin "$BASE"
          trusted=$work/base
          git worktree add --quiet --detach "$trusted" "$BASE"
        fi
        read -ra flags <<<"$ARGS"
        flags+=(--from "$FOLDER")
        [ ! -e "$trusted/$WAIVERS" ] || flags+=(--waivers "$trusted/$WAIVERS")
        [ -z "$POLICIES" ] || flags+=(--policies "$trusted/$POLICIES")
        if [ -n "$BASE" ] && [ -e "$trusted/$FOLDER" ]; then
          if (cd "$trusted" && diki scan "${flags[@]}" --output "$work/baseline.json" >/dev/null); then
            baseline=(--baseline "$work/baseline.json")
          else
            echo "::notice::The base gives no baseline, as when it has no manifests yet, so every finding counts."
          fi
        fi
        status=0
        diki scan "${flags[@]}" "${baseline[@]}" --fail-on "$FAIL_ON" --output "$work/report.json" \
          --format markdown >>"$GITHUB_STEP_SUMMARY" || status=$?
        [ -e "$work/report.json" ] || exit 1
        diki report generate "$work/report.json" "${baseline[@]}" --format sarif-github --output "$work/results.sarif"
        printf 'sarif=%s\nreport=%s\n' "$work/results.sarif" "$work/report.json" >>"$GITHUB_OUTPUT"
        exit "$status"
