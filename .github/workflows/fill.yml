name: Fill in releases
on:
  push:
    branches: [main]
    paths: ["repros/**", "matrices/**"]
permissions: {}
concurrency: fill
env:
  PADDLE_REPROS_CACHE_GB: 10

jobs:
  fill:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    permissions:
      contents: write # the `fill` branch
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: true } # to push that branch
      - uses: ./.github/actions/harness
      - run: .ci/fill
