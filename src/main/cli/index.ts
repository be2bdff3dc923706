import { Argument, Command, CommanderError, InvalidArgumentError, Option } from 'commander'
import { version } from '../../../package.json'
import { Problem } from '../problem'
import type { LaunchOptions } from './launch-command'
import type { PackOptions } from './pack-command'
import type { RulesOptions } from './rules-command'
import { PACK_KINDS } from '../../model/packs/lists'
import { firstKnown, LANGUAGE_CODES } from '../../model/text/languages'

// Each action imports its own code, so that --help, rules and pack never load SQLite.

const LANGUAGE_LIST = LANGUAGE_CODES.join(', ')

function knownLanguage(tag: string): string {
  const code = firstKnown([tag])
  if (code === undefined) throw new InvalidArgumentError(`Choose from ${LANGUAGE_LIST}.`)
  return code
}

function addCommands(program: Command): void {
  program
    .option('--data <DIR>', 'Keep the data in DIR instead of your user data folder')
    .option('--browser', 'Serve the console and the display to a browser on this computer')
    .option('--port <N>', 'Browser mode’s port (default: 4747 if it is free; 0 takes any)')
    .option('--no-open', 'In browser mode, print the links but do not open a browser')
    .version(version, '--version', 'Print the version')
    .action(async (options: LaunchOptions) => (await import('./launch-command')).launch(options))

  program
    .command('rules')
    .description('List the games and the rule cards')
    .option('--json', 'Print JSON, with the games that each card joins')
    .option('--language <CODE>', `That of the names and lines: ${LANGUAGE_LIST}`, knownLanguage)
    .action(async (options: RulesOptions) => (await import('./rules-command')).listRules(options))

  program
    .command('export')
    .usage('--format <FORMAT> --out <FILE> [options]')
    .description('Export the scores: all of them, unless narrowed')
    .option('--format <FORMAT>', 'csv, json or pdf')
    .option('--out <FILE>', 'The file to write')
    .option('--data <DIR>', 'Read the data in DIR instead of your user data folder')
    .option('--night <NIGHT>', 'One night: “last”, its date or its id')
    .option('--game <N>', 'One of that night’s games, counted from 1')
    .option('--from <DATE>', 'The first date, written as 2026-03-14')
    .option('--to <DATE>', 'The last date')
    .option('--group <NAME>', 'One group')
    .option('--season <NAME>', 'One season, in place of the dates')
    .option('--separator <MARK>', 'Between a CSV’s cells: , or ;')
    .option('--paper <SIZE>', 'A PDF’s paper: a4 or letter')
    .option('--language <CODE>', `A PDF’s language: ${LANGUAGE_LIST}`, knownLanguage)
    .action(async (options: unknown) => (await import('./export-command')).exportHistory(options))

  program
    .command('pack')
    .usage('check <FILE> [options]')
    .description('Show what Parlour would read from a word list')
    .addArgument(new Argument('<action>').choices(['check']))
    .argument('<FILE>')
    .option('--json', 'Print JSON')
    .option('--encoding <NAME>', 'The file’s encoding, if it is misread')
    .addOption(new Option('--kind <KIND>', 'What it holds').choices(PACK_KINDS))
    .option('--list <NAME>', 'Which sheet of a workbook, or which list in JSON')
    .option(
      '--separator <MARK>',
      'What splits a line: any text, or tab, dash, slash, hyphen, vs, first-comma, question-mark or none',
    )
    .option('--header', 'The first row is a heading')
    .option('--no-header', 'Every row is an entry')
    .option('--word <COLUMN>', 'The column or key of the words: its heading, letter or number')
    .option('--decoy <COLUMN>', 'That of the decoys, or of the pairs’ other halves')
    .option('--translation <COLUMN>', 'That of the translations')
    .option('--category <COLUMN>', 'That of the categories')
    .option('--hint <COLUMN>', 'That of the hints')
    .option('--level <COLUMN>', 'That of the levels: easy, usual or hard')
    .option(
      '--answer <COLUMN>',
      'That of what questions are answered with: number, person or words',
    )
    .option('--definition <COLUMN>', 'That of the definitions')
    .option('--jobs <COLUMNS>', 'Those of a place’s jobs, with commas between')
    .option('--languages <PAIRS>', 'Those of other languages: es=B,de=C, or es=B+D with its decoys')
    .action(async (_action: string, file: string, options: PackOptions) =>
      (await import('./pack-command')).checkPack(file, options),
    )
}

function usageProblem(cause: string): Problem {
  return new Problem(`${cause}. See parlour --help.`)
}

/** Commander accepts two mistakes that would have Parlour quietly use the wrong data folder. */
function refuseAmbiguity(program: Command, args: string[]): void {
  program.hook('preSubcommand', (_program, command) => {
    if (args[0] !== command.name()) throw usageProblem(`Put “${command.name()}” before its options`)
  })
  program.hook('preAction', (_program, command) => {
    // As in `--data --browser`, where the second option would become the folder's name.
    const withoutValue = command.options.find(
      ({ required, long }) =>
        required &&
        args.some((arg, index) => arg === long && /^-[-a-z]/i.test(args[index + 1] ?? '')),
    )
    if (withoutValue) throw usageProblem(`Option '${withoutValue.flags}' argument missing`)
  })
}

function createProgram(args: string[]): Command {
  const program = new Command('parlour')
    .description(
      'Parlour hosts social-deduction games for people in one room.\n' +
        'With no command, it opens the desktop app, or browser mode where that cannot run.',
    )
    .helpOption('-h, --help', 'Print this help')
    .enablePositionalOptions()
    .showSuggestionAfterError(false)
    // Errors are thrown instead, to be printed in one line like any other Problem.
    .configureOutput({ outputError: () => undefined })
    .exitOverride()
  addCommands(program)
  refuseAmbiguity(program, args)
  return program
}

/** Commander's “error: unknown option” as “Unknown option”. */
function asSentence({ message }: CommanderError): string {
  const cause = message.replace(/^error: |\.$/g, '')
  return cause.charAt(0).toUpperCase() + cause.slice(1)
}

async function runProgram(args: string[]): Promise<void> {
  const program = createProgram(args)
  if (args.includes('--help') || args.includes('-h')) {
    // One page for every command, whatever else was typed.
    const commands = program.commands.map((command) => command.helpOption(false))
    const pages = [program, ...commands].map((command) => command.helpInformation())
    return console.log(pages.join('\n').trimEnd())
  }
  try {
    await program.parseAsync(args, { from: 'user' })
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error
    // Commander throws after printing the version too, with an exit code of 0.
    if (error.exitCode !== 0) throw usageProblem(asSentence(error))
  }
}

// The IPC channel to a launcher would otherwise keep a finished command alive.
process.channel?.unref()
runProgram(process.argv.slice(2)).catch((error: unknown) => {
  console.error(error instanceof Problem ? error.message : error)
  process.exitCode = 1
})
