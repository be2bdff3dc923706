import { xlsx } from '../support/workbooks'
import { remoteHost } from '../support/http'
import { expectAccessible } from './support/axe'
import { openInBrowser } from './support/room'
import { expect, test } from './support/test'

let room
test.beforeEach(async ({ browser }) => {
  room = await openInBrowser(browser)
})
test.afterEach(() => expect(room.errors).toEqual([]))

const field = (label) => room.host.getByLabel(label, { exact: true })
const people = () => room.host.locator('ol > li[draggable]')
const read = () => room.host.getByRole('group', { name: 'Read', exact: true }).locator('p')
const choose = (name, option) => room.host.getByRole('combobox', { name }).selectOption(option)

async function pasteNames(text) {
  await field('Names').fill(text)
  await room.host.keyboard.press('Enter')
}

async function openEditor() {
  await room.click('History and packs')
  await room.click('Word packs')
  await room.click('Make or import a pack')
}

async function pasteList(text) {
  await field('A list to read').fill(text)
  await room.click('Read the list')
}

const dropFile = (name, bytes) =>
  field('A file to read').setInputFiles({ name, mimeType: '', buffer: Buffer.from(bytes) })

test('a clear roster goes straight in, and a doubtful one is ticked first', async () => {
  await pasteNames('Friday games 7pm:\n\n1.Ann\n2. Bob\n3.\n4.')
  await expect(people()).toHaveText([/Ann/, /Bob/])

  const doubtful = 'Who is in for Friday?\nCy and Dee\nEve (maybe)\nFay'
  await pasteNames(doubtful)
  await expect(field('Who is in for Friday?')).not.toBeChecked()
  await expectAccessible(room.host)
  await room.photograph('names-to-tick')
  await room.host.keyboard.press('Escape')
  await expect(field('Names')).toHaveValue(doubtful)

  await room.host.keyboard.press('Enter')
  await field('Fay').uncheck()
  await field('Name 4').fill('Eve')
  await room.host.keyboard.press('Enter')
  await expect(people()).toHaveText([/Ann/, /Bob/, /Cy/, /Dee/, /Eve/])
  await expect(field('Names')).toBeFocused()
  await expect(field('Names')).toHaveValue('')
})

test('a bad or surplus name stays in the box, and the rest go in', async () => {
  const tooLong = 'x'.repeat(41)
  const crowd = Array.from({ length: 61 }, (_, index) => `Guest ${index + 1}`)
  await pasteNames([tooLong, 'guest 1', ...crowd].join('\n'))
  await expect(people()).toHaveCount(60)
  await expect(field('Names')).toHaveValue(`${tooLong}\nGuest 1\nGuest 61`)
  await expect(room.host.getByRole('alert')).toContainText(
    /3 names were not added.*too long.*only by case.*At most 60/,
  )
  await room.photograph('names-left-over')
})

test('the host changes how a table is read', async () => {
  await openEditor()
  await pasteList('ours,de,theirs\ntea,Tee,coffee\ncake,Kuchen,pie')
  await expect(room.host.getByText('There are more than two columns')).toBeVisible()
  await room.click('Save the pack')
  await expect(room.host.getByRole('alert').last()).toContainText('more than two columns')

  await field('The first row is a heading').check()
  await choose('What column theirs holds', 'Decoy')
  await expect(read()).toHaveText(['tea / coffee', 'cake / pie'])
  await choose('What column de holds', 'Translation')
  await expect(read()).toHaveText(['tea / coffee Tee', 'cake / pie Kuchen'])
  await choose('What column theirs holds', 'Word')
  await expect(read()).toHaveText(['coffee / tea Tee', 'pie / cake Kuchen'])
  await expectAccessible(room.host)
  await room.photograph('reading-choices')
  await room.click('Add these to the pack')
  await expect(field('Decoy 2')).toHaveValue('cake')
})

test('a table with a column for each language is read, given one more, and saved', async () => {
  await openEditor()
  await pasteList('English,Español,Deutsch\ndog,perro,Hund\ncat,gato,Katze')
  await expect(read()).toHaveText(['dog · perro · Hund', 'cat · gato · Katze'])
  await room.click('Add these to the pack')
  await choose('Add a language', 'Français')
  await field('Français 1').fill('chien')
  await field('Name of the pack').fill('Pets')
  await expectAccessible(room.host)
  await room.photograph('language-columns')
  await room.click('Save the pack')
  await expect(room.host.getByRole('dialog').getByText('The pack is saved.')).toBeVisible()

  const { ask } = await remoteHost(room.parlour)
  const { id } = (await ask('packs')).find(({ own }) => own)
  expect((await ask('pack', { id })).entries[0]).toEqual({
    text: 'dog',
    languages: { es: { text: 'perro' }, de: { text: 'Hund' }, fr: { text: 'chien' } },
  })
})

test('a teacher’s definitions are read, given more columns, and saved', async () => {
  const enzyme = 'A protein that makes a reaction go faster'
  await openEditor()
  await pasteList('cell\ntissue')
  await room.click('Add these to the pack')
  await expect(room.host.getByRole('columnheader')).toHaveText([
    'No.',
    'Word',
    'Decoy',
    'Translation',
  ])

  await pasteList(`enzyme\t${enzyme}\nnucleus\tThe part of a cell that holds its genes`)
  await expect(read().first()).toHaveText(`enzyme · Definition ${enzyme}`)
  await choose('What column B holds', 'Hint')
  await expect(read().first()).toHaveText(`enzyme · Hint ${enzyme}`)
  await choose('What column B holds', 'Definition')
  await expect(read().first()).toContainText('Definition')
  await room.photograph('definitions-preview')
  await room.click('Add these to the pack')
  for (const column of ['Category', 'Hint', 'Level']) await choose('Add a column', column)
  await field('Category 3').fill('Biology')
  await field('Hint 3').fill('speed')
  await choose('Level 3', 'Hard')
  await choose('Level 1', 'Easy')
  await choose('Level 1', '–')
  await field('Name of the pack').fill('Cells')
  await expectAccessible(room.host)
  await room.photograph('detail-columns')
  await room.click('Save the pack')

  await room.click('Edit Cells')
  await expect(field('Level 3')).toHaveValue('hard')
  const { ask } = await remoteHost(room.parlour)
  const { id } = (await ask('packs')).find(({ own }) => own)
  expect((await ask('pack', { id })).entries.slice(0, 3)).toEqual([
    { text: 'cell' },
    { text: 'tissue' },
    { text: 'enzyme', category: 'Biology', hint: 'speed', level: 'hard', definition: enzyme },
  ])
})

test('the host chooses the separator, the sheet and the encoding', async () => {
  await openEditor()
  await pasteList('AC/DC\n24/7')
  await expect(read()).toHaveText(['AC / DC', '24 / 7'])
  await choose('Lines are split at', 'Nothing: a line is one entry')
  await expect(read()).toHaveText(['AC/DC', '24/7'])

  await dropFile(
    'a.xlsx',
    xlsx({ name: 'Easy', rows: [['tea']] }, { name: 'Hard', rows: [['urn']] }),
  )
  await expect(read()).toHaveText(['tea'])
  await choose('Sheet or list', 'Hard')
  await expect(read()).toHaveText(['urn'])

  await room.click('Leave them out')
  await dropFile('a.txt', [0xf7, 0xe0, 0xe9])
  await choose('If the letters look wrong', 'Cyrillic (Windows-1251)')
  await expect(read()).toHaveText(['чай'])
})

test('places keep their jobs, once the host has said that they are places', async () => {
  await openEditor()
  await field('Name of the pack').fill('Town')
  await field('A list to read').fill('{"Bank": ["Teller", "Guard"], "Zoo": ["Keeper", "Vet"]}')
  await room.click('Save the pack')
  await expect(room.host.getByRole('alert').last()).toContainText('more than one way')
  await choose('This list is', 'Places with their jobs')
  await expect(read()).toHaveText(['Bank (Teller, Guard)', 'Zoo (Keeper, Vet)'])
  await room.photograph('places-or-categories')
  await room.click('Add these to the pack')
  await field('Jobs 2').fill('Keeper, Vet,Guide')
  await room.click('Save the pack')

  await room.click('Edit Town')
  await expect(field('Jobs 1')).toHaveValue('Teller, Guard')
  await expect(field('Jobs 2')).toHaveValue('Keeper, Vet, Guide')
  await room.photograph('jobs')
  await choose('It holds', 'Words, with or without decoys')
  await room.click('Save the pack')
  await expect(room.host.getByRole('dialog', { name: 'Drop them, and save' })).toContainText('jobs')
})

test('a second file waits for the first, and both end up in the pack', async () => {
  await openEditor()
  await dropFile('drinks.txt', 'tea\ncoffee\njuice')
  await expect(read()).toHaveText([/tea/, /coffee/, /juice/])
  await dropFile('cakes.txt', 'scone\ntart\nbun')
  await expect(room.host.getByText(/Still to be read.*cakes.txt/)).toBeVisible()
  await room.photograph('second-file')
  await room.click('Save the pack')
  await expect(read()).toHaveText([/scone/, /tart/, /bun/])
  await room.click('Save the pack')
  await expect(room.host.getByText('6 words', { exact: true })).toBeVisible()
})
