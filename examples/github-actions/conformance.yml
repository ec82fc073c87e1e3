# Runs shardcheck's suites through a compiler. Copy this file to .github/workflows/, and set the
# repository variable SHARDCHECK_WHEEL to the URL of a shardcheck wheel, or to its path in your
# repository. As it stands it tests shardcheck's own passes: add a step that builds your compiler,
# and put its command into COMPILER. With SUITES empty, all suites run.
name: Sharding conformance
on: [push, pull_request]

permissions:
  contents: read

jobs:
  conform:
    runs-on: ubuntu-latest
    env:
      SHARDCHECK_WHEEL: ${{ vars.SHARDCHECK_WHEEL }}
      COMPILER: shardcheck-opt -dtensor-pipeline
      SUITES: models regressions
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Install shardcheck
        run: pip install "$SHARDCHECK_WHEEL"
      - name: Run the suites
        run: |
          read -ra suites <<< "$SUITES"
          shardcheck conform "${suites[@]}" --opt "$COMPILER" --jobs "$(nproc)" \
            --junit conformance.xml --junit-times --html conformance.html
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: conformance
          path: conformance.*
