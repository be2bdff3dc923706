import { statSync } from 'node:fs'
import { join } from 'node:path'
import { scratchFolder } from '../support/process'
import { chooseGame, LONG_NAMES } from './support/autoplay'
import { expectAccessible } from './support/axe'
import { NAMES, openAtFirstClue, openAtTheVote } from './support/mid-round'
import { dataWithHistory } from './support/past-nights'
import { openInBrowser } from './support/room'
import { expect, test } from './support/test'

let room
test.afterEach(() => expect(room.errors).toEqual([]))

const dialog = (name) => room.host.getByRole('dialog', { name })
const press = (key) => room.host.keyboard.press(key)

async function setUp(browser, options = {}, names = NAMES) {
  room = await openInBrowser(browser)
  await room.addNames(names)
  await room.press('Enter')
  await chooseGame(room, 'Word Imposter Circle', options)
}

async function deal() {
  await room.moving(() => room.click('Deal'))
  await room.passScreenCheck()
}

const toFirstClue = async (browser) => (room = await openAtFirstClue(browser))

test('Space goes on after pasted names, and deals after a changed drop-down', async ({
  browser,
}) => {
  room = await openInBrowser(browser)
  await room.host.keyboard.insertText(NAMES.join('\n'))
  await press('Enter')
  await room.press('Space')
  await room.host.getByLabel('Rounds').focus()
  await press('ArrowDown')
  await room.press('Space')
  await expect(room.display.getByText('Round 1 of 4')).toBeVisible()
})

test('“I am playing too” stays off until it has a name, and a name can be mended', async ({
  browser,
}) => {
  room = await openInBrowser(browser)
  await room.addNames(['Aad', ...NAMES.slice(1)])
  const playing = room.host.getByRole('switch', { name: 'I am playing too' })
  await playing.click()
  await room.photograph('which-one')
  await press('Escape')
  await expect(playing).not.toBeChecked()

  await room.click('Mend Aad’s name')
  await expect(room.host.getByLabel('The right name')).toBeFocused()
  await room.host.getByLabel('The right name').fill('Ada')
  await press('Enter')
  await expect(room.host.locator('li .name')).toHaveText(NAMES)
  await playing.click()
  await dialog('Which one is you?').getByRole('button', { name: 'Ada' }).click()
  await expect(playing).toBeChecked()
  await room.photograph('people')
  await playing.click()
  await expect(playing).not.toBeChecked()
})

test('the STUD dialog opens ready to type in', async ({ browser }) => {
  await setUp(browser)
  await room.click('Rule cards')
  await room.host.getByRole('button', { name: /STUD/ }).click()
  await press('Escape')
  await room.moving(() => room.click(/^Start/))
  await room.click('Note the STUD')
  await expect(room.host.getByLabel('What was agreed?')).toBeFocused()
})

test('a paper slip stands with its owner, and a double Space does not skip the list', async ({
  browser,
}) => {
  await setUp(browser, { Deal: 'On paper' }, [...NAMES, ...LONG_NAMES.slice(0, 2), 'Eve', 'Flo'])
  await deal()
  await press('Space')
  const slips = room.host.locator('main dl > div')
  await expect(slips).toHaveCount(8)
  await press('Space')
  // Waited out in full, because the late press may still be in the console's queue.
  await expect(room.host.locator('main')).toHaveAttribute('aria-busy', 'false')
  await expect(slips).toHaveCount(8)
  const [name, role] = await Promise.all(
    ['dt', 'dd'].map((part) => slips.first().locator(part).boundingBox()),
  )
  expect(role.x - (name.x + name.width)).toBeLessThan(15)
  await room.photograph('paper-slips')
  await room.press('Space')
})

test('F3 drops a half-typed clue, and strikes one that is in the log', async ({ browser }) => {
  await toFirstClue(browser)
  const onDisplay = (text) => room.display.getByText(text)
  await room.host.keyboard.insertText('harmless')
  await room.press('Enter')
  await room.host.keyboard.insertText('nas')
  await press('F3')
  await room.moving(() => room.click('Go on, with a new topic'))
  await expect(onDisplay('harmless')).toBeVisible()
  await expect(onDisplay('nas')).toHaveCount(0)

  await room.host.keyboard.insertText('nasty')
  await room.press('Enter')
  await expect(onDisplay('nasty')).toBeVisible()
  await press('F3')
  await expect(room.host.getByRole('button', { name: 'Strike “nasty”' })).toBeVisible()
  await expect(onDisplay('nasty')).toHaveCount(0)
  await room.photograph('veto')
  await room.press('Space')
  await expect(onDisplay('(vetoed)')).toBeVisible()
})

test('a change of the deal in mid-round asks first', async ({ browser }) => {
  await toFirstClue(browser)
  const before = await room.stepVersion()
  await room.click('Settings')
  await room.showAllOptions()
  const method = room.host.getByLabel('Deal', { exact: true })
  await method.selectOption('On paper')
  await expect(dialog('Change it, and redeal')).toContainText('Play has begun')
  await press('Enter')
  await expect(method).toHaveValue('laptop')
  expect(await room.stepVersion()).toBe(before)
  await method.selectOption('On paper')
  await room.moving(() => room.click('Change it, and redeal'))
})

test('a pasted list is neither dropped by Save nor by Esc, and decoys go only when told to', async ({
  browser,
}) => {
  room = await openInBrowser(browser)
  await room.click('History and packs')
  await room.click('Word packs')
  await room.click('Make or import a pack')
  await room.host.getByLabel('A list to read').fill('word,decoy\ntea,coffee\ncake,pie')
  await press('Escape')
  await expect(dialog('Discard the changes')).toBeVisible()
  await room.click('Cancel')
  await room.host.getByLabel('Name of the pack').fill('Ours')
  await room.click('Save the pack')
  await room.click('Edit Ours')
  await expect(room.host.getByLabel('Decoy 2')).toHaveValue('pie')

  await room.host.getByLabel('A list to read').fill('bun\nbun')
  await room.click('Save the pack')
  await expect(dialog('History and packs').getByRole('alert')).toContainText('Not saved yet')
  await room.host.getByLabel('It holds').selectOption('Locations')
  await room.click('Save the pack')
  await expect(dialog('Drop them, and save')).toContainText('this pack has 2')
  await room.click('Drop them, and save')
  await expect(room.host.getByText('3 locations')).toBeVisible()
})

test('steady pressing at an unmasking moves on', async ({ browser }) => {
  room = await openAtTheVote(browser)
  for (const key of '2111') await press(key)
  await room.press('Space')
  await expect(room.display.locator('.seat.exposed, .unmasking').first()).toBeAttached({
    timeout: 30_000,
  })
  const stage = room.host.locator('.console')
  // Each press comes within the 600 ms for which a hurried result is held.
  for (
    let presses = 0;
    presses < 40 && (await stage.getAttribute('data-stage')) === 'round';
    presses += 1
  ) {
    await press('Space')
    await room.host.waitForTimeout(300)
  }
  expect((await room.view()).display.progress).not.toBe('Round 1 of 3')
})

test('a way of dealing that carries over to the next game is in sight', async ({ browser }) => {
  await setUp(browser, { Deal: 'On paper, blind' })
  await room.click('More options')
  await room.host.getByRole('button', { name: /Spy Location Bluff/ }).click()
  await expect(room.host.locator('[data-opens=options]')).toHaveAttribute('aria-expanded', 'false')
  await expect(room.host.getByLabel('Deal', { exact: true })).toBeInViewport({ ratio: 1 })
  await room.photograph('deal-in-sight')
})

test(
  'a history of over 45 MB moves to another laptop in one file',
  { tag: '@full' },
  async ({ browser }) => {
    const data = await dataWithHistory(async (session, { playNight }) => {
      await playNight(session)
      session.storage.history.run(
        `INSERT INTO preferences VALUES ('bulk', hex(randomblob(25000000)))`,
      )
    })
    const file = join(scratchFolder(), 'ours.db')
    const openBackups = async () => {
      await room.click('History and packs')
      await room.click('Backups and bin')
    }
    room = await openInBrowser(browser, { data })
    await openBackups()
    await expect(room.host.getByText(/1 night up to .*, 4 people/).first()).toBeVisible()
    await room.save('Save a backup as a file', file)
    await expectAccessible(room.host)
    await room.photograph('backups')
    expect(statSync(file).size).toBeGreaterThan(45 * 2 ** 20)
    await room.close()

    room = await openInBrowser(browser)
    await openBackups()
    await room.host.getByLabel('A backup to restore').setInputFiles(file)
    await expect(dialog('Restore a backup')).toContainText(
      /It holds 1 night .*Nothing that is in the history now would be lost/,
    )
    await room.photograph('restore')
    await room.click('Restore it')
    await room.click('Nights')
    await expect(
      dialog('History and packs').getByText('Adelheid, Bogdan, Cyrille, Delphine'),
    ).toBeVisible()
  },
)
