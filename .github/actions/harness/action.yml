name: Install the harness
description: Put paddle-repros and nox from this checkout on PATH.
runs:
  using: composite
  steps:
    - uses: actions/setup-python@v6
      with:
        python-version: "3.11"
    - run: pip install --editable . nox
      shell: bash
