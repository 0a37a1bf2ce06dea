name: tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  tests:
    name: ${{ matrix.name }}
    runs-on: ubuntu-latest
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        include:
          - name: current libraries
            python: "3.12"
            pins: torch torchvision
          - name: older libraries, as vendors have them
            python: "3.10"
            pins: torch==2.9.1 torchvision==0.24.1 transformers==4.57.* torchao==0.14.*
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - name: Install the libraries under test
        env:
          PINS: ${{ matrix.pins }}
        run: |
          read -ra pins <<<"$PINS"
          python3 -m venv .venv
          .venv/bin/pip install -q --no-cache-dir "${pins[@]}"
      - run: bash .ci/run
      - run: .venv/bin/torch-conformance run --device cpu --list core --jobs 2
