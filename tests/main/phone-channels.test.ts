import { expect, test } from 'vitest'
import { PhoneChannels } from '../../src/main/runtime/phone-channels'

/** Two players and one on the bench. Only the first player's slip ever changes. */
function room() {
  const table = { round: {}, words: { knows: '', bluffs: '' }, sent: [] }
  function viewOf(key) {
    const isPlaying = key in table.words
    const slip = isPlaying ? { main: table.words[key] } : null
    const view = { kind: 'seated', isPlaying, slip, task: slip && { content: slip } }
    return { language: 'en', view, json: JSON.stringify(view), table }
  }
  const source = {
    viewOf,
    playingKeys: () => Object.keys(table.words),
    ranMs: () => 0,
  }
  const phones = new PhoneChannels(source, (work) => work())
  for (const key of ['knows', 'bluffs', 'bench']) {
    phones.watch(key, (json, paddedBytes) => {
      expect(Buffer.byteLength(`view ${json}`)).toBeLessThanOrEqual(paddedBytes)
      table.sent.push([key, paddedBytes])
    })
  }
  return function deal(word) {
    Object.assign(table, { round: {}, sent: [] }).words.knows = word
    phones.publish()
    return table.sent
  }
}

test('a secret that changes for one player is a message of one length to every player', () => {
  const deal = room()
  for (const length of [0, 1, 100, 700, 1000]) {
    expect(deal('傘'.repeat(length))).toEqual([
      ['knows', 8192],
      ['bluffs', 8192],
    ])
  }
})

test('a secret that outgrows its allowance lengthens every player’s message alike', () => {
  expect(room()('傘'.repeat(3000))).toEqual([
    ['knows', 20_480],
    ['bluffs', 20_480],
  ])
})
