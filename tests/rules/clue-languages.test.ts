import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { proposeCancellations } from '../../src/games/just-one/clues/cancellations'
import { english } from '../../src/locales'

function proposals(language: string, prompt: string, clues: string[], options = {}) {
  return english.all(
    proposeCancellations(prompt, clues, { banProperNames: false, language, ...options }),
  )
}

function propose(language: string, prompt: string, clues: string[], banProperNames = false) {
  return proposals(language, prompt, clues, { banProperNames }).map((each) => each?.reason ?? null)
}

function ticked(language: string, prompt: string, clues: string[], banProperNames = false) {
  const proposed = proposals(language, prompt, clues, { banProperNames })
  return clues.filter((_, index) => proposed[index]?.ticked)
}

function pairs(rows: string[]): string[][] {
  return rows.flatMap((row) => row.split(' ')).map((pair) => pair.split('/'))
}

test.each([
  ['en', 'rainbow', ['colours', 'colors', 'sky'], ['colours', 'colors']],
  ['en', 'band', ['husband'], []],
  ['en', 'sun', ['sunshine'], []],
  ['de', 'Regenbogen', ['Bogen'], []],
  ['de', 'Dorf', ['Kirche', 'Kirsche'], []],
  ['de', 'Leine', ['Hund', 'Hunde'], ['Hund', 'Hunde']],
])('in %s, for %s, of %j it ticks %j', (language, prompt, clues, expected) => {
  expect(ticked(language, prompt, clues)).toEqual(expected)
  expect(ticked(language, prompt, clues, true)).toEqual(expected)
})

describe.each([
  {
    language: 'en',
    same: [
      'colours/color centres/centers organised/organized travelling/traveling defence/defense',
      'catalogue/catalog plough/plow cheque/check tyres/tires pyjamas/pajamas foetus/fetus',
    ],
    distinct: ['four/for filled/filed prise/price timbre/timber Phil/fill from/form poet/pet'],
  },
  {
    language: 'de',
    same: [
      'Kind/Kinder Maus/Mäuse Baum/Bäume Mann/Männer Apfel/Äpfel Frau/Frauen Auto/Autos Museum/Museen',
      'Lehrerin/Lehrerinnen Hundehütte/Hundehütten spielen/spielt',
      'Käse/Kase Bär/Baer Straße/Strasse Delfin/Delphin Fahrrad/Farrad',
    ],
    distinct: [
      'Bär/Bar schon/schön Säge/Sage Kuchen/Küchen Maße/Masse',
      'Hund/Hand Fall/Falle Burg/Bürger Messe/Messer Flasche/Lasche',
    ],
  },
  {
    language: 'es',
    same: [
      'perro/perros luz/luces canción/canciones árbol/árboles cantar/cantando',
      'árbol/arbol canción/cancion muñeca/muneca ventana/ventanna',
    ],
    distinct: [
      'año/ano papa/papá término/termino sábana/sabana casa/caso hombre/hambre precio/aprecio',
    ],
  },
  {
    language: 'fr',
    same: [
      'chien/chiens cheval/chevaux bateau/bateaux travail/travaux chanter/chantons',
      'élève/eleve cœur/coeur château/chateaux parapluie/paraplui',
    ],
    distinct: ['pâte/pâté tache/tâche poisson/poison mois/moi mouton/bouton'],
  },
  {
    language: 'pt-BR',
    same: [
      'casa/casas jogo/jogos pão/pães coração/corações animal/animais homem/homens papel/papéis',
      'coração/coracao ônibus/onibus cachorro/cachoro',
    ],
    distinct: [
      'avó/avô secretária/secretaria força/forca coco/cocô país/pais mães/mãos cavalo/cabalo carro/caro mais/mal',
    ],
  },
  {
    language: 'ja',
    same: ['ねこ/ネコ バス/ﾊﾞｽ ＴＶ/tv 雨/雨'],
    distinct: ['はし/ばし ハシ/ばし ビル/ビール おばさん/おばあさん コンピュータ/コンピューター'],
  },
  {
    language: 'it',
    same: ['gatto/GATTO città/Città!'],
    distinct: ['gatto/gatti papa/papà finestra/minestra cat/cats colour/color rain/rainbow'],
  },
])('in $language', ({ language, same, distinct }) => {
  test.each(pairs(same))('%s and %s are one word', (one, other) => {
    expect(ticked(language, 'zebra', [one, other])).toEqual([one, other])
    expect(ticked(language, one, [other])).toEqual([other])
    expect(ticked(language, other, [one])).toEqual([one])
  })

  test.each(pairs(distinct))('%s and %s are two', (one, other) => {
    expect(ticked(language, 'zebra', [one, other])).toEqual([])
    expect(ticked(language, one, [other])).toEqual([])
    expect(ticked(language, other, [one])).toEqual([])
  })

  test('form is checked', () => {
    expect(propose(language, 'zebra', [' ', '?', 'z', 'one two', 'Zebra'])).toEqual([
      'No clue given',
      'Not a word',
      'A spelling clue',
      'More than one word',
      'Same as the prompt',
    ])
  })

  test('a repeat of any text is ticked', async () => {
    const text = fc.oneof(fc.string({ unit: 'binary', maxLength: 60 }), fc.string())
    await fc.assert(
      fc.property(text, text, (prompt, clue) => {
        expect(ticked(language, prompt, [clue, clue])).toHaveLength(2)
      }),
      { seed: 9, numRuns: 100 },
    )
  })
})

test.each([
  ['en', 'rainbow', 'bow', 'Perhaps part of the prompt'],
  ['en', 'gain', 'again', null],
  ['en', 'bar', 'bargain', null],
  ['en', 'tea', 'tearing', null],
  ['en', 'ice', 'justice', null],
  ['de', 'Sonne', 'Sonnenschein', 'Perhaps built on the prompt'],
  ['de', 'Regenbogen', 'Bogen', 'Perhaps part of the prompt'],
  ['de', 'Roman', 'romantische', null],
  ['fr', 'pomme de terre', 'pommes', 'Same family as the prompt'],
  ['fr', 'pomme de terre', 'de', null],
  ['it', 'stazione centrale', 'stazione', 'Part of the prompt'],
  ['constructor', 'cat', 'cats', null],
])('in %s, for %s, the clue %s gets %s', (language, prompt, clue, reason) => {
  expect(propose(language, prompt, [clue])).toEqual([reason])
})

test.each(['es', 'fr', 'pt-BR', 'it'])('a capital marks a name in %s', (language) => {
  expect(propose(language, 'zebra', ['Madrid'], true)).toEqual(['Looks like a name'])
})

describe('at a table of several languages', () => {
  const wordings = { en: 'bread', es: 'pan', fr: 'pain', de: 'Brot', ja: 'パン' }

  test.each([
    ['es', 'pan', true],
    ['es', 'panes', true],
    ['fr', 'pain', true],
    ['ja', 'ぱん', true],
    ['en', 'Brot', true],
    ['en', 'pain', false],
    ['en', 'pan', false],
  ])('from a reader of %s, “%s” for bread is ticked: %s', (writer, clue, isTicked) => {
    const [proposal] = proposals('en', 'bread', [clue], { wordings, writers: [writer] })
    expect(proposal).toMatchObject({
      ticked: isTicked,
      reason: expect.stringMatching(/translation/),
    })
  })

  test('two who read one language match by its grammar, and its capitals are no names', () => {
    const options = { writers: ['es', 'es', 'de'], banProperNames: true }
    const proposed = proposals('en', 'lamp', ['luz', 'luces', 'Birne'], options)
    expect(proposed.map((each) => each?.reason)).toEqual([
      'Matches “luces”',
      'Matches “luz”',
      undefined,
    ])
  })
})
