import { range } from '../../src/model/util/lists'

const FIRST_NAMES = 'Maya Tom Joe Priya Lena Oskar Sam Ines Kofi Mei Ravi Zoë'.split(' ')
const SURNAMES = 'Abara Berg Costa Dunn Eze'.split(' ')

/** Up to sixty different names. */
export const crowdOf = (size) =>
  range(size).map((index) => `${FIRST_NAMES[index % 12]} ${SURNAMES[Math.floor(index / 12)]}`)
