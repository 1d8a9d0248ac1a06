name: Test and publish

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          cache: npm
      # The quickest way for the scripts to get actionlint and geckodriver.
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
          micromamba-binary-path: /home/runner/.local/bin/micromamba
      # The release that the lints and the size limit were set with.
      - run: |
          rustup toolchain install 1.96.0 --profile minimal --component clippy,rustfmt --target wasm32-unknown-unknown
          rustup default 1.96.0
      - run: sudo apt-get update && sudo apt-get install --yes webkit2gtk-driver xvfb xauth fonts-noto-core
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cache/kamionem
            ~/.cargo/registry
          key: tools-${{ hashFiles('Cargo.lock', 'scripts/lib/*.sh') }}
          restore-keys: tools-
      - run: .ci/run
      - uses: actions/upload-artifact@v7
        if: failure()
        with:
          name: test-results
          path: test-results
      - uses: actions/upload-artifact@v7
        with:
          name: single-file
          path: dist/index.html
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  pages:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5

  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_REPO: ${{ github.repository }}
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: single-file
      - run: |
          mv index.html kamionem-po-evrope.html
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" kamionem-po-evrope.html --clobber
