import { msg } from '@lingui/core/macro'
import { h } from 'vue'
import { FACES } from '../../../model/people/avatar'
import { allGroups, groupName, placingPointsOf } from '../../history/groups'
import { seasonTable } from '../../history/standings'
import { periodSummary } from '../../history/summary'
import { placingPointsIn } from '../../history/tallies'
import { translator } from '../../language'
import type { ExportScope } from '../records'
import { nightArticle, seasonArticle, type Article } from './articles'
import { pictureUrl, printablePage, render } from './render'
import styles from './score-sheet.css?raw'
import ScoreArticle from './ScoreArticle.vue'

/** With more nights than this, a PDF is a summary of each group. */
const MAX_NIGHTS_IN_FULL = 100

async function* articlesOf({
  history,
  request,
  ids,
  nights,
  groups,
}: ExportScope): AsyncGenerator<Article> {
  const isSummary = request.season !== undefined || ids.length > MAX_NIGHTS_IN_FULL
  for (const { id: group } of allGroups(history)) {
    if (request.night !== undefined || !groups.includes(group)) continue
    const filter = { group, season: request.season, from: request.from, to: request.to }
    const table = seasonTable(history, filter)
    if (isSummary || table.nights >= 2)
      yield seasonArticle(table, periodSummary(history, filter), placingPointsIn(history, filter))
  }
  for await (const night of isSummary ? [] : nights)
    yield nightArticle(
      translator().all(night),
      groupName(history, night.group),
      placingPointsOf(history, night.group),
    )
}

export async function scoreSheet(scope: ExportScope): Promise<string> {
  // Articles are rendered one at a time, so that play can go on between them.
  const articles = []
  for await (const article of articlesOf(scope))
    articles.push(await render(h(ScoreArticle, { article: translator().all(article) })))
  // A class for each face, so that a long report holds each picture once.
  const faces = FACES.map((face) => `.face.${face} { background-image: url(${pictureUrl(face)}); }`)
  const paper = `@page { size: ${scope.request.paper ?? 'a4'}; }`
  return printablePage(msg`Parlour scores`, [paper, styles, ...faces], articles)
}
