import type { Handlers } from './handler'
import { needPerson } from './roster'

export const languageHandlers = {
  'set-languages'({ night, draft }, chosen) {
    if (chosen.console !== undefined) draft.preferences.language = chosen.console
    if (chosen.night !== undefined) night.language = chosen.night
    if (chosen.second !== undefined) night.secondLanguage = chosen.second
  },

  'set-reading'(table, { person, reading }) {
    needPerson(table, person).reading = reading
  },
} satisfies Partial<Handlers>
