import { sampleOf } from '../support/sample'
import { LONG_NAMES, playToTheEnd } from './support/autoplay'
import { expectWinners, exportedGame, sharedPoints } from './support/endings'
import { chooseShortGame, fillSeats, games } from './support/games'
import { layoutFaults, settle } from './support/layout'
import { openInBrowser } from './support/room'
import { expect, test } from './support/test'

const LONG_CLUE = 'something that you might find in a rather old house'

const PAPER = { deal: 'paper' }

// Every game is played, with its defaults unless it is listed here. These options spread the ways
// of dealing and voting over the games. `ending` is the headline of a game that ranks nobody, or that a side wins.
const variations = {
  'word-imposter': { options: { mode: 'decoy' }, clue: LONG_CLUE },
  practice: { options: PAPER },
  'light-theme': {
    options: { deal: 'blind' },
    ending: (points) => ['0 catches together in 1 round', '1 catch together in 1 round'][points],
  },
  'veto-night': { options: { ...PAPER, ballots: 'laptop' } },
  'silent-signal': { options: PAPER },
  'no-elimination': { options: { ...PAPER, ballots: 'paper' } },
  teams: { options: PAPER, clue: 'short clue' },
  'spy-location': { options: PAPER },
  // The test marks every guess as right.
  'just-one': { ending: () => 'All 13 found, in 13 prompts!' },
  'role-swap': { options: PAPER },
  seer: { options: PAPER },
  'two-room': { options: { rounds: '2' } },
  quest: { options: { seer: 'yes' } },
  partners: { options: PAPER, players: 10 },
  insider: { options: { variant: 'advanced' } },
  // `werewolf.spec.ts` has the moderated night, whose calls take their time.
  werewolf: { options: { ...PAPER, night: 'private' }, ending: 'verdict' },
}

async function expectEnding(room, ending) {
  const { game } = exportedGame(room)
  const headline = room.display.getByRole('heading', { level: 1 })
  const awards = game.rounds.flatMap((round) => round.awards)
  const cooperative =
    game.placings.every(({ place }) => place === null) &&
    awards.every(({ person }) => person === null)
  if (ending === 'verdict') await expect(headline).toHaveText(game.rounds[0].verdict)
  else if (ending) await expect(headline).toHaveText(ending(sharedPoints(game)))
  else if (cooperative) await expect(headline).toHaveText(game.verdict)
  else await expectWinners(room)
}

const SIZES = [
  [1024, 768],
  [3840, 2160],
  [1920, 1080],
]

test('each variation is for a game that exists', () => {
  expect(games.map(({ id }) => id)).toEqual(expect.arrayContaining(Object.keys(variations)))
})

/** The others are played by four, or by as few as they can seat. */
const AT_A_FULL_TABLE = sampleOf(games, 1, 4)

// Each has the longest names that a table can have, and its display is checked at every screen.
for (const game of games) {
  const { id, name } = game
  const { options, ending, clue, players = 11 } = variations[id] ?? {}
  test(`${name} plays from deal to winner, and its display never clips`, async ({ browser }) => {
    const room = await openInBrowser(browser)
    await room.addNames(LONG_NAMES.slice(0, AT_A_FULL_TABLE.includes(game) ? players : 4))
    await room.press('Enter')
    await fillSeats(room, id, LONG_NAMES.slice(4))
    await chooseShortGame(room, id, options)
    await expect(room.display.getByRole('heading', { level: 1 })).toHaveText(name)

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
      await room.photograph(`${id}-${String(seen.size).padStart(2, '0')}`)
      if (seen.size % 4 !== 0 || !AT_A_FULL_TABLE.includes(game)) return
      for (const [width, height] of SIZES) {
        await room.display.setViewportSize({ width, height })
        await settle(room.display)
        expect.soft(await room.display.evaluate(layoutFaults), `${say} at ${width}`).toEqual([])
      }
    }

    await playToTheEnd(room, { look, clue })
    await expectEnding(room, ending)
    expect(room.errors).toEqual([])
  })
}
