import { msg, plural } from '@lingui/core/macro'
import { roundsPlayed } from '../../../engine/context'
import { planNextRound } from '../../../engine/dealing'
import { rulesInForce } from '../../../engine/variants'
import { playerCount } from '../../../engine/seating'
import { playoffOffer, standings } from '../../../engine/standings'
import { personAvatar } from '../../../engine/table'
import type { GameContext } from '../../../engine/types'
import { varied } from '../../../kit/steps/definition'
import { sharpestEyes } from '../../../model/history/audience'
import { count } from '../../../model/util/lists'
import { sentences, type Message, type Text } from '../../../model/text/message'
import type { Podium } from '../../../model/screens/moment'
import type { Panel } from '../../../model/screens/display-view'
import { nobodyScored } from '../../../model/history/winners'
import { interludeOf } from '../../interlude'
import { readyCheckOf } from '../../ready-check'
import { gameVerdict, placingName } from '../../records/describe'
import { gameFacts } from '../../records/facts'
import type { NightTable } from '../../table'
import { nextRoundSentence } from '../round-titles'
import { sharpestEyesPanel } from './audience'
import { gameGallery } from './gallery'
import { podiumSteps } from './league'
import { announcement, benchPanel, partyPanel, poolPanel } from './panels'
import { poster, withRows, type Picture } from './picture'
import { upNextNotes } from './programme'
import { sharedPanel, standingsPanel } from './scores'
import { gameFrame, roundUpPicture, tableLists } from './tables'

/** With so many coming in, it is they who need telling, and not those who leave. */
const NEW_TABLE = 5

function whatIsNext(context: GameContext): Text {
  const plan = planNextRound(context)
  return plan ? nextRoundSentence(context.recipe, plan) : ''
}

function whoLeads(context: GameContext): Message | null {
  const vary = varied(context)
  const [leader, rival] = standings(context).filter(({ place }) => place === 1)
  if (!leader) return null
  if (rival) return vary(msg`Neck and neck at the top!`, msg`It is anyone’s game.`)
  const name = placingName(context.recipe, leader, context.table.night.people)
  return vary(msg`${name} is out in front.`, msg`Can anybody catch ${name}?`)
}

function closingWords(context: GameContext): Message {
  const offer = playoffOffer(context)
  if (offer)
    return offer.problem
      ? msg`A dead heat, and the glory is shared!`
      : msg`A dead heat! Share it, or settle it?`
  if (context.game.status !== 'finished') return msg`We will leave that one there.`
  if (nobodyScored(standings(context))) return msg`Not a point between you. On to better things!`
  return varied(context)(
    msg`Well played, everyone.`,
    msg`A round of applause, please!`,
    msg`What a game! Who is up for another?`,
  )
}

function podiumOf(context: GameContext): Podium<Text> {
  const { table, game, recipe } = context
  const finishers = standings(context).map((placing) => {
    const members = game.teams.find(({ id }) => id === placing.id)?.members ?? [placing.id]
    return {
      place: placing.place,
      name: placingName(recipe, placing, table.night.people),
      avatars: members.map((id) => personAvatar(table, id)),
      points: placing.score,
    }
  })
  const cast = finishers.flatMap(({ avatars }) => avatars)
  const steps = podiumSteps(
    finishers,
    (points) => msg`${plural(points, { one: '# point', other: '# points' })}`,
  )
  return { kind: 'podium', steps, cast, honours: [], gallery: gameGallery(context) }
}

function ending(
  context: GameContext<NightTable>,
): Pick<Picture, 'headline' | 'say' | 'cue' | 'moment'> {
  const { table, game, recipe } = context
  const finished = game.status === 'finished'
  const own = finished ? recipe.finish.headline?.(context) : null
  return {
    headline: own ?? gameVerdict(recipe, gameFacts(context), table.night.people),
    say: own ? msg`Take a bow, all of you!` : closingWords(context),
    cue: finished && !nobodyScored(standings(context)) ? 'fanfare' : null,
    moment: podiumOf(context),
  }
}

export function agreementNotes(table: NightTable): Text[] {
  const check = readyCheckOf(table)
  if (!check?.people.some(table.isRemote)) return []
  const asked = check.people.filter(table.isRemote)
  const [agreed, needed] = [count(asked, (id) => check.agreed.includes(id)), asked.length]
  if (agreed === needed && !table.night.handsFree.on)
    return [msg`The phones are ready. Over to the host`]
  return check.type === 'playoff'
    ? [msg`A playoff? Say so on your phone: ${agreed} of ${needed} want one`]
    : [msg`Tap Ready on your phone: ${agreed} of ${needed} are ready`]
}

/** Before a game's first round, between its rounds, and after its last. */
export function outOfRoundPicture(context: GameContext<NightTable>, tonight: Panel<Text>): Picture {
  const { table, game, recipe } = context
  const overlays = recipe.extras.gameOverlays.map((overlay) => overlay(context))
  const extras = overlays.flatMap((overlay) => overlay.panels ?? [])
  const played = roundsPlayed(game)
  const frame = {
    ...gameFrame(context),
    progress: played === 0 ? '' : recipe.schedule.words.after(played),

    notes: [...overlays.flatMap((overlay) => overlay.notes ?? []), ...agreementNotes(table)],
  }
  const interlude = interludeOf(context)
  if (interlude === 'reveal') return roundUpPicture(context)
  if (interlude === 'seating' && game.status === 'playing') {
    return poster({
      ...frame,
      headline: msg`Find your table`,
      say: sentences(msg`Find your name, and go to your table!`, whatIsNext(context)),
      moment: { kind: 'seating', tables: tableLists(context) },
    })
  }
  const scores = [standingsPanel(context), sharedPanel(context)]
  const results = game.rounds.flatMap(({ result }) => result ?? [])
  const watchers = sharpestEyesPanel(sharpestEyes(results), table.night.people)
  if (game.status !== 'playing') {
    return poster({
      ...frame,
      ...ending(context),
      // After the first game, the night's table would only repeat its standings.
      panels: [...scores, ...(table.night.gamesPlayed > 0 ? [tonight] : []), watchers, ...extras],
      notes: [...upNextNotes(table), ...frame.notes],
    })
  }

  const pool = poolPanel(table, game.settings)
  if (game.rounds.length === 0) {
    const { settings } = rulesInForce(context)
    const own = withRows([...extras, pool])
    const panels =
      own.length > 0
        ? [...own, partyPanel(table, settings)]
        : announcement(table, settings, playerCount(table, game))
    return poster({ ...frame, headline: msg`Before we deal`, say: whatIsNext(context), panels })
  }
  const coming = benchPanel(context, 'coming')
  const isNewTable = coming.rows.length >= NEW_TABLE
  const bench = isNewTable ? [coming] : [coming, benchPanel(context, 'going')]
  return poster({
    ...frame,
    headline: played === 0 ? msg`Now for real` : msg`Standings`,
    say: sentences(
      isNewTable ? msg`Next table, come on up!` : whoLeads(context),
      whatIsNext(context),
    ),
    panels: [...scores, ...bench, watchers, ...extras, pool],
    moment: { kind: played === 0 ? 'title' : 'standings' },
  })
}
