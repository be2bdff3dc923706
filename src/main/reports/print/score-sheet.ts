import { msg } from '@lingui/core/macro'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { h } from 'vue'
import { FACES } from '../../../model/people/avatar'
import type { Paper } from '../../../model/history/paper'
import { pictureFile } from '../../../model/screens/pictures'
import { translator } from '../../language'
import { pagesFolder } from '../../paths'
import type { Article } from './articles'
import { printablePage, render, type Rendered } from './render'
import styles from './score-sheet.css?raw'
import ScoreArticle from './ScoreArticle.vue'

/** A class for each face, so that a long report holds each picture once. */
function faceStyles(): string[] {
  return FACES.map((face) => {
    const picture = readFileSync(join(pagesFolder, pictureFile(face)), 'base64')
    return `.face.${face} { background-image: url(data:image/svg+xml;base64,${picture}); }`
  })
}

/** Articles are rendered one at a time, so that play can go on between them. */
export function renderArticle(article: Article): Promise<Rendered> {
  return render(h(ScoreArticle, { article: translator().all(article) }))
}

export function scoreSheet(articles: Rendered[], paper: Paper): Promise<string> {
  return printablePage(
    msg`Parlour scores`,
    [`@page { size: ${paper}; }`, styles, ...faceStyles()],
    articles,
  )
}
