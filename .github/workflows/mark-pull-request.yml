# The mark of record for one pull request. It belongs in a private repository: its log shows the hidden checks.
name: Mark a pull request
run-name: Mark ${{ inputs.repository }}#${{ inputs.pull-request }}

on:
  workflow_dispatch:
    inputs:
      assignment:
        description: The assignment's id
        required: true
        type: string
      repository:
        description: The repository that has the pull request, as owner/name
        required: true
        type: string
      pull-request:
        description: The pull request's number
        required: true
        type: string
      release-hidden:
        description: Show the student the inputs of the hidden checks
        default: false
        type: boolean

permissions:
  contents: read

# Two runs at once could each find no comment, and each write one.
concurrency:
  group: mark-${{ inputs.assignment }}-${{ inputs.repository }}-${{ inputs.pull-request }}

jobs:
  mark:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      # This repository. The student's is never checked out.
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      # Without --allow-git, npm 12 refuses to install gradekit from its git URL.
      - name: Install
        run: npm ci --allow-git=all --no-audit --no-fund
      - name: Mark and post
        env:
          # For repositories of yours or of your organisation, a fine-grained token. For those that students own,
          # a classic token with the "repo" scope, made by a collaborator. See docs/platforms.md in gradekit.
          GITHUB_TOKEN: ${{ secrets.MARKING_TOKEN }}
          ASSIGNMENT: ${{ inputs.assignment }}
          REPOSITORY: ${{ inputs.repository }}
          PULL_REQUEST: ${{ inputs.pull-request }}
          RELEASE_HIDDEN: ${{ inputs.release-hidden && 'yes' || '' }}
        run: >-
          npx --no -- gradekit mark-pr --result "$RUNNER_TEMP/mark.json" ${RELEASE_HIDDEN:+--release-hidden}
          -- "$ASSIGNMENT" "$REPOSITORY" "$PULL_REQUEST"
      - name: Keep the result
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: mark
          path: ${{ runner.temp }}/mark.json
          if-no-files-found: ignore
          overwrite: true
