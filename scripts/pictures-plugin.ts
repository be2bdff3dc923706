import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { resolve } from 'node:path'
import type { Plugin } from 'vite'
import { FACES } from '../src/model/people/avatar'
import { pictureFile, PICTURES } from '../src/model/screens/pictures'

const CREDIT = '<!-- Fluent Emoji. Copyright (c) Microsoft Corporation. MIT licence. -->'

function namesInUse(): string[] {
  const byPack: Record<string, Record<string, string>> = JSON.parse(
    readFileSync('resources/packs/glossaries/pictures.json', 'utf8'),
  )
  return [...FACES, ...PICTURES, ...Object.values(byPack).flatMap((pack) => Object.values(pack))]
}

/** Each picture's name and its SVG. */
function pictures(): Map<string, string> {
  const require = createRequire(resolve('package.json'))
  const {
    icons,
  }: {
    icons: Record<string, { body: string }>
  } = require('@iconify-json/fluent-emoji-flat/icons.json')
  return new Map(
    namesInUse().map((name) => {
      const body = icons[name]?.body
      if (!body) throw new Error(`Fluent Emoji has no picture called "${name}".`)
      const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">${CREDIT}${body}</svg>`
      return [name, svg]
    }),
  )
}

/**
 * Of some 3,000 pictures, ships those in use, each as a file that is loaded when it is shown. Phones get
 * their slips' pictures from one file of them all, because fetching a single one would give it away.
 */
export function picturesPlugin(): Plugin {
  const svgs = pictures()
  const sheet = JSON.stringify(Object.fromEntries(svgs))
  const sheetFile = `assets/pictures-${createHash('sha256').update(sheet).digest('hex').slice(0, 8)}.json`
  const files = [
    { fileName: sheetFile, source: sheet, mediaType: 'application/json' },
    ...[...svgs].map(([name, source]) => ({
      fileName: pictureFile(name),
      source,
      mediaType: 'image/svg+xml',
    })),
  ]
  return {
    name: 'pictures',
    config: () => ({ define: { 'import.meta.env.PICTURE_SHEET': JSON.stringify(sheetFile) } }),
    generateBundle() {
      for (const { fileName, source } of files) this.emitFile({ type: 'asset', fileName, source })
    },
    configureServer({ middlewares }) {
      for (const { fileName, source, mediaType } of files) {
        middlewares.use(`/${fileName}`, (_request, response) => {
          response.setHeader('Content-Type', mediaType).end(source)
        })
      }
    },
  }
}
