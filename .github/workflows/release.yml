# On a tag such as v0.1.0, builds the Windows ZIP and the Debian package, and attaches both to a release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  package:
    strategy:
      matrix:
        include:
          - name: windows
            script: scripts/package-windows
            file: build-windows/nodescope-*-windows.zip
          - name: debian
            script: scripts/check-package
            file: build/nodescope_*.deb
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 180
    steps:
      - uses: actions/checkout@v4
      - name: The tag must be the version in CMakeLists.txt
        run: grep -F "project(Nodescope VERSION ${GITHUB_REF_NAME#v} " CMakeLists.txt
      - run: ${{ matrix.script }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: ${{ matrix.file }}
          if-no-files-found: error

  release:
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: packages
          merge-multiple: true
      - name: Attach both, to the tag's release if it has one already
        run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" packages/* --clobber
