name: Pull request
on: pull_request
permissions:
  contents: read
concurrency:
  group: pull-request-${{ github.ref }}
  cancel-in-progress: true
env:
  PADDLE_REPROS_CACHE_GB: 10

jobs:
  tests:
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: sudo env "PATH=$PATH" "PADDLE_REPROS_CACHE_GB=$PADDLE_REPROS_CACHE_GB" .ci/run

  changed-repros:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false, fetch-depth: 2 }
      - uses: ./.github/actions/harness
      - name: Run each changed repro on every release, in new processes
        run: .ci/changed-repros HEAD^ paddle-repros run --matrix releases --fresh
