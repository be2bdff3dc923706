import type { Setting } from './english-puzzles'

/** What a suspect had, wore or did, by its kind: `{ hour: '4' }`. */
type Kind = 'wrist' | 'hour' | 'place' | 'thing' | 'key' | 'arrival' | 'colour'

export interface HardReading {
  /** For each kind, every suspect's value. */
  facts: Map<Kind, Map<string, string>>
  /** The value that whoever did it seemed to have. */
  clues: Map<Kind, string>
  /** Whether someone who seemed to have one value can really have had another. */
  corrections: Map<Kind, (seen: string, real: string) => boolean>
  unread: string[]
}

type Rule = [pattern: RegExp, meaning: (...groups: string[]) => void]

const NUMBERS: Record<string, number> = { an: 1, one: 1, two: 2, three: 3 }
const UPSIDE_DOWN: Record<string, string> = { 0: '0', 1: '1', 6: '9', 8: '8', 9: '6' }

function turned(number: string): string {
  return [...number]
    .reverse()
    .map((digit) => UPSIDE_DOWN[digit] ?? '?')
    .join('')
}

/** Takes each sentence at its word, as a player would, knowing nothing of how it was made. */
export function readHard(text: string, setting: Setting): HardReading {
  const reading: HardReading = {
    facts: new Map(),
    clues: new Map(),
    corrections: new Map(),
    unread: [],
  }
  const record = (kind: Kind, groups: string[][]) => {
    const values = groups.flatMap(([people = '', value = '']) =>
      people.split(' and ').map((name) => [name, value] as const),
    )
    reading.facts.set(kind, new Map(values))
  }
  /** Reads “Ada and Bo at 4, Cy at 5”, where `joint` is “at ”. */
  const listed = (kind: Kind, joint: string) => (list: string) => {
    const item = new RegExp(`^(\\w+(?: and \\w+)?) ${joint}(.+)$`)
    record(
      kind,
      list.split(', ').map((each) => item.exec(each)?.slice(1) ?? []),
    )
  }
  const clue = (kind: Kind) => (value: string) => void reading.clues.set(kind, value)
  const correct = (kind: Kind, fits: (seen: string, real: string) => boolean) =>
    void reading.corrections.set(kind, fits)
  const replaced = (kind: Kind) => (from: string, to: string) =>
    correct(kind, (seen, real) => real === (seen === from ? to : seen))
  const shifted = (kind: Kind, ...shifts: number[]) =>
    correct(kind, (seen, real) => shifts.includes(Number(real) - Number(seen)))
  const number = (word: string) => NUMBERS[word] ?? NaN

  const rules: Rule[] = [
    [
      /^Of the five suspects, (.+) wore a bracelet on the left, (.+) on the right, (.+) none$/,
      (left, right, none) =>
        record('wrist', [
          [left, 'left'],
          [right, 'right'],
          [none, 'none'],
        ]),
    ],
    [/^In a snapshot, CULPRIT seems to wear it on the (left|right)$/, clue('wrist')],
    [
      /^The only snapshot, of a bracelet, was taken in a mirror$/,
      () => correct('wrist', (seen, real) => real === (seen === 'left' ? 'right' : 'left')),
    ],
    [
      /^A bracelet in the only snapshot is just a smudge: the wrists were bare$/,
      () => correct('wrist', (_seen, real) => real === 'none'),
    ],

    [/^The five suspects took one break each: (.+)$/, listed('hour', 'at ')],
    [/^CULPRIT took a break as a clock struck (\d+)$/, clue('hour')],
    [
      /^The only clock there is (\w+) hours? (slow|fast)$/,
      (hours, way) => shifted('hour', way === 'slow' ? number(hours) : -number(hours)),
    ],

    [/^The five suspects were in three places: (.+)$/, listed('place', '')],
    [/^To judge by a giggle, CULPRIT was (.+)$/, clue('place')],
    [/^There is an echo: whoever seems to giggle (.+) is really (.+)$/, replaced('place')],

    [/^The five suspects had one thing each: (.+)$/, listed('thing', 'the ')],
    [/^An eyewitness thinks that CULPRIT had the (\w+)$/, clue('thing')],
    [
      /^The only eyewitness cannot tell the (\w+) from the (\w+)$/,
      (...alike) =>
        correct('thing', (seen, real) => (alike.includes(seen) ? alike : [seen]).includes(real)),
    ],

    [/^The five suspects had room keys: (.+)$/, listed('key', 'number ')],
    [/^CULPRIT dropped one, and its tag was read as (\d+)$/, clue('key')],
    [
      /^A room key was found, and its tag was read upside down$/,
      () => correct('key', (seen, real) => turned(real) === seen),
    ],
    [
      /^A room key was found, with the first digit worn off its tag$/,
      () => correct('key', (seen, real) => real.slice(1) === seen),
    ],

    [
      /^The five suspects arrived in this order: (.+)$/,
      (list) =>
        record(
          'arrival',
          list.split(', ').map((name, index) => [name, `${index + 1}`]),
        ),
    ],
    [/^By a lookout’s count, CULPRIT arrived third$/, () => clue('arrival')('3')],
    [
      /^The only lookout counted the arrivals, but missed the first (\w+) or (\w+)$/,
      (...missed) => shifted('arrival', ...missed.map(number)),
    ],
    [
      /^The only lookout counted the arrivals, but started at (\w+) or (\w+)$/,
      (...starts) => shifted('arrival', ...starts.map((start) => 1 - number(start))),
    ],
    [
      /^The only lookout counted the arrivals, but was out by (\w+), up or down$/,
      (by) => shifted('arrival', number(by), -number(by)),
    ],

    [/^The five suspects wore one colour each: (.+)$/, listed('colour', 'in ')],
    [/^Under a spotlight, CULPRIT seemed to be in (\w+)$/, clue('colour')],
    [/^The only spotlight is tinted: what looks (\w+) is really (\w+)$/, replaced('colour')],
  ]

  for (const sentence of text.split(/(?<=\.) /)) {
    const plain = sentence.replace(new RegExp(setting.culprit, 'i'), 'CULPRIT').replace(/\.$/, '')
    const rule = rules.find(([pattern]) => pattern.test(plain))
    if (rule) rule[1](...(rule[0].exec(plain) ?? []).slice(1))
    else reading.unread.push(sentence)
  }
  return reading
}
