import { BARE, mainOf, PARLOUR } from './app'
import { emptyFolder, folderWith, folderWithPacks } from './data'

export const parlourWith = (nights) => ({ main: PARLOUR, data: folderWith(nights) })

export const parlourWithPacks = () => ({ main: PARLOUR, data: folderWithPacks() })

/** The bare app, Parlour empty and full, and any other build. */
export function contenders({ against }) {
  return {
    bare: { main: BARE, data: emptyFolder() },
    empty: parlourWith(0),
    full: parlourWith(5000),
    ...(against && { other: { main: mainOf(against), data: folderWith(0) } }),
  }
}
