import { setTimeout as sleep } from 'node:timers/promises'
import { PARLOUR, withApp } from '../app'
import { emptyFolder } from '../data'
import { playUntil, send, startGame, viewOf } from '../host'
import { currentView } from '../in-page'
import { limitRow } from '../statistics'

/** English needs the most look-ups, and Portuguese has the largest dictionary. */
const CLUES = {
  en: ['harbours', 'lanterns', 'whispering', 'colour', 'bycicle', 'thunderstorm', 'quietly'],
  'pt-BR': ['portos', 'lanternas', 'sussurro', 'corações', 'bicicleta', 'trovoada', 'devagar'],
}
/** Far quicker than anyone types and hands the laptop on. */
const WRITING_MS = 300

/** The main process's longest stall, from the first slip until the host is shown the proposed cancellations. */
async function firstCheck(app, language) {
  await viewOf(app)
  await send(app, { type: 'set-languages', night: language })
  await startGame(app, 'just-one', { clues: 'typed' })
  const asks =
    (kind) =>
    async ({ slipOpen }) =>
      slipOpen && (await app.evaluate('slip', currentView)).question?.kind === kind
  await playUntil(app, asks('text'))
  await app.ask('watchStalls')
  const unwritten = [...CLUES[language]]
  await playUntil(app, asks('pick'), { write: () => sleep(WRITING_MS, unwritten.pop()) })
  if (unwritten.length > 0) throw new Error('Not every clue was written.')
  return app.ask('longestStall')
}

export async function clues({ quick }) {
  const stalls = []
  for (let trial = 0; trial < (quick ? 2 : 6); trial += 1) {
    const language = Object.keys(CLUES)[trial % 2]
    stalls.push(
      await withApp({ main: PARLOUR, data: emptyFolder() }, (app) => firstCheck(app, language)),
    )
  }
  const measure = 'Longest stall up to Just One’s first check'
  return [limitRow({ measure, unit: 'ms', under: 50, on: 'max' }, stalls)]
}
