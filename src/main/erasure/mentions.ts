import type { Mention } from '../../model/history/erasure'
import { unique } from '../../model/util/lists'
import { SECTIONS } from '../../model/packs/packs'
import { nameKey } from '../../model/text/text'
import { once } from '../../model/util/memoize'
import type { AppContext } from '../../night/world'
import type { HistoryStore } from '../history/store'
import type { Steps } from '../steps'
import { rewriteHistory } from './history-texts'
import { NameSearch, type Span } from './name-search'
import { idOf, textOfId, type BuiltIn, type StoredText, type Walk } from './stored-text'
import type { ErasureTargets, PastName } from './targets'
import { rewriteTonight, type Tonight } from './tonight-texts'

type WasThere = (person: string, night: string) => boolean

function isWithin(spans: Span[], [start, end]: Span): boolean {
  return spans.some(([from, to]) => from <= start && to >= end)
}

/** Gathers the texts that hold the targets' names, from as many files as it is shown. */
export class MentionList {
  private readonly search: NameSearch
  private readonly found = new Map<string, Mention>()
  private readonly searchFor = new Map<string, NameSearch>()
  private readonly stayingIn = new Map<string, NameSearch>()
  private readonly searchForStaying: [PastName, NameSearch][]

  /** `staying` is everyone who is not being erased. */
  constructor(
    private readonly targets: ErasureTargets,
    private readonly staying: PastName[],
    private readonly builtIn: BuiltIn,
  ) {
    const namesOf = (people: PastName[]): NameSearch =>
      new NameSearch(people.map(({ name }) => name))
    this.search = namesOf(targets.names)
    this.searchForStaying = staying.map((person) => [person, namesOf([person])])
    for (const id of unique(targets.names.map((person) => person.id))) {
      this.searchFor.set(id, namesOf(targets.names.filter((person) => person.id === id)))
    }
    for (const group of unique(staying.map((person) => person.group))) {
      this.stayingIn.set(group, namesOf(staying.filter((person) => person.group === group)))
    }
  }

  /** The ticked ones come first. */
  get mentions(): Mention[] {
    const all = [...this.found.values()]
    const textOf = ({ id }: Mention): string => textOfId(id).text
    // A programme is saved under the title of its night, so it comes from that night too.
    const titles = all.filter(({ kind, ticked }) => kind === 'title' && ticked).map(textOf)
    return all
      .map((mention) =>
        mention.kind === 'programme' && titles.includes(textOf(mention))
          ? { ...mention, ticked: true, reason: null }
          : mention,
      )
      .sort((left, right) => Number(right.ticked) - Number(left.ticked))
  }

  *addHistory(history: HistoryStore, { isBackup = false } = {}): Steps {
    if (this.targets.names.length === 0) return
    const wasThere: WasThere = (person, night) =>
      history.hasRows('SELECT 1 FROM attendance WHERE night = ? AND person = ?', night, person)
    yield* rewriteHistory(history, this.listing(wasThere, isBackup), this.targets.nights)
  }

  /** Nobody on tonight's list can be erased, so tonight is never their own night. */
  addTonight(tonight: Tonight): void {
    const walk = this.listing((person) => !this.searchFor.has(person), false)
    rewriteTonight(tonight, walk)
    for (const { id, name } of this.staying) walk.rewrite({ kind: 'person', owner: id, text: name })
  }

  private listing(wasThere: WasThere, onlyInBackup: boolean): Walk {
    const rewrite = (stored: StoredText): string => {
      const { kind, text, night, within = null } = stored
      if (stored.isSecret || this.search.find(text).length === 0 || this.found.has(idOf(stored)))
        return text
      const reason = this.reasonToLeave(stored, wasThere)
      const parts = this.search.split(text)
      const id = idOf(stored)
      this.found.set(id, {
        id,
        kind,
        parts,
        day: night?.day ?? null,
        within,
        ticked: !reason,
        reason,
        onlyInBackup,
      })
      return text
    }
    return { rewrite, mayMatter: (text) => this.search.mayBeIn(text), ...this.builtIn }
  }

  private reasonToLeave(stored: StoredText, wasThere: WasThere): Mention['reason'] {
    const { kind, text, owner } = stored
    if (kind === 'person' || this.namesSomeoneWhoStays(stored, wasThere)) return 'someone-stays'
    if (kind === 'word' && this.builtIn.isBuiltIn(text)) return 'built-in'
    const isOwnNight = [...this.searchFor].some(
      ([person, search]) => wasThere(person, owner) && search.find(text).length > 0,
    )
    return isOwnNight ? null : 'other-night'
  }

  /** A name that only someone who stays has always counts. A shared one counts if they were there. */
  private namesSomeoneWhoStays({ text, owner, night }: StoredText, wasThere: WasThere): boolean {
    if (!night) return false
    const [erased, found] = [this.search.findWhole(text), this.search.find(text)]
    const named = this.stayingIn.get(night.group)?.findWhole(text) ?? []
    if (named.some((span) => !isWithin(erased, span))) return true
    return this.searchForStaying.some(
      ([{ id, group }, search]) =>
        group === night.group &&
        found.some((span) => isWithin(search.find(text), span)) &&
        wasThere(id, owner),
    )
  }
}

export function builtInOf({ packs, catalogue }: Pick<AppContext, 'packs' | 'catalogue'>): BuiltIn {
  const keys = once(() => {
    const builtIn = packs.filter(({ own }) => !own)
    const entries = builtIn.flatMap((pack) => SECTIONS.flatMap((section) => pack[section]))
    // A built-in pack has a term for its name, and for each text of its entries.
    const terms = [...builtIn, ...entries].flatMap((each) => each.terms ?? [])
    const texts = terms.flatMap(({ text, wordings }) => [text, ...Object.values(wordings)])
    return new Set(texts.map(nameKey))
  })
  return { catalogue, isBuiltIn: (text) => keys().has(nameKey(text)) }
}
