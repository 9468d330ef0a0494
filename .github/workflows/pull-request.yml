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
    runs-on: ubuntu-latest
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: sudo --preserve-env env "PATH=$PATH" .ci/run

  changed-repros:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false, fetch-depth: 2 }
      - uses: ./.github/actions/harness
      - name: Run each changed repro on every release, in new processes
        shell: bash
        run: |
          changed=()
          while IFS= read -r -d '' path; do
            until [ -e "$path/issue.toml" ] || [ "$path" = . ]; do path=$(dirname "$path"); done
            if [ "$path" != . ]; then changed+=("$path"); fi
          done < <(git diff -z --name-only HEAD^ HEAD -- repros)
          if [ ${#changed[@]} -gt 0 ]; then
            paddle-repros run --matrix releases --fresh -- "${changed[@]}"
          fi
