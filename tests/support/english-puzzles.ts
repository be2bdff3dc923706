import { settings } from '../../src/games/two-room/puzzles/settings'
import { english } from '../../src/locales'

const MARK = '§'

/** Each setting's English, as the phrases that a reader of its puzzles learns to know. */
export const englishSettings = settings.map(({ sources, props, turn, ...setting }) => ({
  ...english.all(setting),
  sources: sources.map((source) => english.text(source(MARK)).split(` ${MARK}`)[0]),
  props: english.all(props).map((prop) => prop.replace(/^the /, '')),
  turn: {
    present: english.text(turn.ranked(MARK, MARK)).split(`${MARK} to `)[1],
    past: english.text(turn.before(MARK, MARK)).match(/^§ (.+) before §\.$/)[1],
  },
}))

export type Setting = (typeof englishSettings)[number]
