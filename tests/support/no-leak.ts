import { roundInPlay } from '../../src/engine/context'
import { range } from '../../src/model/util/lists'
import { laptopTasks } from '../../src/night/devices/laptop'
import { Bot, setRounds, shuffleOptions } from './bot'
import { ChangingReaders } from './changing-readers'
import { disclosedToSeat, disclosedToTable, keepsSecretFrom } from './disclosures'
import { sampleOf } from './sample'
import { seeded } from './seeded'
import { LETTERS, setUp } from './session'
import { SofaBot } from './sofa-bot'
import { SPARE_PEOPLE, Upheavals } from './upheavals'

const seatOfAudience = (name) => (name.startsWith('seat') ? Number(name.slice(5)) : null)

function seatsAtLaptop(session) {
  const play = roundInPlay(session.table)
  return (play && laptopTasks(play)[0]?.seats) ?? []
}

/** Records what each audience is sent, move by move. */
class Run {
  /** From move `from` on, `change` says whose secrets stray from those of a plain run. */
  constructor(scenario, seed, change = null) {
    this.moves = 0
    const straying = (random, stray, applies) => (bound) => {
      const [plain, other] = [random(bound), stray(bound)]
      return change && this.moves >= change.from && applies() ? other : plain
    }
    const coin = seeded((change?.seed ?? 0) * 1000 + seed)
    const strayOf = (salt) => seeded((change?.seed ?? 0) * 100 + salt)
    const secret = straying(
      seeded(seed + 1000),
      strayOf(99),
      () => change.deal && coin(change.seed % 2 ? 8 : 2) === 0,
    )
    const inputs = new Map()
    const secretOf = (seat) => {
      const salt = seat ?? 50
      const applies = () =>
        change.inputs && !change.spared.includes(seat) && coin(change.seed % 2 ? 2 : 12) === 0
      if (!inputs.has(seat))
        inputs.set(seat, straying(seeded(seed * 100 + salt), strayOf(salt), applies))
      return inputs.get(seat)
    }

    const session = setUp(scenario.game, { ...scenario, seed, secret })
    if (scenario.shuffled) shuffleOptions(session, seed, Object.keys(scenario.options ?? {}))
    // The first puzzle is always the same, so only a second one can differ.
    this.session = setRounds(session, scenario.game === 'two-room' ? 2 : 1)
    this.people = LETTERS.slice(0, session.host.people.length + SPARE_PEOPLE)
    this.bot = new (scenario.handsFree || scenario.remote ? SofaBot : Bot)(session, {
      seed,
      secretOf,
    })
    this.upheavals = scenario.restless ? new Upheavals(session, seed) : null
    this.readers = scenario.changingReaders ? new ChangingReaders(session, seed) : null
    // The bot makes the last phone's guesses openly, and everyone else's in secret.
    this.watches = scenario.audience && scenario.phones.at(-1)
    this.sent = {}
    this.names = new Set()
    session.onRestart = () => this.listen()
    const send = session.try.bind(session)
    session.try = (command, from) => {
      if (from?.phone) this.note('eavesdropper', `from ${from.phone}`)
      return send(command, from)
    }
    this.listen()
  }

  /** Read from who is at the table, and not from any setting of the game. */
  get hostPlays() {
    const { organiser, setup } = this.session.state.night
    return organiser !== null || setup.game === 'insider'
  }

  get done() {
    return this.bot.done && !this.upheavals?.hasMore
  }

  note = (name, json) => {
    // Whoever is sent anything is an audience from then on.
    this.names.add(name)
    ;(this.sent[name] ??= []).push(`${this.session.now} ${json}`)
  }

  listen() {
    const { session, note } = this
    const { channels } = session.runtime
    function watch(screen, listener) {
      const keep = (json, paddedBytes = '') => {
        const { view } = JSON.parse(json)
        session.sent.set(screen.phone ?? screen, view)
        // Someone who listens to the Wi-Fi learns when each phone is sent a view, and its length.
        if (view.isPlaying) note('eavesdropper', `${screen.phone} ${paddedBytes}`)
        listener(`${json} ${paddedBytes}`)
      }
      return screen.phone ? channels.phones.watch(screen.phone, keep) : channels[screen].watch(keep)
    }
    watch('display', (json) => note('display', json))
    watch('console', (json) => {
      // While the host was trusted, their view changed with secrets, and so did its revision.
      if (this.hostPlays)
        note('console', this.upheavals ? json.replace(/^\{"revision":\d+/, '') : json)
    })
    for (const name of this.people) {
      watch({ phone: `key-of-${name}` }, (json) => {
        const person = session.state.night.people.find((each) => each.name === name)?.id
        const seat = (session.round ?? session.game?.rounds.at(-1))?.seats.indexOf(person)
        if (seat >= 0) note(`seat ${seat}`, json)
        else if (this.watches && name === this.watches) note('audience', json)
      })
    }
    if (session.remote) watch(session.remote, (json) => note('remote', json))
    watch('slip', (json) => {
      for (const seat of seatsAtLaptop(session)) note(`seat ${seat}`, json)
    })
  }

  next() {
    this.bot.sheetsAreOpen = this.hostPlays
    if (!this.readers?.move(this.bot) && !this.upheavals?.move(this.bot)) this.bot.move()
    this.moves += 1
    const { game } = this.session
    const round = this.session.round ?? game?.rounds.at(-1)
    const frame = { round, heard: {} }
    for (const name of this.names) {
      const seat = seatOfAudience(name)
      const disclosed =
        round && (seat === null ? disclosedToTable(round) : disclosedToSeat(round, seat))
      const replies = name === 'console' && this.hostPlays ? this.bot.replies : []
      frame.heard[name] = {
        disclosed: JSON.stringify(disclosed),
        bytes: [...(this.sent[name] ?? []), JSON.stringify(replies)],
      }
    }
    this.sent = {}
    return frame
  }
}

function secretsOf({ round }) {
  return JSON.stringify([round?.deal, round?.answers, round?.guesses])
}

// A puzzle's secrets are its packets, which are read out before the vote.
const isRevealed = (round) => round.result !== null || round.step === 'report'

function describeLeak(name, move, heard) {
  const [one, other] = heard.map((each) => each?.bytes.join('\n') ?? '')
  const differs = [...range(one.length), one.length].find((index) => one[index] !== other[index])
  const around = (text) => `…${text.slice(Math.max(0, differs - 120), differs + 120)}…`
  return [
    `A leak to ${name} at move ${move}. Two runs that differ only in their secrets sent:`,
    around(one),
    around(other),
    'If the rules do tell them this, list it in tests/support/disclosures.ts.',
  ].join('\n')
}

/** Throws at a leak. Returns the channels that got as far as a round's reveal with other secrets. */
function comparePair(frames, run, target) {
  const disclosedTo = new Set()
  const reached = []
  let differed = false
  for (const [move, plain] of frames.entries()) {
    // Once the room itself has been shown a difference, the two runs are no longer alike.
    if (disclosedTo.has('display')) break
    const other = run.next()
    for (const name of new Set([...Object.keys(plain.heard), ...Object.keys(other.heard)])) {
      if (disclosedTo.has(name)) continue
      const [left, right] = [plain.heard[name], other.heard[name]]
      if (differed && plain.round?.id === target && isRevealed(plain.round)) reached.push(name)
      if (left && right && left.disclosed !== right.disclosed) {
        disclosedTo.add(name)
      } else if (left?.bytes.join('\n') !== right?.bytes.join('\n')) {
        throw new Error(describeLeak(name, move, [left, right]))
      }
    }
    differed ||= secretsOf(plain) !== secretsOf(other)
  }
  return reached
}

/** The last round, unless it keeps no secret from that audience. Then, the first that does. */
function roundToReach(frames, name) {
  const seat = seatOfAudience(name)
  const fits = ({ round }) =>
    round?.result && (seat === null || (seat < round.seats.length && keepsSecretFrom(round, seat)))
  return (fits(frames.at(-1)) ? frames.at(-1) : frames.find(fits))?.round.id
}

function playPlainly(scenario, seed) {
  const run = new Run(scenario, seed)
  const frames = []
  while (!run.done) frames.push(run.next())
  return frames
}

/** Compares one plain run with others, and strikes off the channels that reach a reveal. */
function compareWithRun(scenario, seed, frames, waiting) {
  for (let pair = 0; pair < 3 || (waiting.size > 0 && pair < 16); pair += 1) {
    const next = [...waiting, 'display'].filter((name) => roundToReach(frames, name)).slice(0, 2)
    const target = roundToReach(frames, next[0])
    const change = {
      seed: pair + 1,
      from: pair === 0 ? 0 : frames.findIndex(({ round }) => round?.id === target),
      deal: pair % 3 !== 2,
      inputs: pair % 3 !== 1,
      // A seat knows its own moves, so it can only get that far if they stay as they were.
      spared: next.map(seatOfAudience).filter((seat) => seat !== null),
    }
    for (const name of comparePair(frames, new Run(scenario, seed, change), target)) {
      if (roundToReach(frames, name) === target) waiting.delete(name)
    }
  }
}

/** The seats that are taken as far as a reveal. Every pair compares all the others too, as far as it goes. */
function seatsToFollow(scenario, seats, seed) {
  // With a full table, taking every seat as far too is slow, and other scenarios do that.
  if (scenario.audience) return []
  return scenario.followsEverySeat ? seats : sampleOf(seats, 1, seed)
}

/**
 * Plays pairs of runs that differ in their secrets alone, until everyone who was sent anything has
 * been compared as far as a reveal. That can take several deals: a seat may hold the only secret.
 */
export function checkNoLeak(scenario, seed = 1) {
  const first = playPlainly(scenario, seed)
  const names = Object.keys(first.at(-1).heard).filter((name) => roundToReach(first, name))
  const seats = names.filter((name) => seatOfAudience(name) !== null)
  const screens = names.filter((name) => !seats.includes(name))
  const waiting = new Set([...screens, ...seatsToFollow(scenario, seats, seed + first.length)])
  for (let deal = 0; waiting.size > 0; deal += 1) {
    if (deal === 20) throw new Error(`No pair got as far as a reveal for: ${[...waiting]}`)
    const frames = deal === 0 ? first : playPlainly(scenario, seed + deal * 10)
    compareWithRun(scenario, seed + deal * 10, frames, waiting)
  }
  return names
}
