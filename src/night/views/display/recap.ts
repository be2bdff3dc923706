import { msg, plural } from '@lingui/core/macro'
import { watchersOf } from '../../../model/history/audience'
import { countRounds } from '../../../model/history/round-record'
import { sum } from '../../../model/util/lists'
import type { Message, Text } from '../../../model/text/message'
import type { Honour } from '../../../model/screens/moment'
import type { PictureName } from '../../../model/screens/pictures'
import type { NightPlacing, NightRecord, Pictured } from '../../../model/history/records'
import { shortList } from '../../../model/text/short-list'
import type { Panel, Row } from '../../../model/screens/display-view'
import { topsTheTable } from '../../../model/history/winners'
import { participationsOf } from '../../records/league'
import type { AppContext } from '../../world'
import { sharpestEyesPanel } from './audience'
import { nightGallery } from './gallery'
import { leaguePodium, placingsPanel, tonightsPlacings } from './league'
import { poster, type Picture } from './picture'

interface Highlight {
  label: Message
  picture: PictureName
  reason: (total: number) => Message
  counted: 'rightReads' | 'escapes'
  alone: (names: Text, total: number) => Message
  shared: (names: Text, total: number) => Message
}

const highlights: Highlight[] = [
  {
    label: msg`Sharpest eye`,
    picture: 'magnifying-glass-tilted-left',
    reason: (total) =>
      msg`${plural(total, { one: 'Saw through a bluff', other: 'Saw through # bluffs' })}`,
    counted: 'rightReads',
    alone: (names, total) =>
      msg`${names}, with ${plural(total, { one: '# right read', other: '# right reads' })}`,
    shared: (names, total) =>
      msg`${names}, with ${plural(total, { one: '# right read', other: '# right reads' })} each`,
  },
  {
    label: msg`Coolest head`,
    picture: 'smiling-face-with-sunglasses',
    reason: (total) =>
      msg`${plural(total, { one: 'Got away with it once', 2: 'Got away with it twice', other: 'Got away with it # times' })}`,
    counted: 'escapes',
    alone: (names, total) =>
      msg`${names}, with ${plural(total, { one: '# escape', other: '# escapes' })}`,
    shared: (names, total) =>
      msg`${names}, with ${plural(total, { one: '# escape', other: '# escapes' })} each`,
  },
]

/** Those who did something most often, if anyone did it at all. */
function bestAt(
  night: NightRecord<Text>,
  { counted }: Highlight,
): { people: Pictured[]; total: number } {
  const participations = night.games.flatMap(participationsOf)
  const totalOf = ({ id }: Pictured): number =>
    sum(participations.filter(({ person }) => person === id).map((each) => each[counted]))
  const total = Math.max(0, ...night.people.map(totalOf))
  return { people: night.people.filter((person) => total > 0 && totalOf(person) === total), total }
}

function pictured(people: Pictured[]): Pick<Honour<Text>, 'names' | 'avatars'> {
  return {
    names: shortList(people.map(({ name }) => name)),
    avatars: people.map(({ avatar }) => avatar),
  }
}

function highlightRows(night: NightRecord<Text>, highlight: Highlight): Row<Text>[] {
  const { people, total } = bestAt(night, highlight)
  const describe = people.length > 1 ? highlight.shared : highlight.alone
  return total > 0
    ? [{ label: highlight.label, text: describe(pictured(people).names, total) }]
    : []
}

function audienceHonour(night: NightRecord<Text>): Honour<Text> {
  const best = watchersOf(night).filter(({ place, right }) => place === 1 && right > 0)
  const total = best[0]?.right ?? 0
  return {
    title: msg`Sharpest in the audience`,
    picture: 'eyes',
    ...pictured(night.people.filter(({ id }) => best.some(({ person }) => person === id))),
    reason: msg`${plural(total, { one: 'A right guess from the bench', other: '# right guesses from the bench' })}`,
  }
}

/** Each game's winners, where there were several games, and then the highlights. */
function honoursOf(night: NightRecord<Text>): Honour<Text>[] {
  const champions = (night.games.length > 1 ? night.games : []).map((game): Honour<Text> => {
    const won = participationsOf(game).filter(({ earnedPlace }) => earnedPlace === 1)
    const people = night.people.filter(({ id }) => won.some(({ person }) => person === id))
    return {
      title: msg`Top of the table`,
      picture: 'trophy',
      ...pictured(people),
      reason: game.name,
    }
  })
  const best = highlights.map((highlight) => {
    const { people, total } = bestAt(night, highlight)
    const { label: title, picture, reason } = highlight
    return { title, picture, ...pictured(people), reason: reason(total) }
  })
  return [...champions, ...best, audienceHonour(night)].filter(({ avatars }) => avatars.length > 0)
}

function highlightsPanel(night: NightRecord<Text>): Panel<Text> {
  const games = night.games.length
  const rounds = sum(
    night.games.map((game) => countRounds(game.rounds.filter(({ voided }) => !voided))),
  )
  const together = {
    label: msg`Together`,
    text: msg`${plural(rounds, { one: '# round', other: '# rounds' })} in ${plural(games, { one: '# game', other: '# games' })}`,
  }
  const rows = [...highlights.flatMap((highlight) => highlightRows(night, highlight)), together]
  return { title: msg`Highlights`, style: 'lines', rows }
}

function nightVerdict(placings: NightPlacing[]): Message {
  const winners = placings.filter(topsTheTable).map(({ name }) => name)
  if (winners.length === 0) return msg`Good night`
  const names = shortList(winners)
  return winners.length === 1 ? msg`${names} wins the night` : msg`${names} share the night`
}

export function recapPicture({ tonight: night, groups }: AppContext): Picture {
  if (!night || night.games.length === 0) {
    return poster({ headline: msg`Good night`, say: msg`Thank you all for playing.` })
  }
  const placings = tonightsPlacings(night, groups)
  const games = night.games.map(({ name, verdict }) => ({ label: name, text: verdict }))
  return poster({
    ...(night.title && { progress: night.title }),
    headline: nightVerdict(placings),
    say: msg`What a night! Thank you all for playing.`,
    cue: 'fanfare',
    moment: {
      kind: 'podium',
      steps: leaguePodium(placings),
      cast: night.people.map(({ avatar }) => avatar),
      honours: honoursOf(night),
      gallery: nightGallery(night),
    },
    panels: [
      placingsPanel(msg`The night, by placings`, placings),
      { title: msg`The games`, style: 'lines', rows: games },
      highlightsPanel(night),
      sharpestEyesPanel(watchersOf(night), night.people),
    ],
  })
}
