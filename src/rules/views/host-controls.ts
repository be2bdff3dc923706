import type { Action, Controls } from '../../protocol/host-view'
import { votingHasBegun } from '../ballots'
import { lastTypedClue, whyNoReminder, whyNoRoleMap } from '../commands/interruptions'
import { gameInView, roundInPlay } from '../engine/context'
import { planNextRound } from '../engine/dealing'
import { ALREADY_SETTLED } from '../engine/game-flow'
import { slipIsOpen } from '../engine/handover'
import { present, seatNextRound, shortageOf, tooFew } from '../engine/seating'
import { resolveSettings, startProblem } from '../engine/settings'
import { playoffOffer } from '../engine/standings'
import { NOTHING_TO_UNDO } from '../engine/undo'
import type { Pack } from '../packs'
import { currentStep, type GameContext, type Play } from '../play'
import { recipeFor } from '../catalogue'
import type { Night } from '../state'
import { kindOf } from '../steps'
import { roundTitle } from './frame'

function action(label: string, command: Action['command'], problem?: string | null): Action {
  return problem ? { label, command, unavailable: problem } : { label, command }
}

function primary(label: string, command: Action['command'], problem?: string | null): Action {
  return { ...action(label, command, problem), shortcut: 'next' }
}

function endNight(night: Night): Action {
  if (night.kind === 'demo') return action('End the demo', { type: 'end-night' })
  const confirm =
    night.kind === 'guest'
      ? 'End the night? A guest night is erased now. You can export it until you close Parlour or start another.'
      : 'End the night? The scores are kept, and you can export them next.'
  return { ...action('End the night', { type: 'end-night' }), confirm }
}

function pausedControls(play: Play): Controls {
  const resume = primary('Go on', { type: 'resume' })
  if (play.round.pause === 'restart') {
    return { hint: 'Parlour was interrupted, so it paused where it was.', actions: [resume] }
  }
  if (play.round.pause !== 'veto') return { actions: [resume] }
  if (play.recipe.material?.deck && !play.round.result) {
    const actions = [
      primary(`Replace the ${play.recipe.material.noun}`, { type: 'redeal' }),
      action('Keep it, and go on', { type: 'resume' }),
    ]
    return { hint: 'Ask no questions.', actions }
  }
  const actions = [{ ...resume, label: 'Go on, with a new topic' }]
  if (!play.round.result) actions.push(action('Redeal with fresh material', { type: 'redeal' }))
  if (lastTypedClue(play)) actions.push(action('Strike the last clue', { type: 'strike-clue' }))
  return {
    hint: 'Ask no questions. If replacing it would give a word or role away, redeal.',
    actions,
  }
}

function roundControls(play: Play): Controls {
  if (slipIsOpen(play.night)) return { actions: [] }
  if (play.round.pause) return pausedControls(play)
  const step = currentStep(play)
  return kindOf(step).controls(play, step)
}

function gameControls(context: GameContext, cannotStart: string | null): Controls {
  const plan = context.game.status === 'playing' && planNextRound(context)
  if (plan) {
    const label = `Deal: ${roundTitle(context.recipe, plan).toLowerCase()}`
    return {
      actions: [
        primary(label, { type: 'deal' }, shortageOf(context, seatNextRound(context).seats)),
      ],
    }
  }
  const offer = playoffOffer(context)
  const playoff = action('Everyone tied wants a playoff', { type: 'playoff' }, offer?.problem)
  return {
    actions: [
      primary('Choose the next game', { type: 'open-setup' }),
      ...(offer ? [playoff] : []),
      action('Play this again', { type: 'start-game' }, cannotStart),
      endNight(context.night),
    ],
  }
}

export function controlsOf(night: Night, packs: Pack[]): Controls {
  const play = roundInPlay(night)
  if (play) return roundControls(play)
  if (night.stage === 'ended')
    return { actions: [action('Start a new night', { type: 'new-night' })] }
  const ending = [
    ...(night.game ? [action('Back to the results', { type: 'open-results' })] : []),
    ...(night.begun || night.kind === 'demo' ? [endNight(night)] : []),
  ]
  if (night.stage === 'roster') {
    const problem = tooFew(present(night).length)
    const demo =
      !night.begun && night.people.length === 0
        ? [action('Rehearse with a demo night', { type: 'start-demo' })]
        : []
    return {
      actions: [primary('Choose a game', { type: 'open-setup' }, problem), ...ending, ...demo],
    }
  }
  const settings = resolveSettings(night.setup, night, packs)
  const cannotStart = startProblem(night, settings)
  const context = gameInView(night)
  if (context) return gameControls(context, cannotStart)
  const start = primary(
    recipeFor(settings).briefing ? 'Start' : 'Deal',
    { type: 'start-game' },
    cannotStart,
  )
  return { actions: [start, action('Back to the names', { type: 'open-roster' }), ...ending] }
}

/** One key, until there are ballots to lose. */
function redealTool(play: Play): Action {
  const redeal = action('Redeal', { type: 'redeal' }, play.round.result && ALREADY_SETTLED)
  if (!votingHasBegun(play)) return redeal
  const confirm = 'Ballots have been cast. Throw this round away, unscored, and deal again?'
  return { ...redeal, confirm, risky: true }
}

function roundTools(play: Play): Action[] {
  const { pause, undo, unveiled } = play.round
  const tools: [Action['shortcut'], Action][] = [
    ['pause', pause ? action('Go on', { type: 'resume' }) : action('Pause', { type: 'pause' })],
    ['veto', action('Veto', { type: 'veto' })],
    ['undo', action('Undo', { type: 'undo' }, undo.length === 0 ? NOTHING_TO_UNDO : null)],
    ['remind', action('Remind us', { type: 'remind' }, whyNoReminder(play))],
    ['redeal', redealTool(play)],
    [
      'unveil',
      unveiled
        ? action('Hide roles', { type: 'unveil', shown: false })
        : action('Show roles', { type: 'unveil', shown: true }, whyNoRoleMap(play)),
    ],
  ]
  return tools.map(([shortcut, tool]) => ({ ...tool, shortcut }))
}

export function toolbarOf(night: Night): Action[] {
  const play = roundInPlay(night)
  const context = gameInView(night)
  const blank = action(night.blank ? 'Unblank' : 'Blank', { type: 'blank', blank: !night.blank })
  const tools = [...(play ? roundTools(play) : []), { ...blank, shortcut: 'blank' } as const]
  if (context?.game.status !== 'playing') return tools
  const shown = !night.rulesShown
  const stop = action('Stop game', { type: 'stop-game' })
  return [
    ...tools,
    action(shown ? 'How to play' : 'Back to the game', { type: 'show-rules', shown }),
    {
      ...stop,
      confirm: 'Stop this game? Its finished rounds are kept, but it will have no winner.',
      risky: true,
    },
  ]
}
