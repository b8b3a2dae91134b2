# Runs a sweep at a pull request's base and with its changes, posts the table, and fails if a result got worse.
name: Compare

on: pull_request

permissions:
  contents: read
  pull-requests: write

jobs:
  compare:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      # From version 12, npm fetches Wrenchbench from a git URL only if it is allowed to.
      - run: npm install --allow-git=all
      - name: Compare with the base
        env:
          BASE: ${{ github.event.pull_request.base.sha }}
        # This strafes every ship, yours among them, both ways, under every controller and with each thruster lost.
        # For another question, put a sweep on the first line and which way is better on the second, as in
        # `compare margin vehicle=NAME "lost=none,@each"` and `--better margin=higher`.
        run: |
          npx wrenchbench compare hold ship=@all controller=@all "lost=none,@each" moveX=-1,1 \
            --better worstError=lower,gainAlong=higher --tolerance worstError=0.01,gainAlong=0.01 \
            --base "$BASE" --format markdown > "$RUNNER_TEMP/comparison.md"
      - name: Post the table
        if: ${{ !cancelled() }}
        env:
          GH_TOKEN: ${{ github.token }}
          NUMBER: ${{ github.event.pull_request.number }}
          # A pull request from a fork may not write comments, so its table is only in the job's summary.
          MAY_COMMENT: ${{ github.event.pull_request.head.repo.full_name == github.repository }}
        run: |
          table="$RUNNER_TEMP/comparison.md"
          [ -s "$table" ] || exit 0
          cat "$table" >> "$GITHUB_STEP_SUMMARY"
          if [ "$MAY_COMMENT" = true ]; then gh pr comment "$NUMBER" --body-file "$table"; fi
