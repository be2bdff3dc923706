import { version } from '../../../package.json'
import { Problem } from '../problem'
import { dataFolder, HELP, parse, portNumber } from './arguments'

// Each mode is loaded only when it is asked for, so that --help never opens SQLite.
const subcommands: Record<string, (args: string[]) => Promise<void>> = {
  rules: async (args) => (await import('./rules-command')).runRulesCommand(args),
  export: async (args) => (await import('./export-command')).runExportCommand(args),
  pack: async (args) => (await import('./pack-command')).runPackCommand(args),
}

async function start(args: string[]): Promise<void> {
  const { values } = parse({
    args,
    options: {
      version: { type: 'boolean' },
      data: { type: 'string' },
      browser: { type: 'boolean' },
      port: { type: 'string' },
      'no-open': { type: 'boolean' },
    },
  })
  if (values.version) return console.log(version)
  const folder = dataFolder(values.data)
  const port = portNumber(values.port)
  if (!values.browser) {
    const { runDesktopMode } = await import('./desktop-mode')
    const obstacle = await runDesktopMode(folder)
    if (obstacle === null) return
    console.error(`${obstacle}, so Parlour is running in browser mode.`)
  }
  const { runBrowserMode } = await import('./browser-mode')
  await runBrowserMode(folder, port, !values['no-open'])
}

async function main(args: string[]): Promise<void> {
  if (args.includes('--help') || args.includes('-h')) return console.log(HELP)
  const [name = '', ...rest] = args
  const subcommand = Object.hasOwn(subcommands, name) ? subcommands[name] : undefined
  await (subcommand ? subcommand(rest) : start(args))
}

// A launcher's channel must not keep a finished command alive.
process.channel?.unref()
main(process.argv.slice(2)).catch((error: unknown) => {
  console.error(error instanceof Problem ? error.message : error)
  process.exitCode = 1
})
