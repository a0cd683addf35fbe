name: verify

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  verify:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        node: [22, 24, 26]
        include:
          # No longer supported by Node, but the oldest that the packages accept.
          - os: ubuntu-latest
            node: "20.19"
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
          package-manager-cache: false
      - run: sudo apt-get update && sudo apt-get install -y redis-server
        if: runner.os == 'Linux'
      - run: npx -y pnpm@12 verify
      - run: npx -y pnpm@12 windows
        if: runner.os == 'Windows' && !cancelled()
      - run: npx -y pnpm@12 check-installs
        if: runner.os == 'Linux'
      - run: npx -y pnpm@12 test:delegates
        if: runner.os == 'Linux' && matrix.node == 24
