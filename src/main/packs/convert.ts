import { msg } from '@lingui/core/macro'
import { mapValues } from '../../model/util/lists'
import type { Term } from '../../model/text/message'
import {
  lazyPack,
  type Entry,
  type OwnPack,
  type Pack,
  type PackEntry,
} from '../../model/packs/packs'
import { COMPANIES, PACK_KINDS } from '../../model/packs/lists'
import { termOf, localizeTerm } from '../../model/text/terms'
import type { HistoryStore } from '../history/store'
import { translator } from '../language'
import { Problem } from '../problem'
import { ifReadable } from '../sqlite/database'
import { entriesOfPack, listOwnPacks } from './own-packs'

function termsOf({ text, decoy, languages }: PackEntry): Term[] | undefined {
  if (!languages) return undefined
  const termOfPart = (written: string, part: 'text' | 'decoy'): Term => {
    const wordings = Object.entries(languages).flatMap(([code, other]) =>
      other[part] ? [[code, other[part]]] : [],
    )
    return { text: written, wordings: Object.fromEntries(wordings) }
  }
  return [termOfPart(text, 'text'), ...(decoy ? [termOfPart(decoy, 'decoy')] : [])]
}

function languagesOf(entry: Entry): PackEntry['languages'] {
  const decoys = termOf(entry, entry.decoy ?? entry.partner)?.wordings
  return mapValues(termOf(entry, entry.text)?.wordings ?? {}, (text, code) => ({
    text,
    decoy: decoys?.[code],
  }))
}

/** An own pack has one category and one hint for all of its languages. */
function inHostsLanguage(entry: Entry, text?: string): string | undefined {
  return text && translator().text(localizeTerm(entry, text))
}

function playableEntry(own: PackEntry, kind: OwnPack['kind']): Entry {
  const { text, decoy, translation, category, hint, level, definition, jobs } = own
  const entry = { text, translation, category, hint, level, definition, jobs, terms: termsOf(own) }
  if (kind === 'pairs') return { ...entry, partner: decoy }
  // An own pack is dealt only when the host ticks it, so its entries are taken to suit the game and the company.
  return kind === 'questions'
    ? { ...entry, decoy, answer: own.answer, suits: [...COMPANIES] }
    : { ...entry, decoy, drawable: true }
}

/**
 * The host's packs, in the form that games deal from. One that is damaged has nothing to deal, and the
 * damage is dealt with when the host opens it.
 */
export function playablePacks(storage: { history: HistoryStore }): Pack[] {
  return listOwnPacks(storage.history).map(({ id, name, kind }) =>
    lazyPack({ id, name, own: true }, (section) => {
      const entries = section === kind ? ifReadable(() => entriesOfPack(storage.history, id)) : null
      return entries?.map((entry) => playableEntry(entry, kind)) ?? []
    }),
  )
}

/** Undefined for a pack that holds nothing that the editor can show. */
export function editableKind(pack: Pack): OwnPack['kind'] | undefined {
  return PACK_KINDS.find((section) => pack[section].length > 0)
}

/** A pack in the form that is edited and exported. A built-in one comes as a copy. */
export function editablePack(history: HistoryStore, packs: Pack[], id: string): OwnPack {
  const own = listOwnPacks(history).find((pack) => pack.id === id)
  if (own) return { ...own, entries: entriesOfPack(history, id) }
  const pack = packs.find((builtIn) => builtIn.id === id)
  const kind = pack && editableKind(pack)
  if (!pack || !kind) throw new Problem(msg`That pack cannot be copied.`)
  // An own pack is dealt in any company, so a copy takes only the questions that suit them all.
  const suitable = pack[kind].filter(
    ({ suits }) => kind !== 'questions' || suits?.length === COMPANIES.length,
  )
  const entries = suitable.map((entry) => ({
    text: entry.text,
    decoy: entry.decoy ?? entry.partner,
    category: inHostsLanguage(entry, entry.category),
    hint: inHostsLanguage(entry, entry.hint),
    level: entry.level,
    definition: entry.definition,
    answer: entry.answer,
    jobs: entry.jobs,
    languages: languagesOf(entry),
  }))
  return {
    id: null,
    name: translator().text(msg`${{ name: localizeTerm(pack, pack.name) }} (copy)`),
    kind,
    entries,
  }
}
