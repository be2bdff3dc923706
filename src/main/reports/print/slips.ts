import { msg } from '@lingui/core/macro'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { h } from 'vue'
import { unique } from '../../../model/util/lists'
import { pictureFile } from '../../../model/screens/pictures'
import type { PrintedSlip } from '../../../night/views/printed-slips'
import { translator } from '../../language'
import { pagesFolder } from '../../paths'
import SlipSheet from './SlipSheet.vue'
import { printablePage, render } from './render'
import styles from './slips.css?raw'

/** The page needs nothing from outside, so its pictures are written into it. */
async function pictureSources(slips: PrintedSlip[]): Promise<Record<string, string>> {
  const names = unique(
    slips.flatMap(({ content }) => [content.picture ?? [], content.badge ?? []].flat()),
  )
  const sources = names.map(async (name) => {
    const svg = await readFile(join(pagesFolder, pictureFile(name)), 'base64')
    return [name, `data:image/svg+xml;base64,${svg}`]
  })
  return Object.fromEntries(await Promise.all(sources))
}

export async function slipsPage(slips: PrintedSlip[]): Promise<string> {
  const instructions = msg`Print, and cut along the solid lines. Fold the secret face down onto the pattern, then fold the name to the outside.`
  const pictures = await pictureSources(slips)
  const sheet = await render(
    h(SlipSheet, { instructions: translator().text(instructions), slips, pictures }),
  )
  return printablePage(msg`Parlour slips`, [styles], [sheet])
}
