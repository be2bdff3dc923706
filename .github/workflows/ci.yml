name: CI

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - run: npm run setup
      - run: npm run lint
      - run: npm run format:check
      - run: npm run typecheck

      # Without this, a failed download would only skip the desktop tests.
      - name: Fetch Electron
        run: npx --no install-electron

      - name: Start a virtual desktop
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y xvfb openbox x11-utils webkit2gtk-driver speech-dispatcher speech-dispatcher-espeak-ng fonts-noto-core fonts-noto-color-emoji fonts-noto-cjk
          # Ubuntu denies Chromium's sandbox to programs that have no AppArmor profile.
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
          export DISPLAY=:99
          Xvfb "$DISPLAY" -screen 0 1920x1080x24 -nolisten tcp -noreset >/dev/null 2>&1 &
          timeout 30 sh -c 'until xdpyinfo >/dev/null 2>&1; do sleep 0.2; done'
          openbox >/dev/null 2>&1 &
          echo "DISPLAY=$DISPLAY" >>"$GITHUB_ENV"

      - run: npm test
        if: github.ref_type != 'tag'
      - run: npm run test:full
        if: github.ref_type == 'tag'
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: test-results-${{ runner.os }}
          path: test-results
          if-no-files-found: ignore

  install:
    strategy:
      fail-fast: false
      matrix:
        # These fetch a newer Node to build and to run, to build only, and not at all.
        node: ['20.19', '22.14', '24']
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - run: npm run test:install

  installers:
    # Not after the tests: one system's failure must not cost the others their installers.
    if: github.ref_type == 'tag'
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - run: npm run setup
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y rpm
      - run: npx --no -- electron-builder --publish never
      - uses: actions/upload-artifact@v4
        with:
          name: installers-${{ runner.os }}
          path: |
            dist/*.deb
            dist/*.rpm
            dist/*.dmg
            dist/*.exe
          if-no-files-found: error

  release:
    if: ${{ !cancelled() && github.ref_type == 'tag' }}
    needs: installers
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: installers-*
          path: installers
          merge-multiple: true
      - name: Draft a release
        run: gh release create "$GITHUB_REF_NAME" installers/* --draft --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
