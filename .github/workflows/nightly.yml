name: Nightly
on:
  schedule:
    - cron: "17 20 * * 1-6"
    - cron: "17 20 * * 0" # with the sweep of every release
  workflow_dispatch:
    inputs:
      sweep:
        description: Run every release
        type: boolean
permissions:
  contents: read
concurrency: nightly
env:
  SWEEP: ${{ inputs.sweep || github.event.schedule == '17 20 * * 0' }}
  PADDLE_REPROS_CACHE_GB: 8

jobs:
  plan:
    runs-on: ubuntu-latest
    outputs:
      groups: ${{ steps.plan.outputs.groups }}
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: ./.github/actions/harness
      - id: plan
        shell: bash
        run: |
          groups=$(paddle-repros envs groups | jq -c --argjson sweep "$SWEEP" \
            '["--env dev"] + if $sweep then . else ["--env " + (last | split(" ") | last)] end')
          echo "groups=$groups" >>"$GITHUB_OUTPUT"

  cpu:
    needs: plan
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        envs: ${{ fromJSON(needs.plan.outputs.groups) }}
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: ./.github/actions/harness
      - env:
          ENVS: ${{ matrix.envs }}
        run: |
          read -ra envs <<<"$ENVS"
          paddle-repros run "${envs[@]}" --json results.json
      - if: always()
        uses: actions/upload-artifact@v6
        with:
          name: results-${{ strategy.job-index }}
          path: results.json

  probes:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: ./.github/actions/harness
      - run: |
          newest=$(paddle-repros envs groups | jq -r 'last | split(" ") | last')
          paddle-repros compare --candidate dev --baseline "$newest" --waivers waivers.toml \
            --json results.json
      - if: always()
        uses: actions/upload-artifact@v6
        with:
          name: results-probes
          path: results.json

  v100:
    # A job for a runner that does not exist would wait for a day.
    if: vars.V100_RUNNER == 'true'
    runs-on: [self-hosted, v100]
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: ./.github/actions/harness
      - run: paddle-repros run -j1 --env 1.5.1-v100 --env 1.6.3-v100 --env dev-v100 --json results.json
      - if: always()
        uses: actions/upload-artifact@v6
        with:
          name: results-v100
          path: results.json

  merge:
    needs: [cpu, probes, v100]
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    permissions:
      contents: write # the `history` branch
    outputs:
      site: ${{ steps.site.outcome }}
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/harness
      - uses: actions/download-artifact@v7
        with:
          pattern: results-*
          path: build/results
      - name: Check out the history
        id: history
        run: |
          existing=$(git ls-remote origin refs/heads/history)
          if [ -n "$existing" ]; then
            git fetch --depth 1 origin history
            git worktree add -B history build/history FETCH_HEAD
          else
            git worktree add --orphan -b history build/history
          fi
      - name: Add the night
        env:
          GPU: ${{ vars.V100_RUNNER == 'true' && '--env' || '--optional' }}
        run: |
          newest=$(paddle-repros envs groups | jq -r 'last | split(" ") | last')
          args=(--env dev --env "$newest" "$GPU" 1.5.1-v100 "$GPU" 1.6.3-v100 "$GPU" dev-v100)
          if [ "$SWEEP" = true ]; then args+=(--matrix releases); fi
          paddle-repros nightly "${args[@]}" --merge build/results --waivers waivers.toml \
            --history build/history/history.jsonl --markdown "$GITHUB_STEP_SUMMARY"
      - name: Keep the history
        if: ${{ !cancelled() && steps.history.outcome == 'success' }}
        working-directory: build/history
        run: |
          git add history.jsonl
          git -c user.name=nightly -c user.email=nightly@users.noreply.github.com \
            commit -m "Add the night of $(date -u +%F)"
          git push origin history
      - id: site
        if: ${{ !cancelled() && steps.history.outcome == 'success' }}
        run: paddle-repros report --out build/site --history build/history/history.jsonl
      - if: ${{ !cancelled() && steps.site.outcome == 'success' }}
        uses: actions/upload-pages-artifact@v4
        with:
          path: build/site

  publish:
    needs: merge
    if: ${{ !cancelled() && needs.merge.outputs.site == 'success' }}
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/deploy-pages@v4
