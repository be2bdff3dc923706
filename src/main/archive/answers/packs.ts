import { msg, plural } from '@lingui/core/macro'
import { packIds } from '../../../engine/packs'
import { randomUUID } from 'node:crypto'
import type { Answerers } from '../../../model/history/archive'
import type { Night } from '../../../model/night/state'
import { SECTIONS, type Pack, type Section } from '../../../model/packs/packs'
import { listOf, type Text } from '../../../model/text/message'
import { localizeTerm } from '../../../model/text/terms'
import { nameKey } from '../../../model/text/text'
import { checkedName } from '../../../night/names'
import { translator } from '../../language'
import { editableKind, editablePack } from '../../packs/convert'
import { deleteOwnPack, saveOwnPack } from '../../packs/own-packs'
import { validEntries } from '../../packs/validate'
import { Problem } from '../../problem'
import type { Runtime } from '../../runtime/runtime'

// These use `count` rather than `#`, which would put a separator in the thousands.
const counts: Record<Section, (count: number) => Text> = {
  words: (count) => msg`${plural(count, { one: `${count} word`, other: `${count} words` })}`,
  prompts: (count) =>
    msg`${plural(count, { one: `${count} extra prompt`, other: `${count} extra prompts` })}`,
  locations: (count) =>
    msg`${plural(count, { one: `${count} location`, other: `${count} locations` })}`,
  pairs: (count) =>
    msg`${plural(count, { one: `${count} code pair`, other: `${count} code pairs` })}`,
  stories: (count) => msg`${plural(count, { one: `${count} story`, other: `${count} stories` })}`,
  questions: (count) =>
    msg`${plural(count, { one: `${count} pair of questions`, other: `${count} pairs of questions` })}`,
}

/** “120 words and 30 locations”. */
function describeContents(pack: Pack): Text {
  const filled = SECTIONS.filter((section) => pack[section].length > 0)
  return listOf(filled.map((section) => counts[section](pack[section].length)))
}

function refuseIfInPlay({ game }: Night, id: string | null): void {
  if (game?.status === 'playing' && packIds(game.settings).includes(id ?? '')) {
    throw new Problem(msg`That pack is in play. Change it once this game is over.`)
  }
}

export const packAnswerers = {
  packs: ({ app }) =>
    app.packs.map((pack) => ({
      id: pack.id,
      name: translator().text(localizeTerm(pack, pack.name)),
      own: pack.own,
      copyable: editableKind(pack) !== undefined,
      holds: translator().text(describeContents(pack)),
    })),

  pack: ({ storage, app }, { id }) => editablePack(storage.history, app.packs, id),

  async 'read-pack'(_runtime, { base64, allowDoubt, ...choices }) {
    const { readInWorker } = await import('../../packs/read-in-worker')
    const bytes = Buffer.from(base64, 'base64')
    const preview = await readInWorker({ bytes, choices, language: translator().language })
    if (preview.doubt && !allowDoubt) throw new Problem(preview.doubt)
    return preview
  },

  'save-pack'({ storage, state, app: { packs } }, pack) {
    refuseIfInPlay(state.night, pack.id)
    const name = checkedName(pack.name)
    if (packs.some((other) => other.id !== pack.id && nameKey(other.name) === nameKey(name))) {
      throw new Problem(msg`There is a pack called “${name}” already.`)
    }
    const id = packs.find((other) => other.own && other.id === pack.id)?.id ?? randomUUID()
    saveOwnPack(storage.history, { id, name, kind: pack.kind, entries: validEntries(pack) })
    return id
  },

  'delete-pack'({ storage, state }, { id }) {
    refuseIfInPlay(state.night, id)
    deleteOwnPack(storage.history, id)
  },
} satisfies Partial<Answerers<Runtime>>
