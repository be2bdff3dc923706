import { msg } from '@lingui/core/macro'
import { roundInPlay } from '../../../engine/context'
import { calledOn } from '../../../engine/moves'
import { currentStep } from '../../../engine/position'
import { vetoedClue } from '../../../engine/veto'
import { GO_ON } from '../../../kit/wording'
import type { Message, Text } from '../../../model/message'
import type { OwnMove, PhoneAction } from '../../../model/phone-view'
import type { Seat } from '../../../model/state'
import { slipIsOpen } from '../../devices/laptop'
import { motionOf, type Motion } from '../../motions'
import { sightingWarning } from '../../sightings'
import type { NightPlay, NightTable } from '../../table'
import { forPhone } from '../actions'
import { pausedControls, reasonToRedeal } from '../console/paused-controls'
import { clockView } from '../display/round'
import { stepControls, stepScene } from '../steps'
import { onceForAll } from './once-for-all'

type Offer = Pick<OwnMove<Text>, 'prompt' | 'actions'> & Partial<OwnMove<Text>>

const motionAt = onceForAll(motionOf)
const laptopIsOut = onceForAll(slipIsOpen)
const playAt = onceForAll(roundInPlay<NightTable>)

const motionWords: Record<Motion['type'], { ask: Message; agree: Message; withdraw: Message }> = {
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

function motionOffer(table: NightTable, person: string): Offer | null {
  const motion = motionAt(table)
  if (!motion?.people.includes(person)) return null
  if (motion.type === 'redeal' && motion.needed === 1) return NEW_WORD
  const { ask, agree, withdraw } = motionWords[motion.type]
  const agreed = !motion.agreed.includes(person)
  const action: PhoneAction<Text> = {
    label: agreed ? agree : withdraw,
    command: { type: 'agree', agreed },
    shortcut: agreed && motion.type !== 'redeal' ? 'next' : undefined,
  }
  const waitsForHost =
    motion.type === 'deal' && !table.night.handsFree.on && !motion.people.every(table.isRemote)
  return {
    prompt: waitsForHost ? msg`Say when you are ready, and the host will deal.` : ask,
    actions: [action],
  }
}

/** Any phone can end a plain pause. What follows a veto is the host's call, unless Parlour is the host. */
function pauseOffer(play: NightPlay, person: string): Offer | null {
  const { round, table } = play
  const prompt = msg`Go on when everyone is ready.`
  const goOn: PhoneAction<Text> = { label: GO_ON, command: { type: 'resume' }, shortcut: 'next' }
  if (round.pause !== 'veto' && !reasonToRedeal(play)) {
    return { prompt, actions: [goOn] }
  }
  if (!table.night.handsFree.on) return null

  const { actions, hint } = pausedControls(play)
  // Whoever has seen too much must not be the one who waves it through.
  if (hint && sightingWarning(play))
    return {
      prompt: hint,
      actions: forPhone(
        'phone',
        actions.filter(({ command }) => command.type === 'redeal'),
      ),
    }
  const replaces = actions.find(({ shortcut }) => shortcut === 'next')?.command.type === 'redeal'
  if (replaces) return { prompt: hint ?? prompt, actions: forPhone('phone', actions) }
  // The console quotes the clue, but a vetoed one must not come up on every phone.
  const waysOn: PhoneAction<Text>[] = vetoedClue(play)
    ? [
        { ...goOn, label: msg`Strike the last clue, and go on` },
        { label: msg`Keep it, and go on`, command: { type: 'resume', keepClue: true } },
      ]
    : [goOn]
  const redeal = motionOffer(table, person)
  return { prompt: redeal?.prompt ?? prompt, actions: [...waysOn, ...(redeal?.actions ?? [])] }
}

function speakersActions(seat: Seat): PhoneAction<Text>[] {
  return [
    { label: msg`Done`, command: { type: 'end-turn', seat, passed: false }, shortcut: 'next' },
    { label: msg`Pass`, command: { type: 'end-turn', seat, passed: true } },
  ]
}

function callOffer(play: NightPlay, seat: Seat): Offer | null {
  if (seat < 0 || !calledOn(play).includes(seat)) return null
  const step = currentStep(play)
  const followsResult = step.settles === true
  const { headline, say } = stepScene(play)
  // The sentence of a reveal would give it away, and that of an hourglass is said to the others.
  const prompt = followsResult ? msg`Answer for the table.` : step.kind === 'clock' ? headline : say
  const clock = clockView(play)
  if (step.kind === 'turns') return { prompt, called: true, clock, actions: speakersActions(seat) }
  const { actions, ask } = stepControls(play)
  return { prompt, called: true, followsResult, clock, actions: forPhone('phone', actions), ask }
}

function offerTo(table: NightTable, person: string): Offer | null {
  if (laptopIsOut(table) || table.night.old) return null
  const play = playAt(table)
  if (!play) return motionOffer(table, person)
  if (play.round.pause) return pauseOffer(play, person)
  return callOffer(play, play.round.seats.indexOf(person))
}

/** What a person can do on their phone in front of everyone. It is also all that they may send. */
export function ownMove(table: NightTable, person: string): OwnMove<Text> | null {
  const offer = offerTo(table, person)
  if (!offer) return null
  const { called = false, followsResult = false, ask = null, clock = null, prompt, actions } = offer
  return { opening: table.night.opening, prompt, called, followsResult, actions, ask, clock }
}
