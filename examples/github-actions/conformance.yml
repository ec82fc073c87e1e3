# Runs shardcheck's suites through your compiler. Copy it to .github/workflows/, set the repository
# variable SHARDCHECK_REPOSITORY (OWNER/NAME), and put in your own build and command.
name: Sharding conformance
on: [push, pull_request]

jobs:
  conform:
    runs-on: ubuntu-latest
    container: debian:12
    env:
      COMPILER: build/bin/my-opt -my-sharding-pipeline
    steps:
      - uses: actions/checkout@v4
      - uses: actions/checkout@v4
        with:
          repository: ${{ vars.SHARDCHECK_REPOSITORY }}
          path: shardcheck
      - uses: actions/cache@v4
        with:
          path: ~/.cache/ccache
          key: ccache-${{ github.sha }}
          restore-keys: ccache-
      - name: Build shardcheck
        run: shardcheck/ci/build shardcheck
      - name: Build your compiler
        run: cmake -S . -B build -G Ninja && cmake --build build
      - name: Run the suites
        run: >
          shardcheck/build/bin/shardcheck conform --opt "$COMPILER" --jobs "$(nproc)"
          --junit conformance.xml --html conformance.html
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: conformance
          path: conformance.*
