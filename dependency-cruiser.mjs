/** What each folder of `src` may import, apart from itself. Types count too. */
const layers = {
  model: [],
  locales: ['model'],
  engine: ['model'],
  kit: ['model', 'engine'],
  games: ['model', 'engine', 'kit'],
  variants: ['model', 'engine', 'kit', 'games/[^/]+/party\\.ts$'],
  night: ['model', 'engine', 'kit'],
  main: ['model', 'locales', 'engine', 'kit', 'games', 'variants', 'night'],
  preload: ['model'],
  renderer: ['model', 'locales', 'games/[^/]+/.+\\.(svg|vue)$'],
}

/** Within main, each of these may import only those before it. */
const mainFolders = ['sqlite', 'history', 'packs', 'erasure', 'backups', 'runtime', 'archive']

const stage = '^src/games/[^/]+/[^/]+\\.vue$'

export default {
  forbidden: [
    ...Object.entries(layers).map(([layer, allowed]) => ({
      name: `layer-${layer}`,
      severity: 'error',
      from: { path: `^src/${layer}/`, pathNot: stage },
      to: { path: '^src/', pathNot: `^src/(${[layer, ...allowed].join('|')})` },
    })),
    {
      name: 'stages-hold-no-rules',
      comment: "A game's stage draws a view. Of its game it knows only the board's type.",
      severity: 'error',
      from: { path: stage },
      to: {
        path: '^src/',
        pathNot: `^src/(model|renderer/ui)/|${stage}|/(board-view\\.ts|pictures\\.json)$`,
      },
    },
    ...mainFolders.slice(0, -1).map((folder, index) => ({
      name: `main-${folder}`,
      severity: 'error',
      from: { path: `^src/main/${folder}/` },
      to: { path: `^src/main/(${mainFolders.slice(index + 1).join('|')})/` },
    })),
    {
      name: 'no-folder-outside-the-layers',
      severity: 'error',
      from: { path: '^src/', pathNot: `^src/(${Object.keys(layers).join('|')})/` },
      to: {},
    },
    {
      name: 'games-stand-alone',
      comment: 'What two games share belongs in the kit.',
      severity: 'error',
      from: { path: '^src/games/([^/]+)/' },
      to: { path: '^src/games/', pathNot: '^src/games/$1/' },
    },
    {
      name: 'games-use-handles',
      comment: 'Roles and options are read through the kit, where a wrong id fails to compile.',
      severity: 'error',
      from: { path: '^src/(games|variants)/' },
      to: { path: '^src/model/util/opaque' },
    },
    {
      name: 'catalogue-is-handed-in',
      comment: 'Only the app’s start and the command line know which games there are.',
      severity: 'error',
      from: { path: '^src/main/', pathNot: '^src/main/(start\\.ts|catalogue\\.ts|cli/)' },
      to: { path: '^src/(main/catalogue|games/|variants/)' },
    },
    {
      name: 'no-circular',
      severity: 'error',
      from: {},
      to: { circular: true },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsConfig: { fileName: 'tsconfig.json' },
    tsPreCompilationDeps: true,
  },
}
