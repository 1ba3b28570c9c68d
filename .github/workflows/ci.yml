name: CI

on:
  push:
    branches: [main]
    tags: ["v[0-9]*"]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

defaults:
  run:
    shell: bash

env:
  # The oldest that Cargo.toml promises.
  RUSTUP_TOOLCHAIN: "1.95"
  CARGO_TARGET_DIR: target

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - uses: actions/cache@v6
        with:
          path: |
            ~/.cargo/registry
            target
          key: ${{ matrix.os }}-${{ env.RUSTUP_TOOLCHAIN }}-${{ hashFiles('Cargo.lock', 'Cargo.toml') }}
      - if: runner.os == 'Linux'
        run: .ci/run
      - if: runner.os != 'Linux'
        run: cargo test-core --locked
      - name: Build and pack the three programs
        run: scripts/package "$RUNNER_TEMP/packages"

  package:
    if: github.ref_type == 'tag'
    strategy:
      matrix:
        include:
          # A Linux program needs a C library as new as the one that it was built with, so this is Debian 12.
          - { name: linux, os: ubuntu-latest, container: "rust:1.95-bookworm" }
          - { name: windows, os: ubuntu-latest, container: "rust:1.95-bookworm", flags: --windows }
          - { name: macos, os: macos-latest }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - name: Check that the tag names this version
        run: test "v$(cargo pkgid --package wuzi | sed 's/.*[#@]//')" = "$GITHUB_REF_NAME"
      - run: scripts/package ${{ matrix.flags }}
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: target/packages/*
          if-no-files-found: error

  # The only job that may write, and it runs none of the project's code.
  release:
    needs: [test, package]
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: sha256sum wuzi* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes wuzi* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
