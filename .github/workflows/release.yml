name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  PICTURES: ${{ github.server_url }}/${{ github.repository }}/raw/${{ github.sha }}/editors/vscode

jobs:
  web:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - name: Build the page
        run: |
          editors/web/build
          mkdir release
          tar -czf release/sudoku-lsp-web.tar.gz -C editors/web/dist .
      - name: Package the extension for the web and for other platforms
        env:
          PLATFORM: universal
          WASM: ../../target/web/server.wasm
        run: |
          npm --prefix editors/vscode run vsix
          mv editors/vscode/sudoku-lsp.vsix release/sudoku-lsp-universal.vsix
      - uses: actions/upload-artifact@v7
        with:
          name: release-web
          path: release
      - uses: actions/upload-artifact@v7
        with:
          name: wasm
          path: target/web/server.wasm
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v5
        with:
          path: editors/web/dist

  build:
    needs: web
    strategy:
      matrix:
        include:
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-musl, platform: linux-x64 }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl, platform: linux-arm64 }
          - { os: macos-15, target: x86_64-apple-darwin, platform: darwin-x64 }
          - { os: macos-15, target: aarch64-apple-darwin, platform: darwin-arm64 }
          - { os: windows-2025, target: x86_64-pc-windows-msvc, platform: win32-x64, suffix: .exe }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      PLATFORM: ${{ matrix.platform }}
      PROGRAM: sudoku-lsp${{ matrix.suffix }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - name: Install a C compiler for musl, which the TLS library needs
        if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install --yes musl-tools
      - name: Build the program
        run: |
          rustup target add "$TARGET"
          cargo build --release --locked --target "$TARGET"
          mkdir release
          tar -czf "release/sudoku-lsp-$TARGET.tar.gz" LICENSE README.md -C "target/$TARGET/release" "$PROGRAM"
      - uses: actions/download-artifact@v8
        with:
          name: wasm
          path: wasm
      - name: Package the extension
        env:
          SERVER: ../../target/${{ matrix.target }}/release/sudoku-lsp${{ matrix.suffix }}
          WASM: ../../wasm/server.wasm
        run: |
          npm --prefix editors/vscode run vsix
          mv editors/vscode/sudoku-lsp.vsix "release/sudoku-lsp-$PLATFORM.vsix"
      - uses: actions/upload-artifact@v7
        with:
          name: release-${{ matrix.platform }}
          path: release

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: release-*
          path: release
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" release/* --draft --generate-notes --repo "$GITHUB_REPOSITORY"

  # Pages must have GitHub Actions as its source, and the environment must allow the tags of releases.
  pages:
    needs: publish
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
