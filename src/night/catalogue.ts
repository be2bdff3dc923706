import { cards, cardSets } from '../cards'
import { Catalogue } from '../engine/catalogue'
import { games } from '../games'
import { partyRules } from '../party'

export const builtInCatalogue = new Catalogue(games, cards, cardSets, partyRules)
