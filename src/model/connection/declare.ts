import { z } from 'zod'
import type { Answer } from '../game/question'

export const key = z.string().min(1).max(100)
export const seat = z.number().int().min(0).max(60)
// Generous bounds: the rules apply the real limits, with a message that people can act on.
export const text = z.string().max(5000)
export const flag = z.boolean()
/** Its question checks the rest. */
export const value: z.ZodType<Answer> = z.json()

/**
 * `remote` is the one phone that the organiser has paired, and is a `phone` too. `table` is a device that a
 * table shares, which connects as a phone does.
 */
export type Screen = 'console' | 'slip' | 'phone' | 'remote' | 'table'

/**
 * When a command is admitted.
 * - `this-step`: only if it names the present step version, so that a late or doubled press cannot act.
 * - `any-step`: it means the same whenever it arrives.
 * - `always`: the same, and from the console even while the laptop is going round.
 */
export type When = 'this-step' | 'any-step' | 'always'

export type Fields<Shape extends z.ZodRawShape> = keyof Shape extends never
  ? unknown
  : z.infer<z.ZodObject<Shape>>

export interface Declaration<Shape extends z.ZodRawShape, From extends Screen> {
  from: From[]
  shape: Shape
  when: When | ((fields: Fields<Shape>) => When)
  /** It hides a secret or stops the game, so it works even when it cannot be saved. */
  urgent?: true | ((fields: Fields<Shape>) => boolean)
}

export function declare<From extends Screen, Shape extends z.ZodRawShape>(
  from: From[],
  when: Declaration<NoInfer<Shape>, From>['when'],
  shape: Shape,
  { urgent }: Pick<Declaration<NoInfer<Shape>, From>, 'urgent'> = {},
): Declaration<Shape, From> {
  return { from, when, shape, urgent }
}
