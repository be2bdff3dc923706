import bodyFont from '@fontsource-variable/atkinson-hyperlegible-next/files/atkinson-hyperlegible-next-latin-wght-normal.woff2?inline'
import bodyFontExtended from '@fontsource-variable/atkinson-hyperlegible-next/files/atkinson-hyperlegible-next-latin-ext-wght-normal.woff2?inline'
import digitsFont from '@fontsource-variable/figtree/files/figtree-latin-wght-normal.woff2?inline'
import titleFont from '@fontsource-variable/fraunces/files/fraunces-latin-wght-normal.woff2?inline'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { h, type VNode } from 'vue'
import { renderToString } from 'vue/server-renderer'
import { pictureFile } from '../../../model/screens/pictures'
import type { Text } from '../../../model/text/message'
import { translator } from '../../language'
import { pagesFolder } from '../../paths'

const CONTENT_POLICY =
  "default-src 'none'; style-src 'unsafe-inline'; font-src data:; img-src data:"

function fontFace(family: string, source: string, range = 'U+0-10FFFF'): string {
  return `@font-face { font-family: '${family}'; font-weight: 200 900; src: url(${source}); unicode-range: ${range}; }`
}

const FONTS = [
  fontFace('Parlour Text', bodyFont),
  // The text face slashes its zeros, so the digits come from another.
  fontFace('Parlour Text', digitsFont, 'U+30-39'),
  fontFace('Parlour Text Extended', bodyFontExtended),
  fontFace('Parlour Title', titleFont),
]

/** A page needs nothing from outside, so its pictures are written into it. */
export function pictureUrl(name: string): string {
  return `data:image/svg+xml;base64,${readFileSync(join(pagesFolder, pictureFile(name)), 'base64')}`
}

/** Markup that Vue has rendered, so all that users typed is already escaped in it. */
export interface Rendered {
  readonly markup: string
}

export async function render(node: VNode): Promise<Rendered> {
  return { markup: await renderToString(node) }
}

/** A whole page that needs nothing from outside, and can run no script. */
export async function printablePage(
  title: Text,
  styles: string[],
  body: Rendered[],
): Promise<string> {
  const { language, text } = translator()
  // A render function, because Vue's templates cannot hold a style element.
  const page = h('html', { lang: language }, [
    h('head', [
      h('meta', { charset: 'utf-8' }),
      h('meta', { 'http-equiv': 'Content-Security-Policy', content: CONTENT_POLICY }),
      h('title', text(title)),
      h('style', { innerHTML: [...FONTS, ...styles].join('\n') }),
    ]),
    h('body', { innerHTML: body.map(({ markup }) => markup).join('') }),
  ])
  return `<!doctype html>${await renderToString(page)}`
}
