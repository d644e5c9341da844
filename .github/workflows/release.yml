# Builds Baize for every platform, and drafts a release when the run is for a version tag.
# Each build is signed if its secrets are set: see docs/platforms.md.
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

env:
  # Where the web app is published, if it is. The installed apps then share links to it.
  BAIZE_WEB_APP: ${{ vars.BAIZE_WEB_APP }}

jobs:
  version:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - name: Match the tag to the app's version
        if: github.ref_type == 'tag'
        run: |
          source scripts/lib/common.sh
          [[ $GITHUB_REF_NAME == "v$(app_version)" ]] ||
            fail "The tag is $GITHUB_REF_NAME, but Cargo.toml says $(app_version)."
      - name: Match the phones' version to it
        run: |
          source scripts/lib/common.sh
          [[ $(jq -r .version src-tauri/tauri.conf.json) == "$(app_version)" ]] ||
            fail "src-tauri/tauri.conf.json must say $(app_version) too."

  linux:
    needs: version
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.os }}
    # An old Linux, because a package needs the C library it was built on, or a later one.
    container: ubuntu:22.04
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates curl git
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: scripts/package
        env:
          BAIZE_SCREENSHOT: ${{ vars.BAIZE_SCREENSHOT }}
          TAURI_SIGNING_RPM_KEY: ${{ secrets.TAURI_SIGNING_RPM_KEY }}
          TAURI_SIGNING_RPM_KEY_PASSPHRASE: ${{ secrets.TAURI_SIGNING_RPM_KEY_PASSPHRASE }}
      - uses: actions/upload-artifact@v6
        with:
          name: build-${{ matrix.os }}
          if-no-files-found: error
          path: |
            target/release/bundle/deb/*.deb
            target/release/bundle/rpm/*.rpm

  desktop:
    needs: version
    strategy:
      fail-fast: false
      matrix:
        os: [windows-2025, macos-15, macos-15-intel]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - name: Import the Windows certificate
        if: runner.os == 'Windows'
        shell: pwsh
        env:
          CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
          PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
        run: |
          if (-not $env:CERTIFICATE) { exit 0 }
          $file = Join-Path $env:RUNNER_TEMP certificate.pfx
          [IO.File]::WriteAllBytes($file, [Convert]::FromBase64String($env:CERTIFICATE))
          $password = ConvertTo-SecureString $env:PASSWORD -AsPlainText -Force
          $imported = Import-PfxCertificate -FilePath $file -Password $password -CertStoreLocation Cert:\CurrentUser\My
          Remove-Item $file
          Add-Content $env:GITHUB_ENV "WINDOWS_CERTIFICATE_THUMBPRINT=$($imported.Thumbprint)"
      - run: scripts/package
        env:
          WINDOWS_SIGN_COMMAND: ${{ runner.os == 'Windows' && secrets.WINDOWS_SIGN_COMMAND || '' }}
          APPLE_CERTIFICATE: ${{ runner.os == 'macOS' && secrets.APPLE_CERTIFICATE || '' }}
          APPLE_CERTIFICATE_PASSWORD: ${{ runner.os == 'macOS' && secrets.APPLE_CERTIFICATE_PASSWORD || '' }}
          APPLE_SIGNING_IDENTITY: ${{ runner.os == 'macOS' && secrets.APPLE_SIGNING_IDENTITY || '' }}
          APPLE_ID: ${{ runner.os == 'macOS' && secrets.APPLE_ID || '' }}
          APPLE_PASSWORD: ${{ runner.os == 'macOS' && secrets.APPLE_PASSWORD || '' }}
          APPLE_TEAM_ID: ${{ runner.os == 'macOS' && secrets.APPLE_TEAM_ID || '' }}
      - uses: actions/upload-artifact@v6
        with:
          name: build-${{ matrix.os }}
          if-no-files-found: error
          path: |
            target/release/bundle/*/*.exe
            target/release/bundle/*/*.msi
            target/release/bundle/dmg/*.dmg
      - run: scripts/smoke ${{ runner.os == 'Windows' && 'windows' || 'macos' }}
      - uses: actions/upload-artifact@v6
        if: always()
        with:
          name: screenshot-${{ matrix.os }}
          path: smoke.png

  android:
    needs: version
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 21
      - name: Write the keystore
        env:
          KEYSTORE: ${{ secrets.ANDROID_KEYSTORE_BASE64 }}
        run: |
          [[ -n $KEYSTORE ]] || exit 0
          base64 --decode <<<"$KEYSTORE" >"$RUNNER_TEMP/release.jks"
          echo "ANDROID_KEYSTORE=$RUNNER_TEMP/release.jks" >>"$GITHUB_ENV"
      - run: NDK_HOME=$ANDROID_NDK_LATEST_HOME scripts/android
        env:
          ANDROID_KEYSTORE_PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
          ANDROID_KEY_ALIAS: ${{ secrets.ANDROID_KEY_ALIAS }}
      - uses: actions/upload-artifact@v6
        with:
          name: build-android
          if-no-files-found: error
          path: target/release/bundle/android

  # On a runner of its own: it needs 7.4 GB of disk, which four builds of Rust may not leave.
  emulator:
    needs: android
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 21
      - uses: actions/download-artifact@v7
        with:
          name: build-android
          path: target/release/bundle/android
      # The same release build, under a key that lasts for this job, since it may have none.
      - name: Sign a copy for the emulator
        run: |
          tools=$(printf '%s\n' "$ANDROID_HOME"/build-tools/* | sort -V | tail -n 1)
          keytool -genkeypair -keystore "$RUNNER_TEMP/smoke.jks" -storepass emulator -keyalg RSA -dname CN=smoke
          "$tools/apksigner" sign --ks "$RUNNER_TEMP/smoke.jks" --ks-pass pass:emulator \
            --out target/release/bundle/smoke.apk target/release/bundle/android/*.apk
      - name: Let the emulator use the processor's virtualisation
        run: sudo chmod a+rw /dev/kvm
      - uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 35
          target: google_apis
          arch: x86_64
          profile: pixel_6
          script: scripts/smoke android
      - uses: actions/upload-artifact@v6
        if: always()
        with:
          name: screenshot-android
          path: smoke.png

  ios:
    needs: version
    runs-on: macos-26
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: brew install xcodegen libimobiledevice
      - run: scripts/ios
        env:
          APPLE_DEVELOPMENT_TEAM: ${{ secrets.APPLE_DEVELOPMENT_TEAM }}
          IOS_CERTIFICATE: ${{ secrets.IOS_CERTIFICATE }}
          IOS_CERTIFICATE_PASSWORD: ${{ secrets.IOS_CERTIFICATE_PASSWORD }}
          IOS_MOBILE_PROVISION: ${{ secrets.IOS_MOBILE_PROVISION }}
          IOS_EXPORT_METHOD: app-store-connect
          IOS_BUILD_NUMBER: ${{ github.run_number }}.${{ github.run_attempt }}
      - uses: actions/upload-artifact@v6
        with:
          name: build-ios
          if-no-files-found: error
          path: target/release/bundle/ios
      - run: scripts/ios --simulator
      - run: scripts/smoke ios
      - uses: actions/upload-artifact@v6
        if: always()
        with:
          name: screenshot-ios
          path: smoke.png

  web:
    needs: version
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: scripts/build-web
      - run: tar --create --gzip --file Baize-web.tar.gz --directory dist .
      - uses: actions/upload-artifact@v6
        with:
          name: build-web
          if-no-files-found: error
          path: Baize-web.tar.gz

  draft:
    if: github.ref_type == 'tag'
    needs: [linux, desktop, android, emulator, ios, web]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: build-*
          path: built
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          mkdir release
          find built -type f -exec mv {} release \;
          (cd release && sha256sum -- *) >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes release/* SHA256SUMS
