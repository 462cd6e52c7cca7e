name: Release

on:
  push:
    tags: ["v*"]
  # Makes the downloads without publishing them.
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The programs need a glibc as new as the one they were built with, so this is the oldest on offer.
          - { os: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Check that the tag is the crate's version
        if: github.ref_type == 'tag'
        shell: bash
        run: grep -F "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml | grep '^version'
      - run: rustup toolchain install 1.95 --profile minimal --target ${{ matrix.target }}
      - run: rustup default 1.95
      - run: python packaging/package.py --target ${{ matrix.target }}
        env:
          DEBEMAIL: ${{ github.repository_owner }}@users.noreply.github.com
      - uses: actions/upload-artifact@v4
        with:
          name: download-${{ matrix.target }}
          path: target/downloads/*
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: [test, package]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: download-*
          merge-multiple: true
      - name: Attach the downloads to the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum suoha* > SHA256SUMS
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber suoha* SHA256SUMS
