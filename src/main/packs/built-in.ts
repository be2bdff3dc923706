import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { packSchema, type Pack } from '../../rules/packs'

/** Classic first, then the rest by name. */
export function loadBuiltInPacks(folder: string): Pack[] {
  const rank = (pack: Pack): number => (pack.id === 'classic' ? 0 : 1)
  return readdirSync(folder)
    .filter((file) => file.endsWith('.json'))
    .map((file) => packSchema.parse(JSON.parse(readFileSync(join(folder, file), 'utf8'))))
    .sort((left, right) => rank(left) - rank(right) || left.name.localeCompare(right.name, 'en'))
}
