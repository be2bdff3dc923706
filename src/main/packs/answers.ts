import { msg } from '@lingui/core/macro'
import { randomUUID } from 'node:crypto'
import { unwrap } from '../../model/util/opaque'
import type { Night } from '../../model/night/state'
import { localizeTerm } from '../../model/text/terms'
import { nameKey } from '../../model/text/text'
import { checkedName } from '../../night/names'
import type { Answerers } from '../answerers'
import { translator } from '../language'
import { Problem } from '../problem'
import type { PackContext } from './context'
import { editableKind, editablePack } from './convert'
import { describeContents } from './describe'
import { deleteOwnPack, saveOwnPack } from './own-packs'
import { validEntries } from './validate'

function refuseIfInPlay({ game }: Night, id: string | null): void {
  if (game?.status === 'playing' && unwrap(game.settings.options).pack === id) {
    throw new Problem(msg`That pack is in play. Change it once this game is over.`)
  }
}

export const packAnswerers = {
  packs: ({ packs }) =>
    packs.map((pack) => ({
      id: pack.id,
      name: translator().text(localizeTerm(pack, pack.name)),
      own: pack.own,
      copyable: editableKind(pack) !== undefined,
      holds: translator().text(describeContents(pack)),
    })),

  pack: (context, { id }) => editablePack(context, id),

  async 'read-pack'(_context, { base64, allowDoubt, ...choices }) {
    const { readInWorker } = await import('./read-in-worker')
    const bytes = Buffer.from(base64, 'base64')
    const preview = await readInWorker({ bytes, choices, language: translator().language })
    if (preview.doubt && !allowDoubt) throw new Problem(preview.doubt)
    return preview
  },

  'save-pack'({ history, tonight, packs }, pack) {
    refuseIfInPlay(tonight.night, pack.id)
    const name = checkedName(pack.name)
    if (packs.some((other) => other.id !== pack.id && nameKey(other.name) === nameKey(name))) {
      throw new Problem(msg`There is a pack called “${name}” already.`)
    }
    const id = packs.find((other) => other.own && other.id === pack.id)?.id ?? randomUUID()
    saveOwnPack(history, { id, name, kind: pack.kind, entries: validEntries(pack) })
    return id
  },

  'delete-pack'({ history, tonight }, { id }) {
    refuseIfInPlay(tonight.night, id)
    deleteOwnPack(history, id)
    return null
  },
} satisfies Partial<Answerers<PackContext>>
