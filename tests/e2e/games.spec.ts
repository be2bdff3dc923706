import { expect, test } from '@playwright/test'
import { apiOf, post } from '../support/http'
import { cleanUp } from '../support/process'
import { chooseGame, LONG_NAMES, playToTheEnd } from './support/autoplay'
import { layoutFaults, settle } from './support/layout'
import { openInBrowser } from './support/room'

const ONE = { Rounds: '1' }
const LONG_CLUE = 'something that you might find in a rather old house'

// Each game is played with the longest names that a table can have, and its display is checked at
// every screen.
const cases = [
  ['Word Imposter Circle', { ...ONE, 'Imposter gets': 'decoy' }, /win/, LONG_CLUE],
  ['Practice Open Roles', { Deal: 'paper' }, /win/],
  ['Light-Theme Roles Only', { ...ONE, Deal: 'blind' }, /together in 1 round/],
  ['Veto Token Night', { ...ONE, Deal: 'paper', Ballots: 'laptop' }, /win/],
  ['Silent Signal Round', { ...ONE, Deal: 'paper' }, /win/],
  ['No Elimination Detect', { ...ONE, Deal: 'paper', Ballots: 'paper' }, /win/],
  ['Team vs Imposters', { ...ONE, Deal: 'paper' }, /Team (Sun|Pine)/, 'short clue'],
  ['Spy Location Bluff', { ...ONE, Deal: 'paper' }, /win/],
  ['Just One Cancel Clues', {}, /All 13 found, in 13 prompts/],
  ['Blind Role Swap Mid', { ...ONE, Deal: 'paper' }, /win/],
  ['Host is the Seer', { ...ONE, Deal: 'paper' }, /win/],
  ['Two-Room Debate', { Rounds: '2' }, /win/],
  ['Quest Team Vote', { Matches: '1', Seer: 'yes' }, /share the win/],
  ['Paired Secret Partners', { ...ONE, Deal: 'paper' }, /share the win/, null, 10],
  ['Insider', { ...ONE, Variant: 'advanced' }, /win/],
]

const SIZES = [
  [1024, 768],
  [3840, 2160],
  [1920, 1080],
]

test.afterEach(cleanUp)

for (const [name, options, ending, clue, players = 11] of cases) {
  test(`${name} plays from deal to winner, and its display never clips`, async ({ browser }) => {
    const room = await openInBrowser(browser)
    await room.addNames(LONG_NAMES.slice(0, players))
    await room.press('Enter')
    await chooseGame(room, name, options)

    const seen = new Set()
    async function look(where) {
      const say = await room.agreedSentence()
      await settle(room.display)
      expect.soft(await room.display.evaluate(layoutFaults), say).toEqual([])
      const scrolls = await room.host
        .locator('.work')
        .evaluate((work) => work.scrollHeight > work.clientHeight)
      if (seen.size > 0) expect.soft(scrolls, `the console scrolls at “${say}”`).toBe(false)

      const screen =
        where +
        LONG_NAMES.reduce((text, player) => text.replaceAll(player, ''), say).replace(
          /“.*”|\d/g,
          '',
        )
      if (seen.has(screen)) return
      seen.add(screen)
      await room.photograph(`${name.split(' ')[0]}-${String(seen.size).padStart(2, '0')}`)
      if (seen.size % 4 !== 0) return
      for (const [width, height] of SIZES) {
        await room.display.setViewportSize({ width, height })
        await settle(room.display)
        expect.soft(await room.display.evaluate(layoutFaults), `${say} at ${width}`).toEqual([])
      }
    }

    await playToTheEnd(room, { look, clue })
    await expect(room.display.getByRole('heading', { level: 1 })).toHaveText(ending)
    expect(room.errors).toEqual([])
    await room.close()
  })
}

test('a stack of cards and a full bench leave the notes readable', async ({ browser }) => {
  const room = await openInBrowser(browser)
  await room.addNames([...LONG_NAMES, ...LONG_NAMES.map((name) => `${name.slice(0, -3)} II`)])
  await room.press('Enter')
  await chooseGame(room, 'Veto Token Night', { Rounds: '2', Deal: 'paper' })
  const cards = ['one-word-clues', 'soft-theme', 'no-pile-on', 'evidence-citation', 'final-double']
  const reply = await post(apiOf(room.parlour, 'send'), {
    opening: 0,
    command: { type: 'set-cards', cards },
  })
  expect(JSON.parse(reply.text)).toEqual({ ok: true, revision: expect.any(Number) })
  async function look() {
    const say = await room.agreedSentence()
    await settle(room.display)
    expect.soft(await room.display.evaluate(layoutFaults), say).toEqual([])
  }
  await playToTheEnd(room, { look, clue: 'clue' })
  await room.close()
})
