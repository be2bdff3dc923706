import { msg } from '@lingui/core/macro'
import { h } from 'vue'
import type { PrintedSlip } from '../../../night/views/printed-slips'
import { translator } from '../../language'
import SlipSheet from './SlipSheet.vue'
import { printablePage, render } from './render'
import styles from './slips.css?raw'

export async function slipsPage(slips: PrintedSlip[]): Promise<string> {
  const instructions = msg`Print, and cut along the solid lines. Fold the secret face down onto the pattern, then fold the name to the outside.`
  const sheet = await render(h(SlipSheet, { instructions: translator().text(instructions), slips }))
  return printablePage(msg`Parlour slips`, [styles], [sheet])
}
