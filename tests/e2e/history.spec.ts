import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { scratchFolder } from '../support/process'
import { chooseGame } from './support/autoplay'
import { expectAccessible } from './support/axe'
import { dataWithHistory } from './support/past-nights'
import { openInBrowser } from './support/room'
import { copiedPicture } from './support/clipboard'
import { expect, test } from './support/test'

let room
let names
test.beforeEach(async ({ browser }) => {
  const data = await dataWithHistory(async (session, { PEOPLE, playGame, playNight }) => {
    names = [...PEOPLE, 'Émeric']
    await playNight(session, { clue: 'marmalade' })
    await playNight(playGame(session, { names }), { game: 'word-imposter', ballots: 'A>C' })
  })
  room = await openInBrowser(browser, { data })
})
test.afterEach(() => expect(room.errors).toEqual([]))

async function look(name) {
  await expectAccessible(room.host)
  await room.photograph(`history-${name}`)
}

test('nights are searched, read, copied for the group chat, deleted and put back', async () => {
  const { host } = room
  await look('roster')
  await room.click('History and packs')
  const nights = host.locator('.nights li')
  await expect(nights).toHaveCount(2)
  await look('nights')
  await host.getByLabel('Search').fill('marmalade')
  await expect(nights).toHaveCount(1)
  await nights.getByRole('button').click()
  const match = host.getByRole('row', { name: /^Adelheid/ }).locator('mark')
  await expect(match).toHaveText(/marmalade/)
  await expect(match).toBeInViewport()
  await look('night')

  await host.context().grantPermissions(['clipboard-read', 'clipboard-write'])
  await room.click('Copy as text')
  await expect
    .poll(() => host.evaluate(() => navigator.clipboard.readText()))
    .toContain('1. Adelheid: 1\n2. Bogdan: 0')
  const picture = await copiedPicture(room)
  if (process.env.PARLOUR_SHOTS) writeFileSync(join(process.env.PARLOUR_SHOTS, 'chat.png'), picture)

  await room.click('Delete the night')
  await host
    .getByRole('dialog', { name: 'Delete the night' })
    .getByRole('button', { name: 'Delete' })
    .click()
  await expect(host.getByText('Nothing matches “marmalade”.')).toBeVisible()
  await room.click('Backups and bin')
  await expect(host.getByRole('button', { name: 'Put back' })).toBeVisible()
  await look('data')
  await room.click('Put back')
  await expect(host.getByText('It is empty.')).toBeVisible()
  const file = join(scratchFolder(), 'all.json')
  await room.save('Save as JSON', file)
  expect(JSON.parse(readFileSync(file, 'utf8')).nights).toHaveLength(2)
})

test('the table leads to a player’s page, where they are renamed, and a group is added', async () => {
  const { host } = room
  await room.click('History and packs')
  await room.click('Players')
  await expect(host.getByRole('row').nth(1)).toContainText(/1\s*Adelheid\s*9/)
  await look('table')
  await room.click(/^Adelheid$/)
  await expect(host.getByText('Read it right')).toContainText(/100%\s*3 of 3, in 3 rounds/)
  await look('player')
  await host.getByLabel('Name', { exact: true }).fill('Heidi')
  await room.click('Rename')
  await expect(host.getByRole('heading', { name: 'Heidi' })).toBeVisible()
  await room.click('Groups')
  await host.getByLabel('Name of a new group').fill('Office')
  await room.click('Add the group')
  await expect(host.getByLabel('Name', { exact: true })).toHaveCount(2)
  await look('groups')
  await host.keyboard.press('Escape')
  await room.click('Take last night’s roster')
  await expect(host.locator('li .name').first()).toHaveText('Heidi')
  await expect(host.getByLabel('Group').locator('option')).toHaveText(['Our table', 'Office'])
})

test('the news that something is saved does not follow to another tab', async () => {
  const { host } = room
  const saved = host.getByRole('dialog').getByText('Saved.')
  await room.click('History and packs')
  await room.click('Seasons')
  await host.getByLabel('Name of a new season').fill('Winter')
  await room.click('Start the season')
  await expect(saved).toBeVisible()
  await room.click('Word packs')
  await expect(saved).toHaveCount(0)
})

test('a file is previewed, kept as a pack, exported and played', async () => {
  const { host } = room
  await room.click('History and packs')
  await room.click('Word packs')
  await expect(host.getByText('Classic')).toBeVisible()
  await look('packs')
  await room.click('Make or import a pack')
  const buffer = Buffer.from(
    'Word;Translation\r\npiñata;pinata\r\ncrêpe;pancake\r\nCrêpe;again\r\n',
    'latin1',
  )
  await host
    .getByLabel('A file to read')
    .setInputFiles({ name: 'Fiesta.csv', mimeType: 'text/csv', buffer })
  await expect(host.getByRole('group', { name: 'Read' })).toContainText('piñata')
  await expect(host.getByRole('group', { name: 'Skipped' })).toContainText('Line 4')
  await look('preview')
  await room.click('Add these to the pack')
  await host.getByLabel('Translation 1').fill('party donkey')
  await look('editor')
  await host.keyboard.press('Escape')
  await host
    .getByRole('dialog', { name: 'Discard the changes' })
    .getByRole('button', { name: 'Cancel' })
    .click()
  await room.click('Save the pack')
  const file = join(scratchFolder(), 'pack.csv')
  await room.save('Export Fiesta as CSV', file)
  expect(readFileSync(file, 'utf8')).toContain('party donkey')

  await host.getByRole('button', { name: 'Close' }).click()
  await room.click('Take last night’s roster')
  await room.moving(() => room.click('Choose a game'))
  await chooseGame(room, 'Word Imposter Circle', { Pack: 'Fiesta', Deal: 'laptop' })
  await room.moving(() => room.click(/^Deal/))
  await room.passScreenCheck()
  const slips = await room.readSlips(names)
  expect(slips.map(({ translation }) => translation).join()).toMatch(/party donkey|pancake/)
})

const dialog = (name) => room.host.getByRole('dialog', { name, exact: true })

test('a past night gets a title, and erasing a name changes only what stays ticked', async () => {
  const { host } = room
  await room.click('History and packs')
  for (const [index, title] of ['Émeric’s first', 'Before Emeric'].entries()) {
    await host.locator('.nights li').nth(index).getByRole('button').click()
    await host.getByLabel('Title of the night').fill(title)
    await host.keyboard.press('Enter')
    await expect(host.getByRole('dialog').getByText('Saved.')).toBeVisible()
    await room.click('All nights')
    await expect(host.locator('.nights li').nth(index)).toContainText(title)
  }
  await room.click('Players')
  await room.click(/^Émeric$/)
  await room.click('Delete the name')
  await dialog('Delete the name').getByRole('button', { name: 'Delete' }).click()
  await room.click('Backups and bin')
  await room.click('Erase for good')
  const question = dialog('Erase for good')
  await expect(question.getByRole('checkbox', { name: /Émeric’s first/ })).toBeChecked()
  await expect(question.getByRole('checkbox', { name: /Before Emeric/ })).not.toBeChecked()
  await look('erase')
  await question.getByRole('button', { name: 'Erase for good' }).click()
  await expect(dialog('Erased, from the backups too')).toContainText(
    /1 text was changed.*Before Emeric/,
  )
  await look('erased')
  await room.click('Done')
  await expect(host.getByText('It is empty.')).toBeVisible()
  await room.click('Nights')
  await expect(host.locator('.nights li')).toContainText(['…’s first', 'Before Emeric'])
})

test('a restore lists what goes, a cancelled one leaves no file, and a backup can be removed', async () => {
  const { host } = room
  const files = () => readdirSync(room.data, { recursive: true }).sort()
  await room.click('History and packs')
  await room.click('Backups and bin')
  const backups = host.locator('.backup')
  await expect(backups).toHaveCount(4)
  const before = files()
  const oldest = before.find((name) => name.endsWith('-automatic.db'))
  await host.getByLabel('A backup to restore').setInputFiles(join(room.data, oldest))
  await expect(dialog('Restore a backup').getByRole('listitem')).toHaveText([
    /The night of .*, with 2 games/,
    'The player Émeric',
  ])
  await look('restore')
  await room.click('Cancel')
  await expect.poll(files).toEqual(before)
  await backups.last().getByRole('button', { name: 'Remove' }).click()
  await look('remove-backup')
  await dialog('Delete the file').getByRole('button', { name: 'Delete' }).click()
  await expect(backups).toHaveCount(3)
  expect(files()).not.toContain(oldest)
})

test('a group that has a season asks before it is removed', async () => {
  const { host } = room
  await room.click('History and packs')
  await room.click('Groups')
  await host.getByLabel('Name of a new group').fill('Office')
  await room.click('Add the group')
  await room.click('Seasons')
  await dialog('History and packs').getByLabel('Group').selectOption('Office')
  await host.getByLabel('Name of a new season').fill('Winter')
  await room.click('Start the season')
  await room.click('Finish it')
  await expect(host.getByLabel('Last day').last()).not.toHaveValue('')
  await room.click('Reopen it')
  await expect(host.getByLabel('Last day').last()).toHaveValue('')
  await room.click('Groups')
  await host.getByRole('button', { name: 'Remove' }).last().click()
  await expect(dialog('Remove the group')).toContainText('The season “Winter”')
  await look('remove-group')
})
