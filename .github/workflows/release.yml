name: release

on:
  push:
    branches: [main]

concurrency: release

permissions:
  contents: write
  pull-requests: write
  id-token: write

jobs:
  release:
    # Nothing is published until the repository variable RELEASES is set to "on".
    if: vars.RELEASES == 'on'
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - run: npx -y pnpm@12 verify
      - uses: changesets/action@v1
        with:
          version: npx -y pnpm@12 version-packages
          publish: npx -y pnpm@12 release
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
          SLUICE_REPOSITORY: ${{ github.server_url }}/${{ github.repository }}
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
