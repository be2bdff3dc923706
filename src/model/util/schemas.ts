import { z } from 'zod'

export const id = z.string()
export const ids = z.array(id)
export const whole = z.number().int().min(0)
