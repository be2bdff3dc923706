import { afterEach, expect, test } from 'vitest'
import { onDisk, reopened } from '../support/history'
import { cleanUp } from '../support/process'
import { finishRound, runTo, start } from '../support/script'

afterEach(cleanUp)

function afterThreeRounds() {
  const session = start('word-imposter', { session: onDisk(), options: { rounds: '5' } })
  for (let round = 1; round <= 3; round += 1) finishRound(session).do('deal')
  return runTo(session, 'clue-1')
}

const rowNames = ({ storage }) =>
  storage.tonight.db.prepare('SELECT name FROM snapshots').pluck().all()

test('a move does not write the finished rounds again', () => {
  const session = afterThreeRounds()
  const changes = session.storage.tonight.db.prepare('SELECT total_changes()').pluck()
  const before = changes.get()
  session.do('next')
  // The table alone: the time left is the same at the start of each turn.
  expect(changes.get() - before).toBe(1)
  expect(reopened(session).game.rounds).toEqual(session.game.rounds)
})

test('a change to a finished round is stored', () => {
  const session = afterThreeRounds()
  finishRound(session).do({ type: 'void-round', round: session.game.rounds[1].id })
  const { rounds } = reopened(session).game
  expect(rounds.map(({ result }) => result.voided)).toEqual([false, true, false, false])
})

test('a game’s rounds go with it, also after a restart', () => {
  const session = reopened(afterThreeRounds()).do('stop-game').do('open-setup').do('start-game')
  expect(rowNames(session).filter((name) => name.startsWith('round'))).toEqual([])
  expect(reopened(session).game.rounds).toEqual([])
})

test('a pack is read when it is first needed, and a damaged one does not stop the night', async () => {
  const session = onDisk()
  const pack = {
    id: null,
    name: 'Ours',
    kind: 'words',
    entries: [{ text: 'tea' }, { text: 'cake' }],
  }
  const id = await session.ask('save-pack', pack)
  const wordsOf = ({ runtime }) => runtime.app.packs.find((each) => each.id === id).words
  expect(wordsOf(reopened(session))).toHaveLength(2)
  await session.ask('save-pack', { ...pack, id, entries: [...pack.entries, { text: 'jam' }] })
  expect(wordsOf(session)).toHaveLength(3)

  session.storage.history.run(`UPDATE packs SET entries = '[{"text":'`)
  const later = start('word-imposter', { session: reopened(session) })
  expect(wordsOf(later)).toEqual([])
  await expect(later.ask('pack', { id })).rejects.toThrow(/history was damaged/)
  expect(later.round.deal.slips).toHaveLength(5)
})
