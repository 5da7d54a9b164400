name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  all:
    name: Everything, on Node ${{ matrix.node }}
    runs-on: ubuntu-latest
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        node: [20, 22, 24]
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: ${{ matrix.node }}
      - name: Install actionlint
        run: |
          conda create -y -q -p "$RUNNER_TEMP/actionlint" --override-channels -c conda-forge actionlint
          echo "ACTIONLINT=$RUNNER_TEMP/actionlint/bin/actionlint" >> "$GITHUB_ENV"
      - run: bash .ci/run

  students:
    name: What students run, on ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: npm ci --no-audit --no-fund
      - run: npm test tests/e2e/handout.test.ts tests/e2e/grade.test.ts tests/e2e/play.test.ts tests/grader/sandbox
