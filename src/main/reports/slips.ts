import type { PrintedSlip } from '../../rules/views/printed-slips'
import { html, type Html } from './html'
import { printablePage } from './page'
import styles from './slips.css?raw'

function slipMarkup({ owner, face }: PrintedSlip): Html {
  return html`<div class="slip">
    <div class="outside"><bdi>${owner ?? 'Parlour'}</bdi></div>
    <div class="screen"></div>
    <div class="secret">
      <b>${face.label}</b>
      <strong class="${face.main.length > 40 ? 'long' : ''}">${face.main}</strong>
      <i>${face.translation ?? null}</i>
      <span>${face.note}</span>
    </div>
  </div>`
}

export function slipsPage(slips: PrintedSlip[]): string {
  const body = html`<p>
      Print, and cut along the solid lines. Fold the secret face down onto the pattern, then fold
      the name to the outside.
    </p>
    ${slips.map(slipMarkup)}`
  return printablePage('Parlour slips', styles, body)
}
