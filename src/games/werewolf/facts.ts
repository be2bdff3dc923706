import { z } from 'zod'
import { dayFactsSchema } from '../../kit/going-out/ending'
import { exitSchema, type Days } from '../../kit/going-out/state'

const CAUSES = ['wolves', 'poison', 'heartbreak', 'hunter', 'marked'] as const
const seat = z.number().nullable()

const nightSchema = z.object({
  /** Whom the wolves went for, saved or not. */
  victim: seat,
  protected: seat,
  seen: seat,
  isCured: z.boolean(),
  poisoned: seat,
  /** Set on the first night, where Cupid is in. */
  lovers: z.array(z.number()),
  /** Put out by the host, for a role of their own. */
  marked: z.array(z.number()),
  /** Whom most of those with nothing to do picked, if any one player. */
  suspected: seat,
  trusted: seat,
})

/** What a result keeps, so that the game can be retold. */
export const detailsSchema = z.object({
  nights: z.array(nightSchema),
  days: dayFactsSchema,
  exits: z.array(exitSchema(...CAUSES)),
})

export type NightFacts = z.infer<typeof nightSchema>

export interface Village extends Days<(typeof CAUSES)[number]> {
  /** One for each night that is over. */
  nights: NightFacts[]
  /** Once chosen, the shot stands even if the Hunter leaves. */
  shot: 'unused' | 'chosen' | 'taken'
}

export function loversOf({ nights }: Village): number[] {
  return nights[0]?.lovers ?? []
}

export function potionsOf({ nights }: Village): { hasCure: boolean; hasPoison: boolean } {
  return {
    hasCure: nights.every(({ isCured }) => !isCured),
    hasPoison: nights.every(({ poisoned }) => poisoned === null),
  }
}

/** Whom the Doctor may not protect tonight. */
export function lastProtected({ nights }: Village): number | null {
  return nights.at(-1)?.protected ?? null
}
