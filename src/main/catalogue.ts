import { createCatalogue } from '../engine/catalogue'
import { games } from '../games'
import { cardSets, variants } from '../variants'

export const builtInCatalogue = createCatalogue(games, variants, cardSets)
