import { replayDays } from './days-calculation'
import { hunted, MISCHIEF } from './second-calculation'

// What the written rules tell each audience, listed here apart from the code that builds views.

const answersTo = (round, step) => round.answers.filter((answer) => answer.step === step)
const settled = (round, step) =>
  answersTo(round, step).filter(({ visit }) => round.step !== step || visit < round.path.length - 1)

function lockedBallots(round) {
  const latest = new Map(settled(round, 'vote').map(({ seat, value }) => [seat, value]))
  if (latest.size < round.seats.length && !latest.has(null)) return null
  if (!round.settings.variants.includes('anonymous-vote')) return [...latest].sort()
  return [...latest].flatMap(([seat, value]) => (value[0] === `${seat}` ? 'invalid' : value)).sort()
}

function questFails(round) {
  const played = settled(round, 'play')
  const fails = played.filter(
    ({ seat, value }) => value[0] === 'fail' && MISCHIEF.includes(round.deal.slips[seat].role),
  )
  const isHunting = round.path.includes('hunt')
  return [
    fails.map(({ visit }) => visit),
    settled(round, 'approve'),
    isHunting && round.deal.slips.map(({ role }) => MISCHIEF.includes(role)),
    round.step === 'hunted' && [settled(round, 'hunt'), hunted(round)],
  ]
}

/** Those whom the room has been told are out. What a night or a vote has done waits for the news. */
function ghostsSoFar(round, table) {
  const { path, step, turn } = round
  const decided = path.findLastIndex((phase) => ['night', 'day', 'revote', 'shot'].includes(phase))
  const isAllTold = decided === path.length - 1 || path.slice(decided, -1).includes('news')
  const fresh = isAllTold ? [] : table.out.slice(table.outBefore, table.outAfter)
  const untold = fresh.slice(step === 'news' ? turn + 1 : 0)
  const told = table.out.filter((exit) => !untold.includes(exit) || table.gone.includes(exit[0]))
  return { told, isTelling: step === 'news' && fresh[turn] }
}

function daysSoFar(round) {
  const table = replayDays(round)
  const { told, isTelling } = ghostsSoFar(round, table)
  const isFaceUp = ([seat, why]) =>
    round.settings.options['ghost-roles'] === 'shown' ||
    (table.roleOf(seat) === 'hunter' && why !== 'left') ||
    (table.roleOf(seat) === 'blank' && why === 'vote')
  const nameOf = (seat) =>
    (round.settings.game === 'werewolf' && round.deal.slips[seat].word) || table.roleOf(seat)
  const lastNews = round.path.lastIndexOf('news')
  return [
    told.map((exit) => [exit[0], isFaceUp(exit) && [nameOf(exit[0]), table.roleOf(exit[0])]]),
    isTelling,
    settled(round, 'vote'),
    // A ghost who was right is named with the news of that vote.
    round.guesses.filter(({ visit }) => visit < lastNews),
    table.guessed,
  ]
}

function nightsAsSeenBy(round, seat) {
  const village = replayDays(round)
  const role = village.roleOf(seat)
  const inBeat = (visit, holder) =>
    answersTo(round, 'first-beat').find(
      (answer) => answer.visit === visit && answer.seat === holder,
    )?.value[0]
  const nights = village.seen.filter(({ alive }) => alive.includes(seat))
  const answered = nights.filter(
    ({ visit }) => visit < round.path.length - 1 || round.step === 'second-beat',
  )
  const wolves = village.seats.filter(village.isWolf)
  return [
    village.isWolf(seat) && [
      wolves,
      nights.map(({ visit }) => wolves.map((wolf) => inBeat(visit, wolf))),
    ],
    role === 'seer' && answered.map(({ visit }) => wolves.includes(Number(inBeat(visit, seat)))),
    role === 'witch' && answered.map(({ victim }) => victim),
    (role === 'cupid' || village.lovers.includes(seat)) && village.lovers.toSorted(),
  ]
}

function questKnowledge({ deal: { slips }, settings: { variants } }, { role }) {
  const among = (roles) => slips.map((slip) => roles.includes(slip.role))
  if (role === 'seer') return among(['mischief', 'mimic'])
  if (role === 'guardian') return among(['seer', 'mimic'])
  const haveMet = variants.includes('mischief-meets') || variants.includes('full-sides')
  return MISCHIEF.includes(role) && haveMet && among(MISCHIEF)
}

/** With three players, nothing is compared until each has written twice. */
function writtenClues(round) {
  if (round.step === 'write-again') return []
  const second = (answer) => ({ ...answer, id: answer.seat + round.seats.length })
  return [
    ...settled(round, 'write').map((answer) => ({ ...answer, id: answer.seat })),
    ...settled(round, 'write-again').map(second),
  ]
}

function survivingClues(round) {
  const written = writtenClues(round).filter(({ value }) => value[0] !== '')
  const cancelled = settled(round, 'cancel')[0]?.value
  const survivors = cancelled && written.filter(({ id }) => !cancelled.includes(`${id}`))
  return [written.length > 0, survivors, answersTo(round, 'guess')]
}

function guesserTile(round) {
  const turned = round.path.length > 2 && answersTo(round, 'guesser').at(-1)
  return turned && round.deal.slips[Number(turned.value[0])].role
}

/** The Guesser has said it aloud. */
function themeFound(round) {
  return settled(round, 'guesser').length > 0 && round.deal.answer
}

function packetsRead(round) {
  const read = round.path.includes('answer') ? 2 : round.step === 'report' ? round.turn + 1 : 0
  return round.deal.data.packets.slice(0, read)
}

function whoAskedTheSeer(round) {
  const finished = ({ seat }) => round.step !== 'ask' || round.done.includes(seat)
  return answersTo(round, 'ask')
    .filter(finished)
    .map(({ seat, value }) => [seat, value.length > 0])
}

/** Once the answers lock: the real question, and then what everyone answered. Never who was asked what. */
function answersLocked(round) {
  const answers = answersTo(round, 'answer').map(({ seat, value }) => [seat, value])
  return round.step !== 'answer' && [round.deal.answer, answers.sort()]
}

const byGame = {
  quest: questFails,
  'just-one': survivingClues,
  insider: (round) => [guesserTile(round), themeFound(round), settled(round, 'accuse')],
  'two-room': packetsRead,
  seer: whoAskedTheSeer,
  werewolf: daysSoFar,
  undercover: daysSoFar,
  'odd-question': answersLocked,
}

function swappedPair(round) {
  if (round.settings.game !== 'role-swap' || !round.path.includes('second')) return []
  const chosen = answersTo(round, 'swap').at(-1)?.value[0]
  return (chosen ? chosen === 'swap' : round.deal.data.coin) ? round.deal.data.pair : []
}

/** Werewolf ends by telling everything. */
function story(round) {
  return round.settings.game === 'werewolf' && [round.answers, round.deal.data]
}

function slipsShown(round) {
  const { slips, answer, data } = round.deal
  if (round.result)
    return [
      slips,
      answer,
      data?.pair,
      data?.reasoning,
      swappedPair(round),
      round.guesses,
      story(round),
    ]
  if (round.kind === 'teaching') return [slips, swappedPair(round)]
  // After a blind deal everyone holds up their slip, so the words on them are out.
  return round.step === 'holders' ? slips.map(({ role, word }) => `${role} ${word}`).sort() : null
}

/** Whoever is given a last guess is known to be hiding. With two imposters, the word is shown to the judges. */
function caughtBeforeLastGuess(round) {
  if (!['guess-aloud', 'last-guess'].includes(round.step)) return null
  const accused = (seat) =>
    round.answers.some(({ step, value }) => step === 'vote' && value.includes(`${seat}`))
  const holders = answersTo(round, 'holders').at(-1)?.value.map(Number)
  const hidden = round.deal.slips.flatMap(({ role }, seat) =>
    ['imposter', 'spy'].includes(role) ? seat : [],
  )
  const isShown = round.step === 'last-guess' && hidden.length > 1
  return [(holders ?? hidden).filter(accused), isShown && round.deal.answer]
}

export function disclosedToTable(round) {
  return [
    slipsShown(round),
    caughtBeforeLastGuess(round),
    lockedBallots(round),
    byGame[round.settings.game]?.(round),
  ]
}

export function disclosedToSeat(round, seat) {
  const { slips, answer, data } = round.deal
  const pair = swappedPair(round)
  const own = slips[pair.includes(seat) ? pair.find((other) => other !== seat) : seat]
  const inputs = round.answers.filter((given) => given.seat === seat)
  const picked = (step) => inputs.find((given) => given.step === step)?.value
  const { variants } = round.settings
  const { game } = round.settings
  const isUnaware =
    variants.includes('unaware-imposter') || ['undercover', 'odd-question'].includes(game)
  const guesses = round.guesses.filter(({ person }) => person === round.seats[seat])
  const disclosed = [isUnaware ? own?.word : own, inputs, guesses]
  if (game === 'quest' && own) disclosed.push(questKnowledge(round, own))
  if (game === 'werewolf' && own) disclosed.push(nightsAsSeenBy(round, seat))
  if (game === 'seer')
    disclosed.push(picked('ask')?.some((other) => slips[Number(other)].role === 'bluffer'))
  if (game === 'insider')
    disclosed.push(picked('look')?.map((tile) => (slips[Number(tile)] ?? slips.at(-1)).role))
  if (game === 'two-room')
    disclosed.push(data.packets[data.corners.findIndex((corner) => corner.includes(seat))])
  if (game === 'just-one' && seat !== round.opener)
    disclosed.push(answer, writtenClues(round), round.ticks)
  return [disclosedToTable(round), disclosed]
}

/** Whether a round keeps anything from a seat until its reveal. A clue giver is shown it all. */
export function keepsSecretFrom(round, seat) {
  return round.settings.game !== 'just-one' || seat === round.opener
}
