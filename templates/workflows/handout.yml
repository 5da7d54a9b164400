# Runs `npm test` on GitHub whenever you push, and shows its advice beside your code.
# This is feedback. Your teacher marks your work separately, so changing this file changes no mark.
name: Feedback

on:
  push:
  pull_request:

permissions:
  contents: read

concurrency:
  group: feedback-${{ github.ref }}
  cancel-in-progress: true

jobs:
  feedback:
    name: Public checks
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v7
        with:
          # A pull request's own commit rather than its merge, so that line numbers are those of your file.
          ref: ${{ github.event.pull_request.head.sha }}
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - name: Install
        run: npm install --no-audit --no-fund
      - name: Check your work
        run: npm test -- --result "$RUNNER_TEMP/result.json" --junit "$RUNNER_TEMP/junit.xml"
      - name: Keep the result
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: feedback
          path: |
            ${{ runner.temp }}/result.json
            ${{ runner.temp }}/junit.xml
          if-no-files-found: ignore
          overwrite: true
