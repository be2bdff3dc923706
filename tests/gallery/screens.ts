import { pick } from '../../src/engine/random'
import { FEWEST_TO_SPLIT } from '../../src/engine/split'
import { saveOwnPack } from '../../src/main/packs/own-packs'
import { ANSWER_KINDS } from '../../src/model/packs/lists'
import { packKindSchema } from '../../src/model/packs/packs'
import { DEFAULT_LOOK } from '../../src/model/screens/look'
import { Bot, drawOn, isBlank, mustWait, setRounds } from '../support/bot'
import { catalogue, isHidden } from '../support/catalogue'
import { pairRemote, seatPhone } from '../support/phones'
import { Session, setUp } from '../support/session'
import { devicesAt, openTable, tablesOf, tidyBot } from '../support/tables'

export const NAMES = ['Maya', 'Tom', 'Joe', 'Priya', 'Lena', 'Oskar', 'Sam']

/** Names with no space to wrap at. */
export const ONE_WORD_NAMES = [
  'Maximilian',
  'Schornsteinfegermeister',
  'Wolfeschlegelsteinhausenbergerdorffsohns',
  'Wilhelmina',
  'Venkatanarasimharajuvaripeta',
  'Konstantinos',
  'Bartholomäus',
  'Oluwadamilare',
  'Jo',
  'Featherstonehaugh',
  'Marie-Antoinette',
]
const LONG_WORDS = [
  'Verkehrs',
  'Schornstein',
  'Weihnachts',
  'Geschirr',
  'Feuerwehr',
  'Kinder',
].flatMap((start) =>
  ['hütchen', 'fegermeister', 'spülmaschine', 'schlüssel', 'lampe'].map((end) => start + end),
)
const LONG_DEFINITION = 'Ein Gegenstand, den man im Alltag selten beachtet und doch vermisst. '
  .repeat(5)
  .slice(0, 300)
const CLUES = 'handle borrowed folds outdoors fast two uphill spokes bell shiny quiet'.split(' ')
const FEW_WORDS =
  `a dog, pizza, the beach, a torch, chocolate, my bicycle, a hammock, penguins, a good book, socks,
  a trampoline, hot soup, an umbrella, the moon, a tent, bananas, my grandmother’s piano, a kite, cheese, a map,
  sunglasses, a llama, pancakes, a ladder, rain, a drum, two cats, a canoe, lemonade, a cactus, popcorn, a sofa,
  an enormous cabbage, a spoon, a very loud trumpet, a frying pan, slippers`.split(/,\s+/)
const QUESTIONS = [
  'Is it something that your grandmother would like?',
  'Would you need a ticket?',
  'Is it noisy?',
  'Would I find it indoors?',
]
const STORY = [
  'Nobody had thought to bring a map.',
  'It smelled of oranges, oddly.',
  'A very small dog took charge.',
  'Then the lights went out.',
  'Somebody began to hum.',
]

/** Options that show a game at its fullest. */
const options = { quest: { approvals: 'each' }, 'just-one': { clues: 'typed' } }

/** Odd Question's are enough to have each kind of answer. */
const ROUNDS = { quest: 1, werewolf: 1, 'odd-question': 3 }

const oneTable = (names, game) =>
  names.length >= FEWEST_TO_SPLIT && game !== 'odd-question' ? { tables: 'full' } : {}

/** Screens that differ in none of this are the same screen with other names on it. */
function kindOf(session) {
  const { display: table, stage, controls, slipOpen } = session.host
  const { round } = session
  const isFull = round?.turn >= round?.seats.length - 2
  return JSON.stringify([
    stage,
    round?.step,
    round?.step === 'report' && round.turn,
    isFull && round.step !== 'corner-talk',
    table.moment?.kind,
    table.moment?.escaped,
    table.figure?.kind,
    table.suspense,
    table.board?.kind,
    round?.step === 'answer' && round.deal.data.kind,
    table.board?.sky && [table.board.ghosts.length * 3 > table.seats.length, controls.passing],
    round?.step === 'calls' && round.turn,
    table.cue,
    table.seats.some(({ token }) => token),
    Boolean(controls.secrets),
    slipOpen && session.slip.kind,
  ])
}

/** Types a clue for whoever speaks, as a keen host would. */
function typeClues(session, isWordy) {
  const { log } = session.host
  for (const { key, current, text } of log?.lines ?? []) {
    if (!current || text !== '' || session.round.step === 'final') continue
    const clues = session.longWords ?? (isWordy ? QUESTIONS : CLUES)
    const texts = session.round.step.startsWith('story') ? (session.longWords ?? STORY) : clues
    session.do({
      type: 'clue',
      round: log.round,
      key,
      text: texts[log.lines.length % texts.length],
    })
  }
}

/** Takes every turn, and mostly points at the same seat as the others. */
class TidyBot extends Bot {
  typed = 0

  useSlip(slip, from) {
    const answer = (value) =>
      this.session.do({ type: 'slip-answer', seat: slip.seat, value }, from ?? 'slip')
    if (slip.question && this.session.round.step === 'ask' && slip.seat % 3 > 0) {
      return answer([slip.question.choices[0].id])
    }
    if (slip.question && this.session.round.step === 'answer') return answer(this.oddAnswer(slip))
    if (slip.question && this.session.round.settings.game === 'odd-question')
      return answer([this.choiceOf(slip).id])
    if (slip.question?.min === 0) return answer(slip.question.preset ?? [])
    if (slip.question?.kind !== 'text') return super.useSlip(slip, from)
    return answer([(this.session.longWords ?? CLUES)[(this.typed += 1) % CLUES.length]])
  }

  /** As a room answers: most agree with someone, and whoever is odd does not. */
  oddAnswer({ seat, question }) {
    const { deal, seats } = this.session.round
    const isOdd = isHidden(deal.slips[seat])
    const usual = this.open(1 + this.open(Math.ceil(seats.length * 0.8)))
    if (question.kind === 'custom') return isOdd ? 60 + this.open(5) * 90 : 2 + usual
    if (question.kind === 'pick') return [`${isOdd ? seats.length - 1 - this.open(3) : usual}`]
    const words = this.session.longWords?.map((word) => word.slice(0, 24)) ?? FEW_WORDS
    return [words[(isOdd ? words.length - 1 - this.open(5) : usual) % words.length]]
  }

  host() {
    const { session } = this
    const { sheet, actions, ask, pad } = session.host.controls
    if (mustWait(session)) return super.host()
    if (isBlank(pad)) return drawOn(session, pad, this.open)
    if (actions.some(({ shortcut }) => shortcut === 'pass-rest')) return session.do('next')
    if (ask?.question.maxEach) return this.pointTogether(ask)
    const voter = sheet?.voters.find(({ entered }) => entered === null)
    if (!voter) return super.host()
    return session.do({ type: 'answer', seat: voter.seat, value: [this.choiceOf(voter).id] })
  }

  pointTogether({ seat, question }) {
    const { seats } = this.session.round
    const value = seats.slice(1).map(() => this.choiceOf({ seat: null, question }).id)
    return this.session.do({ type: 'answer', seat, value })
  }

  /** Most name the hidden player in the first round, so that there is a catch to show. */
  choiceOf({ seat, question }) {
    const { deal, number } = this.session.round
    const fewest = deal.slips.filter(isHidden).length || 1
    const isRare = ({ role }) => deal.slips.filter((slip) => slip.role === role).length === fewest
    const suspect = number === 1 ? deal.slips.findLastIndex(isRare) : 0
    const valid = question.choices.filter(({ id }) => id !== `${seat}` && id !== 'invalid')
    const popular = valid.find(({ id }) => id === `${suspect}`) ?? valid[0]
    return this.open(number === 1 ? 4 : 2) > 0 ? popular : pick(valid, this.open)
  }
}

function* play(session, game, isWordy) {
  const bot = new TidyBot(session, { unruly: false })
  const seen = new Set()
  for (;;) {
    if (session.round) typeClues(session, isWordy || ['spy-location', 'insider'].includes(game))
    const kind = kindOf(session)
    if (!seen.has(kind)) {
      const phone = session.phones[0] && session.phoneView(session.phones[0])
      yield { ...session.host, slip: session.slip, phone }
    }
    seen.add(kind)
    if (session.host.stage === 'finished') return
    bot.move()
  }
}

function newSession(theme, languages = {}) {
  const session = new Session({ seed: 4 }).do({ type: 'set-languages', ...languages })
  return session.do({ type: 'set-look', look: { ...DEFAULT_LOOK, theme, sound: false } })
}

/** Has the game dealt from a pack of long words, if it takes a pack, and its clues taken from them too. */
function playWithLongWords(session) {
  const { material } = session.table.catalogue.game(session.state.night.setup.game).dealing
  const kind = material?.sections[0]
  session.longWords = LONG_WORDS
  if (!packKindSchema.safeParse(kind).success) return
  const asked = (word) => `${`Wie viele ${word} passen in ein Haus, `.repeat(4).slice(0, 118)}?`
  const entries = LONG_WORDS.map((text, index) => ({
    text,
    decoy: kind === 'locations' ? undefined : `${text}n`,
    ...(kind === 'questions' && {
      text: asked(text),
      decoy: asked(`${text}n`),
      answer: ANSWER_KINDS[index % 3],
    }),
    ...(kind === 'words' && { hint: `${text}tipp`, definition: LONG_DEFINITION }),
  }))
  saveOwnPack(session.storage.history, { id: 'long', name: 'Lang', kind, entries })
  session.runtime.rereadHistory()
  session.do({ type: 'set-option', option: 'pack', value: 'long' })
}

/** Plays a game on the real runtime, and gives the console's view of each distinct screen, with the slip's. */
export function screensOfGame(
  game,
  { theme = 'dark', isWordy = false, hasLongWords = false, party = [], ...table },
) {
  const session = setUp(game, {
    ...table,
    session: newSession(theme, table.languages),
    party: catalogue.thatJoin(game, party, table.cards),
    options: { ...options[game], ...oneTable(table.names, game), ...table.options },
  })
  if (hasLongWords) playWithLongWords(session)
  return [...play(setRounds(session, ROUNDS[game] ?? 2), game, isWordy)]
}

/** A game at several tables, as the tables drift apart. With `shared`, that many have a device to pass round. */
export function screensAtTables(game, { theme = 'dark', names, shared = 0, ...table }) {
  const session = newSession(theme, table.languages)
  setUp(game, { ...table, names, shared, session, phones: shared ? names.slice(0, 1) : names })
  pairRemote(setRounds(session, 2))
  const connected = [...session.phones, ...session.sharedDevices].map(({ phone }) => phone)
  session.runtime.announce({ network: { ...session.runtime.app.network, connected } })
  const [bot, screens] = [tidyBot(session), []]
  const keep = () =>
    screens.push({
      ...session.host,
      phone: session.phoneView(session.phones[0]),
      device: shared ? session.phoneView(session.sharedDevices[0]) : undefined,
      remote: session.phoneView(session.remote),
    })
  const goOn = () => session.do(session.host.controls.actions[0].command)
  keep()
  while (tablesOf(goOn()).length === 1) keep()
  keep()
  for (const { number } of tablesOf(session)) {
    const isOn = () => tablesOf(session)[number].round?.result === null
    for (let moves = 0; moves < 9 + ((number * 7) % 24) && isOn(); moves += 1) bot.playAt(number)
  }
  keep()
  const { number: last } = tablesOf(session).findLast(({ round }) => round)
  session.do('veto', devicesAt(session, last)[0])
  bot.playTableTo(0)
  keep()
  openTable(session, last)
  keep()
  session.do('resume')
  bot.playRound()
  for (let shown = 0; shown < 3 && tablesOf(session).length === 1; shown += 1) {
    keep()
    if (session.game.status === 'playing' || shown === 0) goOn()
  }
  return screens
}

/** What belongs to no one game: the lobby, a pause, and the finale of a night of two games. */
export function screensOfNight({ names, phones = [], theme = 'dark', languages }) {
  const session = newSession(theme, languages)
  const screens = [session.host]
  const keep = () => screens.push(session.host)
  session.do({ type: 'add-people', names })
  keep()
  // No server runs here, so this address stands in for the one that phones would be given.
  screens.push({
    ...session.host,
    display: { ...session.host.display, join: 'http://192.168.1.20:7315' },
  })
  for (const name of phones) seatPhone(session, name)
  for (const game of ['word-imposter', 'no-elimination']) {
    session.do('open-setup').do({ type: 'choose-game', game })
    if (oneTable(names).tables) session.do({ type: 'set-option', option: 'tables', value: 'full' })
    // By the second game, the set-up has the night's table beside it.
    if (game === 'no-elimination') keep()
    const bot = new TidyBot(setRounds(session, 3), { unruly: false })
    while (session.round?.step !== 'clue-1' || session.round.number < 2) bot.move()
    if (game === 'no-elimination') {
      session.do({ type: 'unveil', shown: true })
      keep()
      session.do('pause')
      keep()
      session.do('resume')
    }
    while (session.host.stage !== 'finished') bot.move()
  }
  session.do('end-night')
  keep()
  return screens
}
