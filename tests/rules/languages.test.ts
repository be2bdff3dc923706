import { describe, expect, test } from 'vitest'
import { games } from '../../src/games'
import { translatorFor } from '../../src/locales'
import { LANGUAGE_CODES } from '../../src/model/text/languages'
import { range } from '../../src/model/util/lists'
import { printedSlips } from '../../src/night/views/printed-slips'
import { Bot, setRounds, shuffleOptions } from '../support/bot'
import { playersFor } from '../support/catalogue'
import { checkNoLeak } from '../support/no-leak'
import { seatPhone } from '../support/phones'
import { pairsOf, sampleOf } from '../support/sample'
import { finishSlip, hiddenAt, playRound, rig, runTo, start, answerSlip } from '../support/script'
import { expectedTotals, recordedTotals } from '../support/second-calculation'
import { LETTERS, Session, setUp } from '../support/session'
import { storedNight } from '../../src/main/history/nights'

const MIXED = {
  A: { language: 'es' },
  B: { language: 'ja' },
  C: { language: 'de', pictures: true },
}
const phoneOf = (name) => ({ phone: `key-of-${name}` })

/** Deals until the word is the one that a test knows in several languages. */
const dealing = (session, word, imposter = 'E') =>
  rig(session, (deal) => deal.answer === word && hiddenAt(imposter)(deal))

function passTheLaptop(session) {
  const slips = []
  while (session.slip.kind === 'handover' && session.round.step === 'deal') {
    slips.push({ ...session.slip, language: session.runtime.channels.languageOf('slip') })
    finishSlip(session)
  }
  return slips
}

describe('bots play', () => {
  const ids = games.map(({ id }) => id)

  test.each(pairsOf(ids, LANGUAGE_CODES))('%s in %s', (game, code) => {
    const seed = LANGUAGE_CODES.indexOf(code) + 1
    const settings = { seed, languages: { console: code }, phones: ['B'] }
    const session = setRounds(shuffleOptions(setUp(game, settings), seed), 1)
    const { channels } = session.runtime
    const sent = []
    const note = (json) => sent.push(JSON.parse(json))
    for (const audience of [channels.console, channels.display, channels.slip]) audience.watch(note)
    channels.phones.watch('key-of-B', note)
    new Bot(session, { seed }).play()

    expect(session.game.status).toBe('finished')
    const [record] = storedNight(session.storage.history, session.state.night.id).games
    expect(recordedTotals(record)).toEqual(expectedTotals(session.game))
    expect(sent.filter(({ language }) => language !== code)).toEqual([])
    expect(
      JSON.stringify([sent, session.record]).match(
        /.{0,40}(\{\w+[,}]|undefined|NaN|\[object|"wordings").{0,40}/,
      ),
    ).toBeNull()
  })
})

describe('a mixed table', () => {
  const mixed = (options = {}, settings = {}) =>
    start('word-imposter', {
      readings: MIXED,
      options: { pack: 'classic', ...options },
      ...settings,
    })

  test('each slip on the passed laptop is wholly in its owner’s language, and has the same secret', () => {
    const session = dealing(mixed(), 'bicycle')
    const slips = passTheLaptop(session)
    expect(slips.map(({ language, content }) => [language, content.main, content.picture])).toEqual(
      [
        ['es', 'bicicleta', undefined],
        ['ja', '自転車', undefined],
        ['de', 'Fahrrad', 'bicycle'],
        ['en', 'bicycle', undefined],
        ['en', 'IMPOSTER', undefined],
      ],
    )
    const wordsOn = ({ intro, newWord, content }) => [intro, newWord, content.label, content.note]
    for (const slip of slips.slice(0, 3)) {
      expect(wordsOn(slip).filter((text) => wordsOn(slips[3]).includes(text))).toEqual([])
    }
  })

  test.each(
    games
      .map(({ id }) => id)
      .filter((id) => !['two-room', 'role-swap', 'just-one', 'odd-question'].includes(id)),
  )('in %s, every role’s slip has a picture, and a badge if it names its role', (game) => {
    const names = LETTERS.slice(0, playersFor(game, 5))
    const readings = Object.fromEntries(names.map((name) => [name, { pictures: true }]))
    const session = start(game, { readings })
    const faces = passTheLaptop(runTo(session, 'deal')).map(({ content }) => content)
    expect(faces.length).toBeGreaterThanOrEqual(4)
    const namesRoles = !session.table.catalogue.game(game).secrecy.unaware
    expect(faces.filter(({ picture, badge }) => !picture || Boolean(badge) !== namesRoles)).toEqual(
      [],
    )
  })

  test('where the material has no pictures, no role’s slip has one', () => {
    const slips = passTheLaptop(start('role-swap', { readings: MIXED }))
    expect(slips.map(({ content }) => content.picture ?? content.badge)).toEqual(
      range(5).map(() => undefined),
    )
  })

  test('asking for pictures in mid-round does not tell the imposter whether the word has one', () => {
    const session = dealing(
      start('word-imposter', { phones: ['A', 'E'], options: { pack: 'classic' } }),
      'bicycle',
    )
    for (const name of ['A', 'E']) {
      session.reads(name, { language: 'es', pictures: true })
      expect(session.phoneView(phoneOf(name)).slip.picture).toBeUndefined()
    }
    expect(session.phoneView(phoneOf('A')).slip.main).toBe('bicicleta')
  })

  test('the pack of pictures puts one on every slip, and the reveal shows it', () => {
    const session = rig(
      start('word-imposter', { options: { pack: 'picture-words' } }),
      hiddenAt('C'),
    )
    const pictures = passTheLaptop(session).map(({ content }) => content.picture)
    expect(pictures[2]).toBe('disguised-face')
    expect(runTo(session, 'points').display.moment.picture).toBe(pictures[0])
    expect(pictures.every(Boolean)).toBe(true)
  })

  test('it draws only what all of its readers have', () => {
    const readings = { ...MIXED, D: { language: 'fr' }, E: { language: 'pt-BR' } }
    const session = start('word-imposter', { readings, options: { mode: 'decoy' } })
    for (let deals = 0; deals < 60; deals += 1) {
      const { terms, slips } = session.round.deal
      for (const { word } of slips) {
        const { wordings, picture } = terms.find(({ text }) => text === word)
        expect([Object.keys(wordings).length, Boolean(picture)], word).toEqual([5, true])
      }
      session.do('pause').do('redeal')
    }
  })

  test('set-up says who will get no picture', () => {
    expect(setUp('word-imposter', { readings: MIXED }).host.notices).toEqual([])
    expect(setUp('role-swap', { readings: MIXED }).host.notices).toEqual([
      'There are no pictures for C in this pack. Its slips have words alone.',
    ])
  })

  test('in Partners a slip names the other half, and its own word as the display has it', () => {
    const session = start('partners', { players: 4, readings: { A: { language: 'es' } } })
    const { slips, terms, data } = session.round.deal
    const { word } = slips[0]
    const inSpanish = (half) => terms.find(({ text }) => text === half).wordings.es
    const other = data.find((pair) => pair.includes(word)).find((half) => half !== word)
    expect(passTheLaptop(session)[0].content).toMatchObject({
      main: inSpanish(word),
      translation: word,
      note: expect.stringContaining(inSpanish(other)),
    })
  })

  test('a packet comes with its question, in its reader’s language', () => {
    const session = start('two-room', { phones: ['A'], readings: { A: { language: 'de' } } })
    const { question } = session.round.deal.data
    expect(session.phoneView(phoneOf('A')).slip.note).toBe(translatorFor('de').text(question))
  })

  test('a pack that leaves too little says why', () => {
    const session = setUp('just-one', { readings: MIXED })
    expect(session.try({ type: 'set-option', option: 'pack', value: 'history' }).reason).toBe(
      'History has 0 prompts that everyone here can read, and this game needs 2.',
    )
  })

  test('someone who comes in mid-game does not leave it with nothing to deal', () => {
    const session = start('partners', { players: 10, options: { pack: 'classic' } })
    session.reads('A', { pictures: true }).do('pause').do('redeal')
    expect(session.round.deal.slips).toHaveLength(10)
  })

  test('printed slips are in their owners’ languages, and blind ones in all of them', () => {
    const printed = (deal) => dealing(mixed({ deal }), 'bicycle').view(printedSlips)
    expect(
      printed('paper')
        .map(({ content }) => content.main)
        .join(),
    ).toBe('bicicleta,自転車,Fahrrad,bicycle,IMPOSTER')
    const blind = printed('blind').map(({ content }) => `${content.main} · ${content.translation}`)
    expect(blind.at(-1)).toBe('bicycle · bicicleta · 自転車 · Fahrrad')
    expect(blind[0].split(' · ')).toHaveLength(4)
  })

  test('the host who writes the slips is given each in its owner’s language', () => {
    const session = dealing(mixed({ deal: 'paper' }), 'bicycle').do({ type: 'unveil', shown: true })
    expect(session.host.controls.secrets.map(({ text }) => text).join()).toBe(
      'bicicleta,自転車,Fahrrad · (plays with pictures: draw it),bicycle,IMPOSTER',
    )
  })

  test('a group at the laptop can read its slip in each of its languages', () => {
    const session = start('just-one', {
      readings: { B: { language: 'es' }, C: { language: 'de' }, D: { language: 'de' } },
    })
    const { content, otherLanguages } = rig(session, ({ terms }) => terms.length > 0).slip
    const { text, wordings } = session.round.deal.terms[0]
    expect(content.main).toBe(text)
    for (const other of otherLanguages) expect(other.content.main).toBe(wordings[other.language])
    expect(otherLanguages.map(({ language }) => language)).toContain('de')
  })

  const cases = [
    ['word-imposter', { options: { mode: 'decoy' } }],
    ['word-imposter', { party: ['unaware-imposter'] }],
    ['spy-location', { party: ['jobs'] }],
    ['insider', {}],
    ['just-one', { party: ['short-deck'] }],
    ['two-room', {}],
    ['partners', {}],
  ]

  test.each(sampleOf(cases, 2, 5))(
    '%s leaks nothing in three languages and pictures, with %j',
    (game, settings) => {
      const languages = { night: 'fr', second: 'en' }
      const scenario = { game, readings: MIXED, languages, phones: ['A', 'C'], ...settings }
      expect(checkNoLeak(scenario, 3)).toEqual(expect.arrayContaining(['display']))
    },
  )
})

describe('the screens', () => {
  test('the night follows the console until it has a language of its own', () => {
    const session = new Session().do({ type: 'set-languages', console: 'de' })
    const { say } = session.display
    expect(say).not.toBe(new Session().display.say)
    session.do({ type: 'set-languages', console: 'en', night: 'de', second: 'en' })
    expect(session.display).toMatchObject({
      say,
      secondSay: { language: 'en', text: session.host.display.say },
    })
    expect(session.host.roomDisplay).toEqual(session.display)
  })

  test('the finale is in the night’s language, whatever the console’s', () => {
    const session = start('word-imposter', { languages: { night: 'de' }, options: { rounds: '1' } })
    playRound(runTo(session, 'clue-1'), 'C', 'A>C B>C').do('end-night')
    const listed = ({ panels }) => panels.flatMap(({ rows }) => rows.map(({ label }) => label))
    expect(listed(session.host.display)).toContain('Word Imposter Circle')
    expect(listed(session.display)).toContain(translatorFor('de').text(games[0].about.name))
  })

  test('the language of one-word clues is the night’s, until the host types another', () => {
    const session = setUp('word-imposter', {
      cards: ['one-word-clues'],
      languages: { night: 'es' },
    })
    expect(session.host.display.notes).toContain('Clues are in Spanish')
    expect(session.display.notes.join()).toContain('español')
  })

  test('Just One compares clues with the prompt in the night’s language', () => {
    const settings = {
      languages: { night: 'de' },
      options: { clues: 'typed', pack: 'picture-words' },
    }
    const session = start('just-one', settings)
    const clues = [session.slip.content.main, 'Hund', 'Hunde', 'Quark']
    for (const clue of clues) answerSlip(session, [clue])
    const { choices, preset } = session.slip.question
    expect(choices.filter(({ id }) => preset.includes(id)).map(({ label }) => label)).toEqual(
      clues.slice(0, 3),
    )
  })
})

describe('a phone', () => {
  test('brings its language to its seat, and is refused in it', () => {
    const session = setUp('word-imposter', { phones: ['A'] })
    const phone = phoneOf('B')
    const refusal = (language) => session.try({ type: 'join', name: '', language }, phone).reason
    expect(refusal('fr')).not.toBe(refusal(undefined))
    session.do({ type: 'join', name: 'B', language: 'fr' }, phone)
    expect(session.runtime.channels.languageOf(phone)).toBe('fr')
    session.do({ type: 'approve-phone', phone: phone.phone })
    expect(session.phoneView(phone).reading).toEqual({ language: 'fr', pictures: false })
    expect(session.runtime.channels.languageOf(phoneOf('A'))).toBe('en')
  })

  test('can choose for nobody else, and only a language that Parlour has', () => {
    const session = setUp('word-imposter')
    const phone = seatPhone(session, 'A')
    const choose = (name, language) =>
      session.try(
        { type: 'set-reading', person: session.idOf(name), reading: { language, pictures: false } },
        phone,
      )
    expect([choose('B', 'de').code, choose('A', 'tlh').code, choose('A', 'de').ok]).toEqual([
      'wrong-screen',
      'malformed',
      true,
    ])
    expect(session.try({ type: 'set-languages', night: 'de' }, phone).code).toBe('wrong-screen')
  })
})
