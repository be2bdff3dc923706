import type { GameFacts, LoggedClue, Result } from '../../model/facts'
import type { Night, Round } from '../../model/state'

const ACCENT = '[\\u0300-\\u036f]'
const CASED = '\\p{Lu}\\p{Ll}\\d'
/** Hangul's final consonants. One after a name makes its last syllable a different one. */
const FINAL_JAMO = '\\u11a8-\\u11ff'
/** Apostrophes, and letters whose stroke Unicode does not count as an accent, as people type them. */
const ALIKE = ['oø', 'lł', 'dđ', 'iı', "'‘’ʼ`´"]

function letterPattern(letter: string): string {
  if (/\s/.test(letter)) return '\\s*'
  const alike = ALIKE.find((letters) => letters.includes(letter.toLowerCase()))
  return `${alike ? `[${alike}]` : letter.replace(/[\\^$.*+?()[\]{}|/]/, '\\$&')}${ACCENT}*`
}

/** Finds a name in decomposed text, whatever the case and the accents of either. */
function namePattern(name: string): RegExp {
  const bare = name.normalize('NFD').replace(new RegExp(ACCENT, 'g'), '').replace(/\s+/g, ' ')
  const letters = [...bare].map(letterPattern).join('')
  // Scripts without capitals often have no spaces either, so there a name may sit inside a word.
  return new RegExp(`(?<![${CASED}]${ACCENT}*)${letters}(?![${CASED}\\p{M}${FINAL_JAMO}])`, 'giu')
}

export type Censor = (text: string) => string

/** Takes names out of what people typed, and leaves any other text as it is. */
export function censor(names: string[]): Censor {
  const patterns = names.map(namePattern)
  return (text) => {
    const decomposed = text.normalize('NFD')
    const left = patterns.reduce((rest, pattern) => rest.replace(pattern, '…'), decomposed)
    return left === decomposed ? text : left.normalize('NFC')
  }
}

function censoredResult<Facts extends Result>(result: Facts, clean: Censor): Facts {
  const cleanClue = (clue: LoggedClue): LoggedClue =>
    typeof clue === 'string' ? clean(clue) : clue
  return {
    ...result,
    seats: result.seats.map((seat) => ({ ...seat, clues: seat.clues.map(cleanClue) })),
  }
}

/** Clues are the one place in a record where people type freely. */
export function censoredGame(game: GameFacts, clean: Censor): GameFacts {
  return { ...game, rounds: game.rounds.map((round) => censoredResult(round, clean)) }
}

function censoredRound(round: Round, clean: Censor): Round {
  // A seat's number is not typed, even if somebody was called that.
  const cleanGuess = (text: string): string => (/^\d+$/.test(text) ? text : clean(text))
  return {
    ...round,
    log: round.log.map((clue) => ({ ...clue, text: clean(clue.text) })),
    answers: round.answers.map((answer) =>
      answer.typed ? { ...answer, value: answer.value.map(clean) } : answer,
    ),
    guesses: round.guesses.map((guess) => ({ ...guess, value: guess.value.map(cleanGuess) })),
    result: round.result && censoredResult(round.result, clean),
  }
}

export function censoredNight(night: Night, clean: Censor): Night {
  const { game, people } = night
  const title = clean(night.title)
  if (!game) return { ...night, title }
  const cleanNote = (text: string): string =>
    people.some(({ id }) => id === text) ? text : clean(text)
  const notes = game.notes.map((note) => ({
    ...note,
    values: note.values.map((value) => value.map(cleanNote)),
  }))
  const rounds = game.rounds.map((round) => censoredRound(round, clean))
  const round = game.round && censoredRound(game.round, clean)
  return { ...night, title, game: { ...game, notes, rounds, round } }
}
