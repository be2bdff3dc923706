import { resolve } from 'node:path'
import { parseArgs, type ParseArgsConfig } from 'node:util'
import { usualDataFolder } from '../paths'
import { Problem } from '../problem'

export const HELP = `Parlour hosts social-deduction games for people in one room.

Usage:
  parlour [options]        Open the desktop app, or browser mode where it cannot run
  parlour rules [--json]   List the games and the rule cards
  parlour export --format csv|json|pdf --out FILE [--data DIR] [what to export]
  parlour pack check FILE [--json] [--encoding NAME]
                           Show what Parlour would read from a word list

What to export (everything, unless narrowed):
  --night last|DATE|ID   One night, and with --game N one of its games
  --from DATE --to DATE  A range of dates, written as 2026-03-14
  --group NAME           One group
  --separator , or ;     Between a CSV's cells
  --paper a4|letter      A PDF's paper

Options:
  --data DIR   Keep the data in DIR instead of your user data folder
  --browser    Serve the console and the display to a browser on this computer
  --port N     Browser mode's port (default: 4747 if it is free; 0 takes any)
  --no-open    In browser mode, print the links but do not open a browser
  --version    Print the version
  --help       Print this help`

export function parse<const Config extends ParseArgsConfig>(
  config: Config,
): ReturnType<typeof parseArgs<Config>> {
  try {
    return parseArgs(config)
  } catch (error) {
    const [first] = (error instanceof Error ? error.message : String(error)).split(/\.\s/)
    throw new Problem(`${first}. See parlour --help.`)
  }
}

export function dataFolder(given: string | undefined): string {
  if (given === '') throw new Problem('--data needs the name of a folder.')
  return given === undefined ? usualDataFolder() : resolve(given)
}

export function portNumber(given: string | undefined): number | undefined {
  if (given === undefined) return undefined
  if (/^\d{1,5}$/.test(given) && Number(given) <= 65_535) return Number(given)
  throw new Problem(`--port needs a whole number from 0 to 65535, not “${given}”.`)
}
