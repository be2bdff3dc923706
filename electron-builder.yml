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
  # Wayland forbids placing a window on the projector, and Electron chooses before the app's code runs.
  # This goes into the menu entry. There is no AppImage, because opening one bypasses that entry.
  executableArgs: [--ozone-platform=x11]
