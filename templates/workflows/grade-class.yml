# Grades a class on several machines at once. Copy this file to .github/workflows/ in your private course.
name: Grade a class

on:
  workflow_dispatch:
    inputs:
      assignment:
        description: The assignment's id
        required: true
      download:
        description: The LMS's zip or the folder of submissions, by its path in this repository
        required: true
      roster:
        description: The LMS's gradebook file, to be filled in as upload.csv
      column:
        description: The roster's column to fill, if its title does not tell
      map:
        description: A table that joins the download's ids to the roster's
      overrides:
        description: Your overrides file
      policy:
        description: Your policy file, with the deadline and the parts marked by hand
      shards:
        description: How many machines to use, from 1 to 256
        default: "4"

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  plan:
    runs-on: ubuntu-latest
    timeout-minutes: 5
    outputs:
      shards: ${{ steps.plan.outputs.shards }}
    steps:
      - name: Number the shards
        id: plan
        env:
          COUNT: ${{ inputs.shards }}
          PRIVATE: ${{ github.event.repository.private }}
        run: |
          if [[ "$PRIVATE" != true ]]; then
            echo "::error::This repository is public, so anyone could read the students' names and marks. Make it private."
            exit 1
          fi
          if [[ ! "$COUNT" =~ ^[1-9][0-9]{0,2}$ ]] || ((COUNT > 256)); then
            echo "::error::The number of machines must be a whole number from 1 to 256."
            exit 1
          fi
          echo "shards=[$(seq "$COUNT" | paste -s -d , -)]" >> "$GITHUB_OUTPUT"

  grade:
    needs: plan
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        shard: ${{ fromJSON(needs.plan.outputs.shards) }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          cache: npm
      # Without --allow-git, npm 12 refuses to install gradekit from its git URL.
      - run: npm ci --allow-git=all
      - name: Grade this shard
        env:
          ASSIGNMENT: ${{ inputs.assignment }}
          DOWNLOAD: ${{ inputs.download }}
          ROSTER: ${{ inputs.roster }}
          COLUMN: ${{ inputs.column }}
          MAP: ${{ inputs.map }}
          OVERRIDES: ${{ inputs.overrides }}
          POLICY: ${{ inputs.policy }}
          SHARD: ${{ matrix.shard }}
          COUNT: ${{ inputs.shards }}
        run: |
          flags=(--out "$RUNNER_TEMP/shards/shard-$SHARD" --shard "$SHARD/$COUNT")
          if [[ -n "$ROSTER" ]]; then flags+=(--roster "$ROSTER"); fi
          if [[ -n "$COLUMN" ]]; then flags+=(--column "$COLUMN"); fi
          if [[ -n "$MAP" ]]; then flags+=(--map "$MAP"); fi
          if [[ -n "$OVERRIDES" ]]; then flags+=(--overrides "$OVERRIDES"); fi
          if [[ -n "$POLICY" ]]; then flags+=(--policy "$POLICY"); fi
          npx --no -- gradekit batch "${flags[@]}" -- "$ASSIGNMENT" "$DOWNLOAD"
      - uses: actions/upload-artifact@v7
        with:
          name: shard-${{ matrix.shard }}
          # The wildcard keeps the shard's own folder in the artifact, so that they can be gathered side by side.
          path: ${{ runner.temp }}/shards/*/shard.json
          if-no-files-found: error
          overwrite: true
          retention-days: 1

  merge:
    needs: grade
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          cache: npm
      # Without --allow-git, npm 12 refuses to install gradekit from its git URL.
      - run: npm ci --allow-git=all
      - uses: actions/download-artifact@v8
        with:
          pattern: shard-*
          path: ${{ runner.temp }}/shards
          merge-multiple: true
      - name: Join the shards
        run: npx --no -- gradekit merge "$RUNNER_TEMP"/shards/* --out "$RUNNER_TEMP/marks"
      - uses: actions/upload-artifact@v7
        with:
          name: marks
          path: ${{ runner.temp }}/marks
          # The list of what gradekit wrote is hidden, and a regrade into this folder needs it.
          include-hidden-files: true
          if-no-files-found: error
          overwrite: true
          retention-days: 14
