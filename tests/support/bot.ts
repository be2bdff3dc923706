import { pick, sample } from '../../src/engine/random'
import { repeat } from '../../src/model/util/lists'
import { anyLine } from '../../src/night/demo'
import { seeded } from './seeded'

/** Several tables need devices, and a bot of their own. */
const ONE_TABLE = ['full', 'even']
const WORDS = ['rain', 'Rains', 'shade', 'sun', 'green', 'round', 'two words', '']
const NUMBERS = [0, 2, 3, 3, 4, 5, 5, 8, 12, 100]

export function anyAnswer(question, random) {
  if (question.kind === 'custom')
    return typeof question.example === 'number' ? pick(NUMBERS, random) : question.example
  if (question.kind === 'text') return [pick(WORDS, random) || (question.none ? '' : 'tea')]
  const size = question.min + random(question.max - question.min + 1)
  const offered = question.choices
    .filter(({ refusal }) => !refusal)
    .flatMap((choice) => repeat(choice, question.maxEach ?? 1))
  const picked = sample(offered, size, random)
  return (picked.some(({ alone }) => alone) ? picked.slice(0, 1) : picked).map(({ id }) => id)
}

export const isBlank = (pad) => pad?.drawing.lines.some(({ id, points }) => id && points === '')

/** As a pad does: the first point when the finger lands, and the whole line when it lifts. */
export function drawOn(session, { round, key }, random, from) {
  const line = anyLine(random)
  for (const points of [line.split(' ')[0], line])
    session.do({ type: 'draw', round, key, points }, from)
  return session
}

/** The step goes on by itself, and the host cannot cut it short. */
export function mustWait({ host: { controls } }) {
  return controls.passing && controls.actions.length === 0
}

/**
 * Plays from the views alone, as people must. What the room sees it do comes from `open`, and what
 * is done in private from `secretOf(seat)`, so that two runs can differ in their secrets only.
 */
export class Bot {
  constructor(session, { seed = 1, unruly = true, secretOf, sheetsAreOpen = false } = {}) {
    const secret = seeded(seed + 500)
    Object.assign(this, { session, unruly, sheetsAreOpen, open: seeded(seed + 77) })
    this.secretOf = secretOf ?? (() => secret)
    this.replies = []
  }

  get done() {
    return this.session.host.stage === 'finished' && !this.playoffAction()
  }

  playoffAction() {
    const { actions } = this.session.host.controls
    return actions.find(({ command, unavailable }) => command.type === 'playoff' && !unavailable)
  }

  chance(oneIn) {
    return this.unruly && this.open(oneIn) === 0
  }

  /** That somebody asks for a new word is public in the end. Who asked is not. */
  asksForNewWord(slip) {
    if (this.request?.stepVersion !== slip.stepVersion) {
      // An interruption must not come between two runs that differ in who was to ask.
      const step = `${this.session.round?.id} ${this.session.round?.step}`
      const wanted = this.chance(14) || (this.request?.step === step && this.request.wanted)
      this.request = { stepVersion: slip.stepVersion, step, wanted, wait: this.secretOf(null)(2) }
    }
    if (!this.request.wanted || !slip.newWord || slip.question) return false
    if (slip.nextName && this.request.wait-- > 0) return false
    this.request.wanted = false
    return true
  }

  useSlip(slip, from = 'slip') {
    const { session } = this
    if (slip.kind === 'screen-check') return session.do('screen-is-private', from)
    const { seat, question } = slip
    const newWord = this.asksForNewWord(slip)
    if (!question) return session.do({ type: 'slip-done', seat, newWord }, from)
    if (slip.ticked && this.tickedAt !== slip.stepVersion) {
      this.tickedAt = slip.stepVersion
      const choice = pick(question.choices, this.secretOf(seat)).id
      return session.do(
        { type: 'slip-tick', seat, choice, ticked: !slip.ticked.includes(choice) },
        from,
      )
    }
    return session.do(
      { type: 'slip-answer', seat, value: anyAnswer(question, this.secretOf(seat)) },
      from,
    )
  }

  /** The last phone guesses openly, so that two runs can be compared on its screen. */
  guess({ round, question }, phone) {
    const random = phone === this.session.phones.at(-1) ? this.open : this.secretOf(null)
    return this.session.do({ type: 'guess', round, value: anyAnswer(question, random) }, phone)
  }

  /** Tries one interruption, whether or not it is on offer. Refusals are part of the record. */
  interrupt() {
    const { session, open } = this
    const { sideActions, log } = session.host
    const kind = open(12)
    if (kind === 0) return session.restart()
    if (kind === 1) return session.wait(open(25_000))
    let command = { type: pick(['undo', 'undo', 'veto', 'pause', 'more-time', 'pass'], open) }
    if (kind === 2) command = { type: pick(['redeal', 'remind', 'remind', 'strike-clue'], open) }
    if (kind === 3) command = { type: 'unveil', shown: true }
    if (kind === 4 && log?.lines.length > 0) {
      command = {
        type: 'clue',
        round: log.round,
        key: pick(log.lines, open).key,
        text: pick(WORDS, open),
      }
    }
    if ((kind === 5 || kind === 6) && sideActions.length > 0) {
      const { id, questions } = pick(sideActions, open)
      command = {
        type: 'side-action',
        action: id,
        values: questions.map((asked) => anyAnswer(asked, open)),
      }
    }
    this.replies.push(session.try(command))
  }

  host() {
    const { session, open } = this
    if (mustWait(session)) return session.wait(session.runtime.untilDeadline())
    const { ask, sheet, actions, secrets, pad } = session.host.controls
    if (isBlank(pad) && open(3) > 0) return drawOn(session, pad, open)
    const voter = sheet?.voters.find(({ entered }) => entered === null)
    if (voter) {
      const random = this.sheetsAreOpen ? open : this.secretOf(voter.seat)
      return session.do({
        type: 'answer',
        seat: voter.seat,
        value: anyAnswer(voter.question, random),
      })
    }
    if (ask) {
      const isSecret = secrets || ask.question.choices?.some(({ look }) => look)
      const value = anyAnswer(ask.question, isSecret ? this.secretOf(null) : open)
      return session.do({ type: 'answer', seat: ask.seat, value })
    }
    if (session.round?.clock?.totalMs === 300_000 && !session.round.pause && open(3) === 0) {
      return session.wait(open(2) === 0 ? 300_000 : 20_000)
    }
    const passRest = actions.find((action) => action.shortcut === 'pass-rest')
    const next = actions.find((action) => action.shortcut === 'next')
    const action = this.playoffAction() ?? (passRest && open(3) === 0 ? passRest : next)
    if (!action) throw new Error(`A dead end at: ${session.display.say}`)
    return session.do(action.command)
  }

  move() {
    this.replies = []
    if (this.chance(9)) return this.interrupt()
    this.session.wait(1 + this.open(900))
    // The bench goes first, since in Just One a single answer at the table closes its guessing.
    for (const phone of this.session.phones) {
      const { guess } = this.session.phoneView(phone)
      if (guess?.given === null) return this.guess(guess, phone)
    }
    const { slip } = this.session
    if (slip.kind !== 'closed') return this.useSlip(slip)
    for (const phone of this.session.phones) {
      const { task } = this.session.phoneView(phone)
      if (task) return this.useSlip(task, phone)
    }
    return this.host()
  }

  play() {
    for (let moves = 0; !this.done; moves += 1) {
      if (moves > 20_000) throw new Error(`The game never ended: ${this.session.display.say}`)
      this.move()
    }
    return this.session
  }
}

/** Picks at random among the options that the set-up offers, apart from those already decided. */
export function shuffleOptions(session, seed, keep = ['rounds', 'cycles']) {
  const random = seeded(seed)
  for (const { id } of session.host.options) {
    // One choice can take a later option off the list.
    const { choices: offered = [], mix } =
      session.host.options.find((option) => option.id === id) ?? {}
    const choices = offered
      .filter(({ unavailable }) => !unavailable)
      .filter((choice) => choice.id !== 'organiser' || session.host.organiser)
      .filter((choice) => id !== 'tables' || ONE_TABLE.includes(choice.id))
    if (keep.includes(id) || choices.length === 0) continue
    if (mix) tickSome(session, id, choices, random)
    else session.do({ type: 'set-option', option: id, value: pick(choices, random).id })
  }
  return session
}

/** One to three packs. A mix that is too small for the game is refused, and then another is tried. */
function tickSome(session, option, choices, random) {
  const packs = choices.map(({ id }) => id).filter((id) => id !== 'guests')
  for (let tries = 0; tries < 50; tries += 1) {
    const value = sample(packs, 1 + random(3), random).join()
    if (session.try({ type: 'set-option', option, value }).ok) return
  }
  throw new Error('No mix of packs was taken')
}

export function setRounds(session, rounds) {
  const offered = session.host.options.some((option) => option.id === 'rounds')
  return offered
    ? session.do({ type: 'set-option', option: 'rounds', value: `${rounds}` })
    : session
}
