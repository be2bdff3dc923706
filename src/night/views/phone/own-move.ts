import { msg } from '@lingui/core/macro'
import { currentStep, roundInPlay } from '../../../engine/context'
import { padOf } from '../../../engine/drawing'
import { type HostAction } from '../../../model/screens/controls'
import type { Message, Text } from '../../../model/text/message'
import type { OwnMove, PhoneAction } from '../../../model/phones/view'
import { permissionsOf, permits, sharedReadyCheck, type Permissions } from '../../admit/permissions'
import { stepControls, stepScene } from '../../devices/laptop'
import type { ReadyCheck } from '../../ready-check'
import type { NightPlay, NightTable } from '../../table'
import { pausedControls, waysOnUnquoted } from '../console/paused-controls'
import { clockView } from '../display/round'

type Offer = Pick<OwnMove<Text>, 'prompt' | 'actions'> & Partial<OwnMove<Text>>

const checkWords: Record<ReadyCheck['type'], { ask: Message; agree: Message; withdraw: Message }> =
  {
    deal: {
      ask: msg`The slips are dealt once everyone is ready.`,
      agree: msg`Ready`,
      withdraw: msg`Not ready after all`,
    },
    start: {
      ask: msg`The next game starts once everyone is ready.`,
      agree: msg`Ready`,
      withdraw: msg`Not ready after all`,
    },
    playoff: {
      ask: msg`You are tied for first. There is a playoff only if all of you want one.`,
      agree: msg`Play it off`,
      withdraw: msg`Share it after all`,
    },
    redeal: {
      ask: msg`There is a redeal if more than half of you ask for one.`,
      agree: msg`Ask for a redeal`,
      withdraw: msg`No redeal after all`,
    },
  }

const NEW_WORD: Offer = {
  prompt: msg`If the veto was about the word itself, redeal. Nobody is told who did.`,
  actions: [
    {
      label: msg`Redeal with fresh material`,
      command: { type: 'agree', agreed: true },
      confirm: msg`This round is thrown away, unscored.`,
    },
  ],
}

function checkOffer(table: NightTable, person: string): Offer | null {
  const check = sharedReadyCheck(table)
  if (!check) return null
  if (check.type === 'redeal' && check.needed === 1) return NEW_WORD
  const { ask, agree, withdraw } = checkWords[check.type]
  const agreed = !check.agreed.includes(person)
  const answer: PhoneAction<Text> = {
    label: agreed ? agree : withdraw,
    command: { type: 'agree', agreed },
    shortcut: agreed && check.type !== 'redeal' ? 'next' : undefined,
  }
  const waitsForHost =
    check.type === 'deal' && !table.night.handsFree.on && !check.people.every(table.isRemote)
  return {
    prompt: waitsForHost ? msg`Say when you are ready, and the host will deal.` : ask,
    actions: [answer],
  }
}

function allowed(may: Permissions, actions: HostAction[]): PhoneAction<Text>[] {
  return actions.filter((each): each is HostAction & PhoneAction<Text> =>
    permits(may, each.command),
  )
}

function pauseOffer(play: NightPlay, may: Permissions, person: string): Offer {
  const prompt = msg`Go on when everyone is ready.`
  if (may.redeal) {
    const { actions, hint = prompt } = pausedControls(play)
    return { prompt: hint, actions: allowed(may, actions) }
  }
  const waysOn = allowed(may, waysOnUnquoted(play))
  const redeal = may.agree ? checkOffer(play.table, person) : null
  return { prompt: redeal?.prompt ?? prompt, actions: [...waysOn, ...(redeal?.actions ?? [])] }
}

function callOffer(play: NightPlay, may: Permissions): Offer {
  const { settles: followsResult, clockFace } = currentStep(play)
  const { headline, say } = stepScene(play)
  // The sentence of a reveal would give it away, and that of an hourglass is said to the others.
  const prompt = followsResult
    ? msg`Answer for the table.`
    : clockFace === 'hourglass'
      ? headline
      : say
  const call = { prompt, called: true, followsResult, clock: clockView(play) }
  const seat = may.endTurn
  if (seat === null) {
    const { actions, ask } = stepControls(play)
    return { ...call, actions: allowed(may, actions), ask }
  }
  const actions: PhoneAction<Text>[] = [
    { label: msg`Done`, command: { type: 'end-turn', seat, passed: false }, shortcut: 'next' },
    { label: msg`Pass`, command: { type: 'end-turn', seat, passed: true }, shortcut: 'pass' },
  ]
  return { ...call, actions, pad: padOf(play) }
}

function offerTo(table: NightTable, person: string): Offer | null {
  const may = permissionsOf(table, person)
  const play = roundInPlay(table)
  if (play && (may.resume || may.redeal)) return pauseOffer(play, may, person)
  if (play && (may.move || may.endTurn !== null)) return callOffer(play, may)
  return may.agree ? checkOffer(table, person) : null
}

/** A person's permissions, as buttons. */
export function ownMove(table: NightTable, person: string): OwnMove<Text> | null {
  const offer = offerTo(table, person)
  if (!offer) return null
  const { called = false, followsResult = false, ask = null, clock = null, prompt, actions } = offer
  return {
    stepVersion: table.state.stepVersion,
    prompt,
    called,
    followsResult,
    actions,
    ask,
    clock,
    pad: offer.pad,
  }
}
