import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { mersenne } from 'pure-rand/generator/mersenne'

// Werewolf and Undercover again, straight from the written rules, sharing no code with the games. Each replays a
// round as far as it has got, and throws if it went another way than the rules would have taken it.

/** A draw in mid-round is a Mersenne twister's, from the dealt seed and the visit. */
export function drawerFor(round, visit, purpose = 0) {
  const generator = mersenne(round.deal.data.seed + purpose * 2 ** 30 + visit)
  return (seats) => seats.splice(uniformInt(generator, 0, seats.length - 1), 1)[0]
}

const numbers = (value = []) => value.filter((id) => /^\d+$/.test(id)).map(Number)

/** In seat order. */
export function leadersOf(named) {
  const totals = new Map()
  for (const seat of named) totals.set(seat, (totals.get(seat) ?? 0) + 1)
  const most = Math.max(0, ...totals.values())
  const seats = [...totals.keys()].filter((seat) => totals.get(seat) === most)
  return { most, seats: seats.sort((left, right) => left - right) }
}

class Table {
  /** Each is [seat, why, visit], with the visit in which it happened. */
  out = []
  gone = []
  tied = null
  votes = []

  constructor(round) {
    this.round = round
    this.seats = round.seats.map((_, seat) => seat)
  }

  get alive() {
    return this.seats.filter((seat) => this.out.every(([other]) => other !== seat))
  }

  roleOf = (seat) => this.round.deal.slips[seat].role
  holder = (role) => this.seats.find((seat) => this.roleOf(seat) === role)
  whyOut = (seat) => this.out.find(([other]) => other === seat)?.[1]
  given = (step, seat = null) =>
    this.round.answers.findLast(
      (answer) => answer.visit === this.visit && answer.step === step && answer.seat === seat,
    )?.value
  named = (step, seat) => (seat === undefined ? [] : numbers(this.given(step, seat)))

  remove(seats, why) {
    for (const seat of seats) if (this.alive.includes(seat)) this.out.push([seat, why, this.visit])
  }

  followers() {}

  day() {
    const { alive, tied } = this
    const byHand = this.given('hands')
    if (!byHand && alive.some((seat) => !this.given('vote', seat)))
      throw new Error('A ballot is missing')
    if (alive.some((seat) => this.named('vote', seat).includes(seat)))
      throw new Error('A vote for oneself')
    const named = byHand ? numbers(byHand) : alive.flatMap((seat) => this.named('vote', seat))
    const rivals = alive.filter((seat) => tied?.includes(seat))
    if (named.some((seat) => !(rivals.length > 1 ? rivals : alive).includes(seat)))
      throw new Error('A ballot names someone who is not standing')
    const { most, seats } = leadersOf(named)
    const leaders = most > alive.length - named.length ? seats : []
    this.tied = leaders.length > 1 && !tied ? leaders : null
    if (this.tied) return
    const out = leaders.length === 1 ? leaders : []
    this.votes.push(out[0] ?? null)
    this.remove(out, 'vote')
  }

  revote = this.day

  replay() {
    const { path, answers } = this.round
    path.forEach((phase, visit) => {
      this.visit = visit
      const isDecision = phase in this || phase === 'end'
      if (isDecision && phase !== (this.result ? 'end' : this.due()))
        throw new Error(`${phase} came, and not ${this.due()}`)
      this.enter?.(phase)
      for (const { step, seat, value } of answers.filter((answer) => answer.visit === visit)) {
        if (step === 'shot') this.hasAimed = true
        if (step === 'left' && this.due() === 'end') this.result ??= this.winners()
        if (step === 'left') this.gone.push(seat)
        if (step === 'left') this.remove([seat], 'left')
        if (step === 'mark') this.remove(numbers(value), 'marked')
        this.followers()
      }
      this.watch?.(phase)
      if (visit === path.length - 1 || !isDecision || this.result || phase !== this.due()) return
      this.outBefore = this.out.length
      this[phase]()
      this.followers()
      this.outAfter = this.out.length
    })
    return this
  }
}

class Village extends Table {
  lovers = []
  nights = 0
  hasCure = true
  hasPoison = true
  hasShot = false
  /** The days and nights that were over when somebody last went out. */
  quietSince = 0
  /** For each night: who was in, and whom the Witch could be told of. */
  seen = []

  isWolf = (seat) => ['werewolf', 'own-wolves'].includes(this.roleOf(seat))

  sideOf(seat) {
    if (this.isWolf(seat)) return 'wolves'
    return ['fool', 'own-alone'].includes(this.roleOf(seat)) ? 'alone' : 'village'
  }

  get foolHasWon() {
    return this.whyOut(this.holder('fool')) === 'vote'
  }

  enter(phase) {
    if (phase === 'night' || phase === 'day') this.period = this.nights + this.votes.length + 1
    if (phase === 'night') this.isDark = true
  }

  remove(seats, why) {
    if (seats.some((seat) => this.alive.includes(seat))) this.quietSince = this.period
    super.remove(seats, why)
  }

  followers() {
    if (!this.foolHasWon && this.lovers.some((seat) => !this.alive.includes(seat)))
      this.remove(this.lovers, 'heartbreak')
  }

  pickOf(role, beat) {
    return this.round.settings.options.night === 'moderated'
      ? this.named(role, null)
      : this.named(beat, this.holder(role))
  }

  victim() {
    if (this.nights === 0 && this.seats.length < 7) return undefined
    const wolves = this.seats.filter(this.isWolf)
    const picks = [
      ...this.named('werewolf', null),
      ...wolves.flatMap((wolf) => this.named('first-beat', wolf)),
    ]
    if (picks.some(this.isWolf)) throw new Error('A wolf was picked as the victim')
    const { seats } = leadersOf(picks)
    const victim = seats.length > 1 ? drawerFor(this.round, this.visit)(seats) : seats[0]
    return this.alive.includes(victim) ? victim : undefined
  }

  watch(phase) {
    if (phase !== 'night') return
    this.seen.push({ visit: this.visit, alive: this.alive, victim: this.hasCure && this.victim() })
  }

  joinLovers() {
    if (this.round.settings.options.night === 'moderated') {
      const couple = this.named('cupid', null)
      return couple.some((seat) => this.gone.includes(seat)) ? [] : couple
    }
    if (!this.alive.includes(this.holder('cupid'))) return []
    const picked = ['first-beat', 'second-beat'].flatMap((beat) => this.pickOf('cupid', beat))
    const lovers = picked.filter((seat) => this.alive.includes(seat))
    if (lovers[0] === lovers[1] && lovers.length > 0) throw new Error('One lover was picked twice')
    const [others, draw] = [
      this.alive.filter((seat) => !lovers.includes(seat)),
      drawerFor(this.round, this.visit, 1),
    ]
    while (lovers.length < 2) lovers.push(draw(others))
    return lovers
  }

  night() {
    if (this.nights === 0) this.lovers = this.joinLovers()
    const victim = this.victim()
    const [guarded] = this.pickOf('doctor', 'first-beat')
    if (guarded !== undefined && guarded === this.guarded)
      throw new Error('Protected twice running')
    this.guarded = guarded
    const [target] = this.pickOf('witch', 'second-beat').filter((seat) => this.alive.includes(seat))
    const cures = this.hasCure && target !== undefined && target === victim
    const poisons = this.hasPoison && target !== undefined && !cures
    this.hasCure &&= !cures
    this.hasPoison &&= !poisons
    const marked = this.seats.flatMap((seat) => this.named('own-call', seat))
    const taken = [victim !== guarded && !cures && victim, poisons && target, ...marked]
    this.remove(
      this.seats.filter((seat) => taken.includes(seat)),
      'night',
    )
    this.nights += 1
    this.isDark = false
  }

  shot() {
    this.hasShot = true
    this.remove(this.named('shot', null), 'shot')
  }

  /** Null while the game goes on. */
  winners() {
    const { alive, lovers } = this
    if (this.foolHasWon) return [this.holder('fool')]
    if (alive.length === 0) return []
    const areLast = alive.length === 2 && alive.every((seat) => lovers.includes(seat))
    if (areLast && this.sideOf(lovers[0]) !== this.sideOf(lovers[1])) return lovers
    const wolves = alive.filter(this.isWolf).length
    const isQuiet = this.nights + this.votes.length - this.quietSince >= 6
    if (wolves > 0 && wolves < alive.length - wolves && !isQuiet) return null
    return this.seats.filter(
      (seat) =>
        this.sideOf(seat) === (wolves === 0 ? 'village' : 'wolves') ||
        (this.roleOf(seat) === 'own-alone' && alive.includes(seat)),
    )
  }

  due() {
    const hunter = this.holder('hunter')
    const canShoot = this.hasAimed || !this.gone.includes(hunter)
    const isOwed = this.whyOut(hunter) && canShoot && !this.hasShot && !this.foolHasWon
    if (isOwed && this.alive.length > 0) return this.isDark ? 'night' : 'shot'
    if (this.winners()) return 'end'
    if (this.nights === this.votes.length) return 'night'
    return this.tied ? 'revote' : 'day'
  }
}

class Undercover extends Table {
  guessed = null

  guess() {
    this.guessed = this.given('blank-guess', this.holder('blank'))[0] === this.round.deal.answer
  }

  winners() {
    if (this.guessed) return [this.holder('blank')]
    const isHiding = (seat) => this.roleOf(seat) !== 'civilian'
    const hiding = this.alive.filter(isHiding).length
    if (hiding === 0) return this.seats.filter((seat) => !isHiding(seat))
    const isStalled = this.votes.filter((out) => out === null).length === 3
    return hiding >= this.alive.length - hiding || isStalled ? this.seats.filter(isHiding) : null
  }

  due() {
    const blank = this.holder('blank')
    if (this.whyOut(blank) === 'vote' && this.guessed === null && !this.gone.includes(blank))
      return 'guess'
    if (this.winners()) return 'end'
    return this.tied ? 'revote' : 'day'
  }
}

export function replayDays(round) {
  return new (round.settings.game === 'werewolf' ? Village : Undercover)(round).replay()
}

export function winnersOfDays(round) {
  if (round.path.at(-1) !== 'end') throw new Error('The round ended undecided')
  const table = replayDays(round)
  return table.result ?? table.winners()
}
