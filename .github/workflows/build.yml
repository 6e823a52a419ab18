name: build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  debian:
    name: Debian, with lint and packages
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - run: apt-get update && apt-get install -y --no-install-recommends bzip2 ca-certificates git
      - uses: mamba-org/setup-micromamba@v2 # for the linters and the Python extras
        with:
          init-shell: none
      - run: .ci/run
      - run: scripts/package
      - uses: actions/upload-artifact@v4
        with:
          name: sim-linux
          path: build/packages/*

  sanitize:
    runs-on: ubuntu-latest
    container: debian:12
    strategy:
      fail-fast: false
      matrix:
        sanitizer: [address, thread]
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: scripts/sanitize ${{ matrix.sanitizer }}

  pixi:
    name: ${{ matrix.os }}, with conda-forge's libraries
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - if: runner.os == 'Linux'
        run: scripts/setup only xvfb libgl1 libgl1-mesa-dri libegl-mesa0 time parallel
      - uses: prefix-dev/setup-pixi@v0.9.0
        with:
          cache: false # there is no lock file to key it on
      - run: pixi run test

  linux-wheel:
    runs-on: ubuntu-latest
    container: python:${{ matrix.python }}-bookworm
    strategy:
      matrix:
        python: ["3.10", "3.11", "3.12", "3.13"]
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: scripts/setup run
      - run: pip install build auditwheel patchelf
      - run: python -m build --wheel
      - run: auditwheel repair --plat "manylinux_2_36_$(uname -m)" dist/*.whl
      - run: pip install wheelhouse/*.whl && python -I -c "import cloth"
      - uses: actions/upload-artifact@v4
        with:
          name: wheel-linux-${{ matrix.python }}
          path: wheelhouse/*.whl

  wheel:
    runs-on: ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
        python: ["3.10", "3.11", "3.12", "3.13"]
        include:
          - os: macos-latest
            repairer: delocate
            repair: delocate-wheel
          - os: windows-latest
            repairer: delvewheel
            repair: delvewheel repair
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: prefix-dev/setup-pixi@v0.9.0
        with:
          run-install: false
      - run: pixi add "python=${{ matrix.python }}" pip
      - run: pixi run python -m pip install build ${{ matrix.repairer }}
      - run: pixi run python -m build --wheel
      - run: pixi run "${{ matrix.repair }} --wheel-dir wheelhouse dist/*.whl"
      # Outside pixi's environment, so that a library which the wheel lacks is missed.
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - shell: bash
        run: python -m pip install wheelhouse/*.whl && python -I -c "import cloth"
      - uses: actions/upload-artifact@v4
        with:
          name: wheel-${{ matrix.os }}-${{ matrix.python }}
          path: wheelhouse/*.whl
