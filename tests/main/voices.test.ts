import { expect, test } from 'vitest'
import { rankVoices } from '../../src/renderer/console/voices'

const voicesOf = (list) =>
  list.split(', ').map((each) => {
    const [, name, lang, mark] = /^(.*) ([\w-]+)([*@]?)$/.exec(each)
    return { name, lang, default: mark === '*', localService: mark !== '@' }
  })

// By name, as a Mac lists them. A star marks the default voice, and @ one that needs a server.
const MAC = voicesOf(
  'Albert en-US, Amélie fr-CA, Anna de-DE, Bulles en-US, Daniel en-GB, Eddy (English (UK)) en-GB, ' +
    'Eddy (French (France)) fr-FR, Eddy (German (Germany)) de-DE, Eddy (Japanese (Japan)) ja-JP, ' +
    'Eddy (Portuguese (Brazil)) pt-BR, Eddy (Spanish (Spain)) es-ES, Flo (Spanish (Mexico)) es-MX, ' +
    'Joana pt-PT, Kyoko ja-JP, Luciana pt-BR, Mónica es-ES, Paulina es-MX, Samantha en-US, Thomas fr-FR',
)

const namesOf = (voices, language) => rankVoices(voices, language).map(({ name }) => name)

test.each([
  ['en', 'Daniel'],
  ['es', 'Mónica'],
  ['de', 'Anna'],
  ['fr', 'Amélie'],
  ['pt-BR', 'Luciana'],
  ['ja', 'Kyoko'],
])('a Mac narrates %s as %s', (language, name) => {
  expect(namesOf(MAC, language)[0]).toBe(name)
})

test('a novelty voice comes last, even as the default, and one that is not known comes before it', () => {
  const voices = voicesOf(
    'Eddy (Spanish (Spain)) es-ES*, Marisol es-ES, Mónica es-ES, Mónica (Enhanced) es-ES',
  )
  expect(namesOf(voices, 'es')).toEqual([
    'Mónica (Enhanced)',
    'Mónica',
    'Marisol',
    'Eddy (Spanish (Spain))',
  ])
})

test('the system’s own voice comes first, and then the region’s', () => {
  const windows = 'Microsoft David en-US, Microsoft Hazel en-GB, Microsoft Zira en-US'
  expect(namesOf(voicesOf(windows), 'en')[0]).toBe('Microsoft Hazel')
  expect(namesOf(voicesOf(`${windows}*`), 'en')[0]).toBe('Microsoft Zira')
})

test('online voices, other languages and eSpeak’s disguises are not offered', () => {
  const voices = voicesOf(
    'Google Deutsch de-DE@, Dutch espeak-ng nl, German+Robosoft espeak-ng de, German espeak-ng de',
  )
  expect(namesOf(voices, 'de')).toEqual(['German espeak-ng'])
})
