import { afterEach, expect, test } from 'vitest'
import { remoteHost } from '../support/http'
import { cleanUp, startParlour } from '../support/process'
import { step } from '../support/script'

// The other tests read the dictionaries directly. The built app asks a thread of its own.

afterEach(cleanUp)

/** Plays a first round of Just One with those clues, and gives the ones that Parlour would cancel. */
async function cancelled(host, clues) {
  await host.send('open-setup')
  await host.send({ type: 'choose-game', game: 'just-one' })
  await host.send({ type: 'set-option', option: 'clues', value: 'typed' })
  await host.send('start-game')
  const unwritten = [...clues]
  for (let moves = 0; moves < 50; moves += 1) {
    const [view, slip] = [await host.view(), await host.slip()]
    const { kind, choices, preset } = slip.question ?? {}
    if (kind === 'pick' && unwritten.length === 0) {
      await host.send('hand-back', 'slip')
      return choices.filter(({ id }) => preset.includes(id)).map(({ label }) => label)
    }
    if (kind === 'text')
      await host.send({ type: 'slip-answer', seat: slip.seat, value: [unwritten.pop()] }, 'slip')
    else await step({ host: view, slip, do: host.send })
  }
  throw new Error('The clues were never compared.')
}

test('the built app knows word families, in one game and again in the next', async () => {
  const host = await remoteHost(await startParlour())
  await host.send({ type: 'add-people', names: ['A', 'B', 'C', 'D'] })
  expect((await cancelled(host, ['criterion', 'criteria', 'wistful'])).sort()).toEqual([
    'criteria',
    'criterion',
  ])

  await host.send('stop-game')
  await host.send({ type: 'set-languages', night: 'de' })
  expect((await cancelled(host, ['Vorwand', 'Vorwände', 'zaghaft'])).sort()).toEqual([
    'Vorwand',
    'Vorwände',
  ])
})
