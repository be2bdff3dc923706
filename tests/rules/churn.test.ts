import { expect, test } from 'vitest'
import { pick, sample } from '../../src/engine/random'
import { games } from '../../src/games'
import { nightSchema } from '../../src/model/night/state'
import { anyAnswer, Bot, setRounds, shuffleOptions } from '../support/bot'
import { sampleOf } from '../support/sample'
import { seeded } from '../support/seeded'
import { setUp } from '../support/session'
import { cards, catalogue, playersFor, seatingOf } from '../support/catalogue'

/** Something that a host might do at any moment, offered by the console or not. */
function upheaval(session, random) {
  const { people, correctable, correction, options, room } = session.host
  const person = pick(people, random)
  const round = correctable.length > 0 ? pick(correctable, random).id : 'none'
  const entry = correction?.entries.length ? pick(correction.entries, random) : null
  const option = options.length > 0 ? pick(options, random) : null
  const commands = [
    { type: 'add-people', names: [`Late ${random(9)}`] },
    {
      type: 'leave',
      person: person.id,
      standIn: random(2) ? (person.standIns?.[0]?.id ?? null) : null,
    },
    { type: 'move-person', person: person.id, to: random(people.length) },
    { type: 'set-organiser', person: random(2) ? person.id : null },
    { type: 'open-correction', round },
    { type: 'set-phones', on: !room.on, address: null },
    { type: 'count-screens', one: random(2) === 0 },
    random(3) === 0 && { type: 'void-round', round },
    entry && {
      type: 'correct',
      round: correction.round,
      entry: entry.id,
      value: anyAnswer(entry.question, random),
    },
    option?.choices.length && {
      type: 'set-option',
      option: option.id,
      value: pick(option.choices, random).id,
    },
  ]
  return pick(commands.filter(Boolean), random)
}

test.each(games.map(({ id }, index) => [id, index]))(
  '%s reaches an end through comings, goings and corrections',
  (game, index) => {
    const sizes = [playersFor(game, 5), Math.max(12, seatingOf(game).max + 1)]
    for (const players of sampleOf(sizes, 1, index)) {
      const seed = index * 100 + players
      const random = seeded(seed)
      const stack = catalogue.thatJoin(
        game,
        sample(cards, 5, random).map(({ id }) => id),
      )
      const session = setRounds(
        shuffleOptions(setUp(game, { players, seed, cards: stack, phones: ['A', 'B'] }), seed),
        2,
      )
      const bot = new Bot(session.do('start-game'), { seed })
      for (let moves = 0; !bot.done; moves += 1) {
        expect(moves, `${game} with ${stack} never ended`).toBeLessThan(5000)
        if (session.host.controls.actions[0]?.unavailable) {
          // Too few are left: the way out is to stop.
          session.do('stop-game')
        } else if (moves < 400 && random(6) === 0) {
          session.try(upheaval(session, random))
        } else {
          bot.move()
        }
      }
      expect(nightSchema.safeParse(session.state.night).error).toBeUndefined()
      expect(session.do('end-night').display.headline).not.toContain('undefined')
    }
  },
)
