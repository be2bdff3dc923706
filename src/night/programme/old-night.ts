import type { Night } from '../../model/night/state'
import type { ProgrammeItem } from '../../model/programme/state'
import { copyPlan, planOf, upcoming } from './items'

// A host who opens Parlour on a night from days ago may plan tonight before ending that one.

type Plans = NonNullable<Night['planAsLeft']>

function plansToCome(night: Night): ProgrammeItem[] {
  return upcoming(night).map((item) => ({
    id: item.id,
    plan: copyPlan(planOf(night, item)),
    status: 'waiting',
  }))
}

export function planAsItIs(night: Night): Plans {
  return { title: night.title, items: JSON.stringify(plansToCome(night)) }
}

/** Gives an old night its own title back, and keeps what was planned meanwhile for the next. */
export function handOnPlan(night: Night): void {
  const { planAsLeft, title, programme } = night
  night.planAsLeft = undefined
  if (!planAsLeft) return
  const isRetitled = title !== planAsLeft.title
  if (!isRetitled && planAsItIs(night).items === planAsLeft.items) return
  night.nextPlan = {
    title: isRetitled ? title : '',
    programme: { ...programme, items: plansToCome(night), dueAt: null, break: null },
  }
  night.title = planAsLeft.title
}

/** The night under a new title of its own. One that is waiting for the next night stays. */
export function withTitle(night: Night, title: string): Night {
  const { planAsLeft } = night
  if (!planAsLeft) return { ...night, title }
  const isRetitled = night.title !== planAsLeft.title
  return { ...night, title: isRetitled ? night.title : title, planAsLeft: { ...planAsLeft, title } }
}
