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
        node: [20, 24]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
          package-manager-cache: false
      - run: npx -y pnpm@12 verify
      - run: npx -y pnpm@12 check-installs
        if: runner.os == 'Linux'
      - run: npx -y pnpm@12 test:delegates
        if: runner.os == 'Linux' && matrix.node == 24
