# Audits a sharded JAX model on each push. A finding appears on the line of Python that caused it.
# Copy this file to .github/workflows/, and set the repository variable SHARDCHECK_WHEEL to the URL
# of a shardcheck wheel, or to its path in your repository. Then put in your own script and packages.
name: Sharding audit
on: [push, pull_request]

permissions:
  contents: read

jobs:
  audit:
    runs-on: ubuntu-latest
    env:
      SHARDCHECK_WHEEL: ${{ vars.SHARDCHECK_WHEEL }}
      SCRIPT: examples/flax-model/train.py
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Install shardcheck and the model's packages
        run: pip install "$SHARDCHECK_WHEEL" jax flax
      - name: Audit each pass of all that the script compiles
        run: shardcheck audit --junit audit.xml --junit-times --html audit.html -- python "$SCRIPT"
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: audit
          path: audit.*
