import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { resolve } from 'node:path'
import type { Plugin } from 'vite'
import { FACES } from '../src/model/avatar'
import { pictureFile, PICTURES } from '../src/model/pictures'

const CREDIT = '<!-- Fluent Emoji. Copyright (c) Microsoft Corporation. MIT licence. -->'

function namesInUse(): string[] {
  const byPack: Record<string, Record<string, string>> = JSON.parse(
    readFileSync('resources/packs/glossaries/pictures.json', 'utf8'),
  )
  return [...FACES, ...PICTURES, ...Object.values(byPack).flatMap((pack) => Object.values(pack))]
}

/** Each picture's file name and its SVG. */
function pictureFiles(): Map<string, string> {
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
      return [pictureFile(name), svg]
    }),
  )
}

/** Of some 3,000 pictures, ships those in use, each as a file that is loaded when it is shown. */
export function picturesPlugin(): Plugin {
  return {
    name: 'pictures',
    generateBundle() {
      for (const [fileName, source] of pictureFiles())
        this.emitFile({ type: 'asset', fileName, source })
    },
    configureServer({ middlewares }) {
      for (const [fileName, source] of pictureFiles()) {
        middlewares.use(`/${fileName}`, (_request, response) => {
          response.setHeader('Content-Type', 'image/svg+xml').end(source)
        })
      }
    },
  }
}
