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
  PADDLE_REPROS_CACHE_GB: 8

jobs:
  plan:
    runs-on: ubuntu-24.04
    outputs:
      groups: ${{ steps.plan.outputs.groups }}
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: ./.github/actions/harness
      - id: plan
        env:
          MATRIX: ${{ (inputs.sweep || github.event.schedule == '17 20 * * 0') && 'releases' || 'latest' }}
        run: |
          groups=$(paddle-repros envs groups --nightly --matrix "$MATRIX")
          echo "groups=$groups" >>"$GITHUB_OUTPUT"

  cpu:
    needs: plan
    runs-on: ubuntu-24.04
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
        run: xargs paddle-repros run --json results.json <<<"$ENVS"
        continue-on-error: true # `record` judges the night, and counts a missing file as a gap
      - uses: actions/upload-artifact@v6
        with:
          name: results-${{ strategy.job-index }}
          path: results.json
          overwrite: true

  probes:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: ./.github/actions/harness
      - run: paddle-repros compare --candidate dev --baseline newest --json results.json
        continue-on-error: true
      - uses: actions/upload-artifact@v6
        with:
          name: results-probes
          path: results.json
          overwrite: true

  record:
    needs: [cpu, probes]
    if: ${{ !cancelled() }}
    permissions:
      contents: write # the `history` branch
      issues: write # one for each regression
      pages: write # the site
      id-token: write # the site
    uses: ./.github/workflows/record.yml
    with:
      options: ${{ (inputs.sweep || github.event.schedule == '17 20 * * 0') && '--matrix releases' || '' }}
    secrets:
      webhook: ${{ secrets.PADDLE_REPROS_WEBHOOK }}
