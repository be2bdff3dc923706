import { provide, shallowRef, watchEffect } from 'vue'
import type { PhoneView } from '../../model/phones/view'
import { pictureFile } from '../../model/screens/pictures'
import { SLIP_PICTURES } from '../ui/phone-services'

/**
 * Requests for files are not encrypted. So as a round begins, every player's phone fetches all that any role
 * could come to need, and nothing is left to be fetched because of what a slip says or what its owner opens.
 */
export function useRoundFiles(view: () => PhoneView | null): void {
  /** Held, so that the browser keeps them. */
  const images = new Map<string, HTMLImageElement>()
  const sheet = shallowRef<Record<string, string>>({})
  let hasAskedForSheet = false

  async function loadSheet(): Promise<void> {
    hasAskedForSheet = true
    try {
      const response = await fetch(String(import.meta.env.PICTURE_SHEET))
      sheet.value = (await response.json()) as Record<string, string>
    } catch {
      // The next view tries again.
      hasAskedForSheet = false
    }
  }

  watchEffect(() => {
    const seat = view()
    if (seat?.kind !== 'seated' && seat?.kind !== 'table') return
    const own = seat.kind === 'seated' ? seat : null
    // It is large, so a phone that has asked for pictures does not wait for the deal.
    if ((seat.hasPictures || own?.reading.pictures) && !hasAskedForSheet) void loadSheet()
    if (own ? !own.isPlaying : seat.round === null) return
    // A browser would fetch the part of a font that has “ł” only for a word that has one.
    document.fonts.forEach((font) => void font.load().catch(() => undefined))
    const { faces = [], candidates = [] } = own?.reference ?? {}
    const around = seat.kind === 'table' ? seat.stage.seats.map(({ avatar }) => avatar.face) : []
    for (const name of [
      ...faces,
      ...around,
      ...candidates.flatMap(({ picture }) => picture ?? []),
    ]) {
      if (!images.has(name))
        images.set(name, Object.assign(new Image(), { src: pictureFile(name) }))
    }
  })

  provide(SLIP_PICTURES, (name) => {
    const svg = sheet.value[name]
    return svg && `data:image/svg+xml,${encodeURIComponent(svg)}`
  })
}
