import { msg, plural } from '@lingui/core/macro'
import { z } from 'zod'
import { playsBy } from '../../engine/context'
import type { Revealed } from '../../engine/parts'
import type { Play } from '../../engine/types'
import { advanceOption, dealOption, roundsOption, turnOption } from '../../kit/common-options'
import { dealSteps } from '../../kit/deal'
import { defineGame } from '../../kit/define-game'
import { reveal } from '../../kit/reveal'
import { guessTheHidden } from '../../kit/roles'
import { award, defineScoring, hiddenNames, namesInRound, winningSide } from '../../kit/scoring'
import { listOf, sentences, type Message } from '../../model/text/message'
import { at } from '../../model/util/lists'
import { castOverlay, proposalsOverlay, questBoard, questInWords, questSeat } from './board'
import { huntedSeat, huntSteps } from './hunt'
import { approvalsOption, resultsOption, seerOption } from './options'
import { fullSides, huntTheSeer, mischiefMeets } from './party'
import { questFlow } from './questions'
import { dealQuestRoles, questRoles } from './roles'
import { proposalSteps, questSteps, replaceNominee, stalledQuest } from './steps'
import { isWon, QUESTS_TO_WIN, questTotals, questTrack } from './track'

function huntResult(round: Revealed & { details: { hunted?: number } }): Message | null {
  const { hunted } = round.details
  if (hunted === undefined) return null
  const [name, seer] = [
    at(round.names, hunted),
    listOf(namesInRound(round, questRoles.heldIn(round, 'seer'))),
  ]
  return round.outcome === 'mischief'
    ? msg`MISCHIEF found the Seer: it was ${name}.`
    : msg`MISCHIEF named ${name}, but the Seer was ${seer}.`
}

const scoring = defineScoring({
  basis: 'other',
  details: z.object({ successes: z.number(), failures: z.number(), hunted: z.number().optional() }),
  verdicts: { good: msg`Good wins!`, mischief: msg`Mischief wins!` },
  score(play) {
    const hunted = huntedSeat(play)
    const details = { ...questTotals(questTrack.after(play)), ...(hunted !== null && { hunted }) }
    const isSeerFound = hunted !== null && questRoles.idAt(play, hunted) === 'seer'
    const side = details.successes >= QUESTS_TO_WIN && !isSeerFound ? 'good' : 'mischief'
    const awards = award(play, questRoles.onSide(play, side), 'side-win')
    return { id: side, details, awards, escaped: side === 'mischief' }
  },
  summary(round) {
    const { successes, failures } = round.details
    const names = listOf(hiddenNames(round))
    return sentences(
      msg`Of the quests, ${successes} succeeded and ${failures} failed. Mischief: ${names}.`,
      huntResult(round),
    )
  },
  announce(round, vary) {
    const { successes, failures } = round.details
    const names = listOf(hiddenNames(round))
    const hunt = huntResult(round)
    if (hunt) return hunt
    if (failures === 0) return msg`A clean sweep for Good. Nice try, ${names}.`
    if (successes === 0) return msg`Not one quest came home. Take a bow, ${names}.`
    return round.outcome === 'good'
      ? vary(
          msg`Good gets there in the end. Hard luck, ${names}.`,
          msg`The castle is safe, no thanks to ${names}.`,
        )
      : vary(msg`And you trusted ${names}!`, msg`Beautifully sabotaged, ${names}.`)
  },
  unmask: (names, count) =>
    msg`${plural(count, { one: `${names} was Mischief`, other: `${names} were Mischief` })}`,
})

function afterProposal(play: Play): 'quest' | 'stalled' | 'propose' {
  const { proposals, rejections } = questTrack.after(play)
  if (proposals.at(-1)?.approved) return 'quest'
  return rejections >= play.round.seats.length ? 'stalled' : 'propose'
}

function afterQuest(play: Play): 'hunt' | 'end' | 'propose' {
  const track = questTrack.after(play)
  if (!isWon(track)) return 'propose'
  const isHunted = playsBy(play, huntTheSeer) && questTotals(track).successes >= QUESTS_TO_WIN
  return isHunted ? 'hunt' : 'end'
}

export const quest = defineGame({
  id: 'quest',
  about: {
    name: msg`Quest Team Vote`,
    tagline: msg`Choose who to trust, and see whether you were right.`,
    howTo: [
      msg`Most of you are GOOD, but MISCHIEF hides among you.`,
      msg`Take turns to propose a team. More than half must approve it.`,
      msg`One FAIL sinks a quest. Three successes or three failures decide it.`,
    ],
    pictures: ['performing-arts', 'thumbs-up', 'castle'],
    set: { hue: 212, pattern: 'hills', emblem: 'castle' },
    family: 'sides',
  },
  setup: {
    options: [
      { ...roundsOption, label: msg`Matches` },
      seerOption,
      turnOption,
      advanceOption,
      dealOption,
      approvalsOption,
      resultsOption,
    ],
    narrow(options, settings) {
      const needsRoles =
        seerOption.valueIn(settings) === 'yes' || resultsOption.valueIn(settings) === 'laptop'
      const reason = msg`With a Seer, or private result slips, Parlour must know the roles.`
      return needsRoles ? dealOption.ruleOut(options, ['blind'], reason) : options
    },
  },
  dealing: {
    roles: questRoles,
    material: null,

    deal: dealQuestRoles,
    unpictured: (settings) =>
      seerOption.valueIn(settings) === 'yes' ||
      [mischiefMeets, fullSides].some(({ id }) => settings.variants.includes(id))
        ? msg`A slip that says who is MISCHIEF gives their names, with no pictures.`
        : null,
  },
  audience: guessTheHidden(msg`Who is MISCHIEF? Name one.`),
  phases: questFlow.define({
    start: { steps: dealSteps(msg`Start the first quest`), next: () => 'propose' },
    propose: { steps: proposalSteps, usualVisits: 5, next: afterProposal },
    quest: { steps: questSteps, usualVisits: 4, next: afterQuest },
    stalled: { steps: [stalledQuest], usualVisits: 0, next: afterQuest },
    hunt: {
      steps: huntSteps,
      usualVisits: ({ settings }) => (settings.variants.includes(huntTheSeer.id) ? 0.5 : 0),
      next: () => 'end',
    },
    end: { steps: reveal() },
  }),
  schedule: {
    words: {
      title: (number, of) => msg`Match ${number} of ${of}`,
      lastTitle: (number, of) => msg`Match ${number} of ${of} · the last`,
      next: (number, of) => msg`Next: match ${number} of ${of}.`,
      nextIsLast: (number, of) => msg`Next: match ${number} of ${of}, the last one.`,
      deal: (number, of) => msg`Deal: match ${number} of ${of}`,
      after: (number) => msg`After match ${number}`,
      count: (rounds) => msg`${plural(rounds, { one: '# match', other: '# matches' })}`,
      confirmRedeal: msg`Throw this match away, unscored, and deal again?`,
    },
  },
  scoring,
  finish: { headline: winningSide },
  publicView: questBoard,
  boardInWords: questInWords,
  seatView: questSeat,
  extras: { roundOverlays: [proposalsOverlay, castOverlay], roundActions: [replaceNominee] },
})
