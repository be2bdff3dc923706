import { afterAll, beforeAll, expect, test } from 'vitest'
import { apiOf, call, remoteHost } from '../support/http'
import { cleanUp, startParlour } from '../support/process'

// A program written against format 1's release. It imports nothing of the source, and what it sends
// and reads is listed here as that release had it: add to Parlour, but never change these lists.
const GAMES = `word-imposter practice light-theme veto-night silent-signal no-elimination teams
  spy-location just-one role-swap seer two-room quest partners insider`.split(/\s+/)
const ONWARD = ['next', 'deal', 'pass-rest', 'unveil']

const [text, number, flag, list] = [String, Number, Boolean, Array].map((type) => expect.any(type))
const TABLE_VIEW = {
  look: { theme: text, sound: flag, motion: flag },
  blank: flag,
  testCard: flag,
  demo: flag,
  layout: text,
  title: text,
  progress: text,
  headline: text,
  say: text,
  seats: list,
  panels: list,
  notes: list,
}
const HOST_VIEW = {
  opening: number,
  stage: text,
  night: text,
  group: text,
  groups: list,
  kind: text,
  unsettled: flag,
  hasResults: flag,
  slipOpen: flag,
  oneScreen: flag,
  table: TABLE_VIEW,
  controls: { actions: list },
  toolbar: list,
  notices: list,
  people: list,
  knownNames: list,
  options: list,
  asides: list,
  correctable: list,
  keptCards: list,
  room: { on: flag, phones: list, adapters: list },
}
const HANDOVER = { opening: number, seat: number, name: text, intro: text, staysUp: flag }

let parlour, host
beforeAll(async () => {
  parlour = await startParlour()
  host = await remoteHost(parlour)
  await send({ type: 'add-people', names: ['Ada', 'Bo', 'Cy', 'Dee'] })
})
afterAll(cleanUp)

async function send(command, from, opening) {
  expect(await host.send(command, from, opening), JSON.stringify(command)).toMatchObject({
    ok: true,
  })
}

function firstAnswer({ kind, choices, min }) {
  return kind === 'text' ? ['tea'] : choices.slice(0, min).map(({ id }) => id)
}

async function useSlip() {
  const slip = await host.slip()
  if (slip.kind === 'screen-check') return send('screen-is-private', 'slip', slip.opening)
  expect(slip).toMatchObject({ kind: 'handover', ...HANDOVER })
  const { seat, question } = slip
  const command = question
    ? { type: 'slip-answer', seat, value: firstAnswer(question) }
    : { type: 'slip-done', seat, newWord: false }
  return send(command, 'slip', slip.opening)
}

function consoleMove({ sheet, ask, actions }) {
  const asked = sheet?.voters.find(({ entered }) => entered === null) ?? ask
  if (asked) return { type: 'answer', seat: asked.seat, value: firstAnswer(asked.question) }
  const keyed = (key) => actions.find(({ shortcut }) => shortcut === key)
  const { type, shown } = (keyed('pass-rest') ?? keyed('next')).command
  expect(ONWARD).toContain(type)
  return { type, shown }
}

test.each(GAMES)('%s is hosted to its end, and exported', async (game) => {
  await send('open-setup')
  await send({ type: 'choose-game', game })
  let view = await host.view()
  if (view.options.some(({ id }) => id === 'rounds'))
    await send({ type: 'set-option', option: 'rounds', value: '1' })
  await send('start-game')
  for (view = await host.view(); view.stage !== 'finished'; view = await host.view()) {
    expect(view).toMatchObject(HOST_VIEW)
    if (view.slipOpen) {
      await useSlip()
    } else {
      // A step that goes on by itself may have done so meanwhile.
      const reply = await host.send(consoleMove(view.controls), 'console', view.opening)
      if (!(view.controls.passing && reply.code === 'stale'))
        expect(reply).toMatchObject({ ok: true })
    }
  }
  const { nights } = JSON.parse((await call(`${apiOf(parlour, 'export')}&format=json`)).text)
  expect(nights[0].games.at(-1)).toMatchObject({ game, status: 'finished', verdict: text })
})
