import { msg } from '@lingui/core/macro'
import { slotOf } from '../../../engine/steps/choice'
import type { ChoiceStep } from '../../../engine/steps/step'
import { needsHostsEyes } from '../../devices/laptop'
import { unveilAction } from '../actions'
import { TURN_THE_SCREEN, type StepView } from './step-view'

export const choiceView: StepView<ChoiceStep> = {
  scene: (play, step) => step.scene(play, play.round.turn),

  controls(play, step) {
    if (step.secrets && !needsHostsEyes(play)) {
      return { hint: msg`Parlour makes this choice, and tells nobody.`, actions: [] }
    }
    if (step.secrets && !play.table.night.devices.console.unveiled) {
      return { hint: TURN_THE_SCREEN, actions: [unveilAction(msg`Show my private choice`)] }
    }
    const { turn } = play.round
    const ask = { seat: slotOf(step, turn), question: step.question(play, turn) }
    return { actions: [], ask, secrets: step.secrets?.(play) }
  },
}
