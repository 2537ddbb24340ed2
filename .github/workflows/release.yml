name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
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
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - name: Install a C compiler for musl, which the TLS library needs
        if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install --yes musl-tools
      - name: Build the program
        run: |
          rustup target add "$TARGET"
          cargo build --release --locked --target "$TARGET"
          mkdir release
          tar -czf "release/sudoku-lsp-$TARGET.tar.gz" LICENSE README.md -C "target/$TARGET/release" "$PROGRAM"
      - name: Package the extension
        env:
          SERVER: ../../target/${{ matrix.target }}/release/sudoku-lsp${{ matrix.suffix }}
          PICTURES: ${{ github.server_url }}/${{ github.repository }}/raw/${{ github.sha }}/editors/vscode
        run: |
          npm --prefix editors/vscode run vsix
          mv editors/vscode/sudoku-lsp.vsix "release/sudoku-lsp-$PLATFORM.vsix"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.platform }}
          path: release

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: release
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" release/* --draft --generate-notes --repo "$GITHUB_REPOSITORY"
