import { expect } from '@playwright/test'
import { openInBrowser } from './room'

// Other tests press their way from the names to a vote. For a test of what comes later, Parlour is
// taken there by commands, before any page is open.

export const NAMES = ['Ada', 'Bo', 'Cy', 'Dee']

function nextMove({ slipOpen, controls }, slip) {
  if (slipOpen && slip.kind === 'screen-check') return ['screen-is-private', 'slip']
  if (slipOpen) return [{ type: 'slip-done', seat: slip.seat, newWord: false }, 'slip']
  const withKey = (key) => controls.actions.find(({ shortcut }) => shortcut === key)
  return [(withKey('pass-rest') ?? withKey('next')).command]
}

function openWhen(reached, browser, { game = 'word-imposter', options = {}, ...launch } = {}) {
  async function prepare(host) {
    const send = async (...move) => expect(await host.send(...move)).toMatchObject({ ok: true })
    await send({ type: 'add-people', names: NAMES })
    await send('open-setup')
    await send({ type: 'choose-game', game })
    for (const [option, value] of Object.entries(options))
      await send({ type: 'set-option', option, value })
    for (let view = await host.view(); !reached(view); view = await host.view())
      await send(...nextMove(view, view.slipOpen && (await host.slip())))
  }
  return openInBrowser(browser, { ...launch, prepare })
}

/** A room at the first speaker's turn. `game` and `options` are given by id. */
export async function openAtFirstClue(browser, settings) {
  const room = await openWhen(
    ({ log }) => log?.lines.some(({ current }) => current),
    browser,
    settings,
  )
  await expect(room.host.locator('[data-clue]').first()).toBeFocused()
  return room
}

/** A room whose ballots are about to be keyed in. */
export const openAtTheVote = (browser, settings) =>
  openWhen(({ controls }) => controls.sheet, browser, settings)
