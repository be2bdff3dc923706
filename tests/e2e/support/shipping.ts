import { expect } from '@playwright/test'
import { chooseGame, playToTheEnd } from './autoplay'

/** The shortest evening that needs the pages, the slips, the packs and the database. */
export async function playOneRound(room) {
  await room.addNames(['Ada', 'Bo', 'Cy', 'Dee'])
  await room.press('Enter')
  await chooseGame(room, 'Word Imposter Circle', { Rounds: '1' })
  await playToTheEnd(room)
  await expect(room.display.getByRole('heading', { level: 1 })).toHaveText(/win/)
  expect(room.errors).toEqual([])
}
