# A tag such as v0.2.0 makes a release, with the command and a wheel for each system.
# A run started by hand builds and tries them, and releases nothing.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # What is built on an old Ubuntu runs on newer systems too.
          - { runner: ubuntu-22.04, target: x86_64-unknown-linux-gnu, scripts: bin, suffix: "" }
          - { runner: macos-15, target: aarch64-apple-darwin, scripts: bin, suffix: "" }
          - { runner: windows-2022, target: x86_64-pc-windows-msvc, scripts: Scripts, suffix: .exe }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    env:
      TARGET: ${{ matrix.target }}
      SCRIPTS: ${{ matrix.scripts }}
      SUFFIX: ${{ matrix.suffix }}
    steps:
      - name: Keep the line endings of the scripts and the page
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Install Rust and maturin
        run: |
          version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
          rustup toolchain install "$version" --profile minimal --target "$TARGET" --no-self-update
          rustup default "$version"
          python -m pip install 'maturin>=1.9.4,<2'

      - name: Build the command
        run: cargo build --locked --release --target "$TARGET" --package hollyhock-cli
      - name: Try the command
        run: scripts/smoke-test "$PWD/target/$TARGET/release/hollyhock$SUFFIX"
      - name: Check that the tag names this version
        if: github.event_name == 'push'
        run: test "$("target/$TARGET/release/hollyhock$SUFFIX" --version)" = "hollyhock ${GITHUB_REF_NAME#v}"
      - name: Pack the command
        run: |
          folder="hollyhock-$TARGET"
          mkdir dist "$folder"
          cp "target/$TARGET/release/hollyhock$SUFFIX" README.md LICENSE-APACHE LICENSE-MIT "$folder"
          if [ "$RUNNER_OS" = Windows ]; then
            python -m zipfile --create "dist/$folder.zip" "$folder"
          else
            tar -czf "dist/$folder.tar.gz" "$folder"
          fi

      - name: Build the wheel
        run: maturin build --locked --release --target "$TARGET" --out dist
      - name: Try the wheel
        run: |
          python -m venv trial
          "trial/$SCRIPTS/python" -m pip install --no-index dist/*.whl
          scripts/smoke-test "$PWD/trial/$SCRIPTS/hollyhock$SUFFIX" "$PWD/trial/$SCRIPTS/python"

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: dist
          if-no-files-found: error

  release:
    if: github.event_name == 'push'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - name: Attach the files to the release
        working-directory: dist
        run: |
          sha256sum hollyhock-* >SHA256SUMS
          gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1 || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber ./*
