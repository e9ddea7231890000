name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  PYTHONUTF8: "1"

jobs:
  test-linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    container:
      image: python:3.11-bookworm
      # The tests start a Docker engine of their own, which can't keep its layers on an overlay.
      options: --privileged --init --volume /tmp
    steps:
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$PWD"
      - run: bash .ci/run

  test:
    strategy:
      fail-fast: false
      matrix:
        runner: [windows-2025, macos-15]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      # The other tests rest on Linux's signals, limits or Docker. Without CI, one that lacks a program skips.
      - run: >-
          env -u CI python packaging/launch.py test --numprocesses 2 --dist loadfile
          tests/{core,store,scoring,judge} tests/cli/test_{runs,export,packs,models,self_test}.py
          tests/workbench/upkeep/test_{backup,bundles}.py tests/ui/test_{journey,smoothness}.py

  package:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu, because the archive needs a glibc as new as the one that it was built on.
        runner: [windows-2025, macos-15, macos-15-intel, ubuntu-22.04]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    env:
      MACOS_SIGNING_IDENTITY: ${{ secrets.MACOS_SIGNING_IDENTITY }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: python -m pip install --requirement packaging/requirements-build.txt

      - name: Install Qt's libraries
        if: runner.os == 'Linux'
        run: |
          packages=$(cd packaging && python -c 'from launcher.system_packages import LIBRARY_PACKAGES as all
          print(*(apt for apt, _ in all.values()))')
          sudo apt-get update
          echo "$packages" fonts-dejavu-core xvfb | xargs sudo apt-get install --yes --no-install-recommends
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - name: Import the signing certificate
        if: runner.os == 'macOS' && env.MACOS_SIGNING_IDENTITY != ''
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
        run: |
          keychain=$RUNNER_TEMP/signing.keychain-db
          base64 --decode <<<"$CERTIFICATE" >"$RUNNER_TEMP/certificate.p12"
          security create-keychain -p "$PASSWORD" "$keychain"
          security set-keychain-settings -t 7200 "$keychain"
          security unlock-keychain -p "$PASSWORD" "$keychain"
          security import "$RUNNER_TEMP/certificate.p12" -k "$keychain" -P "$PASSWORD" -T /usr/bin/codesign
          security set-key-partition-list -S apple-tool:,apple: -k "$PASSWORD" "$keychain"
          security list-keychains -d user -s "$keychain"

      - run: python packaging/build.py
        env:
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
          APPLE_PASSWORD: ${{ secrets.APPLE_PASSWORD }}

      - name: Install, self-test and uninstall
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $env:ZXDESK_CACHE = "$env:RUNNER_TEMP\empty"
          $folder = "$env:LOCALAPPDATA\Programs\ZxDesk"
          Start-Process -Wait (Get-Item dist\*-setup.exe).FullName /S
          & "$folder\zxdesk.exe" self-test --output self-test
          if ($LASTEXITCODE) { exit $LASTEXITCODE }
          Start-Process -Wait "$folder\uninstall-zxdesk.exe" /S
          if (Test-Path $folder) { throw "The uninstaller left $folder" }
      - name: Mount and self-test
        if: runner.os == 'macOS'
        run: |
          hdiutil attach dist/*.dmg -mountpoint "$RUNNER_TEMP/image"
          ZXDESK_CACHE=$RUNNER_TEMP/empty "$RUNNER_TEMP/image/ZxDesk.app/Contents/MacOS/zxdesk" self-test --output self-test
      - name: Unpack and self-test, with no Python on the PATH
        if: runner.os == 'Linux'
        run: |
          tar --extract --file dist/*.tar.xz --directory "$RUNNER_TEMP"
          xvfb-run env PATH=/nowhere ZXDESK_CACHE="$RUNNER_TEMP/empty" "$RUNNER_TEMP/ZxDesk/zxdesk" self-test --output self-test

      - uses: actions/upload-artifact@v4
        with:
          name: ZxDesk-${{ matrix.runner }}
          path: dist/ZxDesk-*
          if-no-files-found: error
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: self-test-${{ matrix.runner }}
          path: self-test
