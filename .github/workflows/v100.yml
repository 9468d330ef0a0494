# A night of its own, since a job for a runner that is offline waits for a day.
name: V100
on:
  schedule:
    - cron: "47 20 * * *"
  workflow_dispatch:
permissions:
  contents: read
concurrency:
  group: v100
  cancel-in-progress: true

jobs:
  run:
    if: vars.V100_RUNNER == 'true'
    runs-on: [self-hosted, v100]
    timeout-minutes: 240
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: ./.github/actions/harness
      - run: paddle-repros envs doctor
        continue-on-error: true
      - run: paddle-repros run -j1 --env 1.5.1-v100 --env 1.6.3-v100 --env dev-v100 --json results.json
        continue-on-error: true # `record` judges the night
      - uses: actions/upload-artifact@v6
        with:
          name: results-v100
          path: results.json
          overwrite: true

  record:
    needs: run
    if: ${{ !cancelled() && vars.V100_RUNNER == 'true' }}
    permissions:
      contents: write # the `history` branch
      issues: write # one for each regression
      pages: write # the site
      id-token: write # the site
    uses: ./.github/workflows/record.yml
    with:
      options: --env 1.5.1-v100 --env 1.6.3-v100 --env dev-v100
    secrets:
      webhook: ${{ secrets.PADDLE_REPROS_WEBHOOK }}
