import bodyFont from '@fontsource-variable/atkinson-hyperlegible-next/files/atkinson-hyperlegible-next-latin-wght-normal.woff2?inline'
import bodyFontExtended from '@fontsource-variable/atkinson-hyperlegible-next/files/atkinson-hyperlegible-next-latin-ext-wght-normal.woff2?inline'
import titleFont from '@fontsource-variable/fraunces/files/fraunces-latin-wght-normal.woff2?inline'
import { html, Html } from './html'

const PRINT_POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:"

function fontFace(family: string, source: string): string {
  return `@font-face { font-family: '${family}'; font-weight: 200 900; src: url(${source}); }`
}

const fonts = [
  fontFace('Parlour Text', bodyFont),
  fontFace('Parlour Text Extended', bodyFontExtended),
  fontFace('Parlour Title', titleFont),
].join('\n')

/** A whole page that needs nothing from outside, and can run no script. */
export function printablePage(title: string, styles: string, body: Html): string {
  const sheet = new Html(`<style>${fonts}\n${styles}</style>`)
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content="${PRINT_POLICY}" />
        <title>${title}</title>
        ${sheet}
      </head>
      <body>
        ${body}
      </body>
    </html>`.markup
}
