import { expect } from '@playwright/test'
import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { xlsx } from '../../support/workbooks'
import { chooseGame, playToTheEnd, useConsole, useSlip } from './autoplay'
import { expectWinners } from './endings'
import { askToJoin, openRoom } from './phones'

const NAMES = ['Ada', 'Bo', 'Cy', 'Dee']

/** A folder that a user has must hold these, in files that can be opened. */
export function expectLicences(folder) {
  const texts = globSync('**/{licences*.md,*.txt}', { cwd: folder }).map((file) =>
    readFileSync(join(folder, file), 'utf8'),
  )
  for (const licence of [
    /Fluent Emoji[^]*Microsoft Corporation[^]*Permission is hereby granted/,
    /WordNet 3.0 Copyright 2006 by Princeton University/,
    /saxen[^]*Permission is hereby granted/,
    /## pinia - /,
    /## hono - /,
  ])
    expect(
      texts.some((text) => licence.test(text)),
      `${licence}`,
    ).toBe(true)
}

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

async function seatAPhone(browser, room) {
  await openRoom(room)
  const phone = await askToJoin(browser, room, NAMES[0])
  await room.host.getByRole('dialog').locator('li .primary').click()
  await expect(phone.getByText('Watch the big screen')).toBeVisible()
  await room.click('Close')
  return phone
}

/** The shortest evening that needs the pages, the slips, the packs and the database. */
export async function playOneRound(room, { phonesBrowser } = {}) {
  await room.addNames(NAMES)
  const phone = phonesBrowser && (await seatAPhone(phonesBrowser, room))
  await room.press('Enter')
  await chooseGame(room, 'Word Imposter Circle', { Rounds: '1' })
  await useConsole(room)
  await room.passScreenCheck()
  await room.readSlips(phone ? NAMES.slice(1) : NAMES)
  // The console hears of the phone's move a moment after the phone does.
  async function usePhone() {
    await useSlip(phone)
    await expect(room.command('use-laptop')).toHaveCount(0)
  }
  await playToTheEnd(room, { usePhone: phone && usePhone })
  await expectWinners(room)
  if (phone) await expect(phone.locator('.result')).toContainText(/\d points?/)
  expect(room.errors).toEqual([])
}
