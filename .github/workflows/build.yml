# Linted with actionlint, but never run.
name: Test and package

on: [push, pull_request, workflow_dispatch]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4

      - name: Add a Chinese font and a screen
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends fonts-noto-cjk xvfb xauth
          echo "ON_A_SCREEN=xvfb-run -a" >> "$GITHUB_ENV"

      # The window tests have a virtual screen of their own on JDK 17.
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - name: Test
        run: mvn -B -ntp verify

      # A package that is made with JDK 25 starts sooner. As a zip it may pass the size limit, so Windows keeps 17.
      - uses: actions/setup-java@v4
        if: runner.os != 'Windows'
        with:
          distribution: temurin
          java-version: 25
      - name: Package
        run: $ON_A_SCREEN mvn -B -ntp package -DskipTests exec:exec@app-image

      - uses: actions/upload-artifact@v4
        with:
          name: hitbox-lab-${{ runner.os }}
          path: |
            target/hitbox-lab-*.zip
            target/hitbox-lab-*.tar.xz
          if-no-files-found: error
