import { z } from 'zod'
import { declare, flag, key, seat, text, value } from '../connection/declare'

const drawn = { round: key, key, points: z.string().max(100_000) }

export const gameCommands = {
  'start-game': declare(['console', 'remote'], 'this-step', {}),
  deal: declare(['console', 'remote'], 'this-step', {}),
  playoff: declare(['console', 'remote'], 'this-step', {}),
  'make-last': declare(['console', 'remote'], 'this-step', {}),
  'stop-game': declare(['console', 'remote'], 'this-step', {}),
  'keep-card': declare(['console'], 'any-step', { card: key, kept: flag }),
  'open-correction': declare(['console'], 'any-step', { round: key.nullable() }),
  correct: declare(['console'], 'any-step', { round: key, entry: key, value }),
  'void-round': declare(['console'], 'this-step', { round: key }),
  next: declare(['console', 'phone', 'remote', 'table'], 'this-step', {}),
  pass: declare(['console', 'remote', 'table'], 'this-step', {}),
  'pass-rest': declare(['console', 'remote', 'table'], 'this-step', {}),
  'skip-clue': declare(['console', 'remote', 'table'], 'this-step', {}),
  answer: declare(['console', 'phone', 'remote', 'table'], 'this-step', {
    seat: seat.nullable(),
    value,
  }),
  /** `turn` comes from its view, and names the turn in which it was opened. */
  'side-action': declare(
    ['console', 'phone', 'remote', 'table'],
    ({ turn }) => (turn === undefined ? 'this-step' : 'any-step'),
    { action: key, values: z.array(value).max(5), turn: text.optional() },
  ),
  /** With `adds`, a line for anyone that has been filled meanwhile is kept, and this one follows it. */
  clue: declare(['console', 'phone'], 'always', {
    round: key,
    key: key,
    text,
    adds: flag.optional(),
  }),
  /** Keeps the line of a turn, in place of any that it had. With no points, it takes the line back. */
  draw: declare(['console', 'phone', 'table'], 'always', drawn),
  /** Shows more of a line while the finger is still down. */
  trace: declare(['console', 'phone', 'table'], 'always', { ...drawn, from: z.int().min(0) }),
  /** With `all`, which is the host's alone, it stops every table. */
  pause: declare(
    ['console', 'phone', 'remote', 'table'],
    'always',
    { all: flag.optional() },
    { urgent: true },
  ),
  /** Answers the request for a pause at a table. */
  'answer-pause': declare(
    ['console', 'remote'],
    'always',
    { table: seat.nullable(), granted: flag },
    { urgent: true },
  ),
  /** `unlogged` says that it is about a clue that was still being typed. */
  veto: declare(
    ['console', 'phone', 'remote', 'table'],
    'always',
    { unlogged: flag.optional() },
    { urgent: true },
  ),
  /** After a veto, `keepClue` says that it was not about the latest clue. */
  resume: declare(['console', 'phone', 'remote', 'table'], 'this-step', {
    keepClue: flag.optional(),
    ownPhone: flag.optional(),
  }),
  'resume-all': declare(['console', 'remote'], 'always', {}),
  'more-time': declare(['console', 'remote', 'table'], 'this-step', {}),
  'strike-clue': declare(['console', 'remote', 'table'], 'this-step', {}),
  remind: declare(['console', 'table'], 'this-step', {}),
  redeal: declare(['console', 'phone', 'remote', 'table'], 'this-step', {}),
  undo: declare(['console', 'remote', 'table'], 'this-step', {}),
  'end-turn': declare(['phone'], 'this-step', { seat, passed: flag }),
  /** From the bench. It replaces an earlier guess, until the lock. */
  guess: declare(['phone'], 'always', { round: key, value }),
  /** Says yes to what the table is being asked, such as the next deal, or takes that back. */
  agree: declare(['phone'], 'this-step', { agreed: flag }),
}
