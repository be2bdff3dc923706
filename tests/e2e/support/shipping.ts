import { expect } from '@playwright/test'
import { xlsx } from '../../support/workbooks'
import { chooseGame, playToTheEnd, useConsole } from './autoplay'
import { expectWinners } from './endings'

const NAMES = ['Ada', 'Bo', 'Cy', 'Dee']

/** Lists are read by a script of their own, on another thread, which has to be shipped too. */
export async function readAList(room) {
  await room.click('History and packs')
  await room.click('Word packs')
  await room.click('Make or import a pack')
  for (const [word, buffer] of [
    ['crêpe', Buffer.from('crêpe', 'latin1')],
    ['teapot', Buffer.from(xlsx({ rows: [['teapot']] }))],
  ]) {
    await room.host
      .getByLabel('A file to read')
      .setInputFiles({ name: 'list', mimeType: '', buffer })
    await expect(room.host.getByRole('group', { name: 'Read' })).toContainText(word)
    await room.click('Add these to the pack')
  }
}

/** The shortest evening that needs the pages, the slips, the packs and the database. */
export async function playOneRound(room) {
  await room.addNames(NAMES)
  await room.press('Enter')
  await chooseGame(room, 'Word Imposter Circle', { Rounds: '1' })
  await useConsole(room)
  await room.passScreenCheck()
  await room.readSlips(NAMES)
  await playToTheEnd(room)
  await expectWinners(room)
  expect(room.errors).toEqual([])
}
