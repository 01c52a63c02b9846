name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      # The version that the test servers' requirements were pinned on.
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install the Rust version that Cargo.toml names
        run: |
          version=$(sed -n 's/^rust-version = "\(.*\)"$/\1/p' Cargo.toml)
          rustup toolchain install "$version" --profile minimal --component clippy,rustfmt
          rustup default "$version"
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/ambo-tests
            ~/.cargo/registry
            target
          key: ${{ runner.os }}-${{ hashFiles('Cargo.toml', 'Cargo.lock', 'tests/servers/requirements/*') }}
      - run: .ci/run
