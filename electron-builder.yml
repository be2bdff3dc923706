appId: org.parlour.app
productName: Parlour
artifactName: ${productName}-${version}-${os}-${arch}.${ext}
icon: resources/icon.png
directories:
  output: dist
  buildResources: resources
# Releases are uploaded by the workflow, and the app never updates itself.
publish: null

files:
  - out/**
  - resources/**
  - LICENSE
  # Only needed to compile better-sqlite3.
  - '!node_modules/better-sqlite3/{deps,src}/**'
  - '!node_modules/node-addon-api/**'
  # Each system's installer is built on that system, and keeps the one binary that it loads.
  - '!node_modules/better-sqlite3/prebuilds/!(${platform}-${arch}).node'
# Outside the archive, where a person can open them.
extraResources:
  - { from: resources/licences, to: licences }
  - { from: out, to: licences, filter: ['*/licences*.md', '**/{license,COPYING*}'] }
  - { from: LICENSE, to: licences/parlour.txt }
# better-sqlite3 ships Node-API binaries that serve Electron as they are.
npmRebuild: false

# Two fuses keep their defaults. grantFileProtocolExtraPrivileges stays on, because the pages load
# from file:// inside the archive. enableCookieEncryption stays off, because there are no cookies and
# macOS would ask for the keychain.
electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  resetAdHocDarwinSignature: true

win:
  target:
    - target: nsis
      arch: [x64]

mac:
  target:
    - target: dmg
      arch: [arm64, x64]
  category: public.app-category.family-games
  # Signed ad hoc, which Apple silicon needs. With a Developer ID, remove these two lines.
  identity: '-'
  hardenedRuntime: false

linux:
  target: [deb, rpm]
  category: Game
  maintainer: The Parlour contributors
  # The installers link this name into /usr/bin, so `parlour` is left for the script that they add below.
  executableName: parlour-app
  syncDesktopName: true
  # The same flag as that script's, for the menu entry. There is no AppImage, because opening one bypasses both.
  executableArgs: [--ozone-platform=x11]

# A list replaces electron-builder's own, which lacks sound, graphics buffers and the C and C++
# libraries that better-sqlite3's binary was built against.
deb:
  fpm: &launcher [resources/linux/parlour=/usr/bin/parlour]
  depends:
    - libc6 (>= 2.34)
    - libstdc++6 (>= 11)
    # The first is the real library on Ubuntu 24.04, where a stand-in also answers to the second.
    - libasound2t64 | libasound2
    - libgbm1
    - libgtk-3-0
    - libnotify4
    - libnss3
    - libxss1
    - libxtst6
    - libatspi2.0-0
    - libuuid1
    - libsecret-1-0
    - xdg-utils

rpm:
  fpm: *launcher
  depends:
    - glibc >= 2.34
    - (alsa-lib or libasound2)
    - (mesa-libgbm or libgbm1)
    - gtk3
    - libnotify
    - nss
    - libXScrnSaver
    - (libXtst or libXtst6)
    - at-spi2-core
    - (libuuid or libuuid1)
    - xdg-utils
