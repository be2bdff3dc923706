appId: org.parlour.app
productName: Parlour
directories:
  output: dist
  buildResources: resources
files:
  - out/**
  - resources/**
  - '!node_modules/better-sqlite3/{deps,src}/**'
# better-sqlite3 ships Node-API binaries that serve Electron as they are.
npmRebuild: false
linux:
  target: AppImage
  category: Game
