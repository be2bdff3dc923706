import { readChoice } from '../../engine/questions'
import type { Game, Round } from '../../model/game/state'
import type { NightFacts } from '../../model/history/facts'
import type { State } from '../../model/night/state'
import type { Programme } from '../../model/programme/state'
import { mapStrings } from '../../model/util/lists'
import {
  dealsFromPacks,
  isTypedNote,
  rewriteGameFacts,
  rewritePlan,
  rewriteResult,
  rewriteSettings,
  rewriteWords,
  withoutNamedKeys,
} from './game-texts'
import { rewritePreferences } from './history-texts'
import { forOwner, type RewriteOwn, type Walk } from './stored-text'

/** All that Parlour holds beside the history. `guest` has a guest night's earlier games. */
export interface Tonight extends State {
  guest: NightFacts | null
}

function rewriteRound(round: Round, own: RewriteOwn, walk: Walk): Round {
  const { deal, result, settings } = round
  const isSecret = result === null
  const slipWords = deal.slips.flatMap(({ word, translation }) => [word, translation])
  const besides = [
    ...deal.slips.flatMap(({ job, hint }) => [job, hint]),
    ...(deal.definitions ?? []).flatMap(({ word, text }) => [word, text]),
    ...(deal.board ?? []),
    deal.category,
  ].filter((text) => text && !walk.isBuiltIn(text))
  const isFromPacks = dealsFromPacks(settings.game, walk)
  const dealt = [isFromPacks ? deal.answer : null, ...slipWords, ...besides]
  const typed = (text: string): string => own('clue', text, isSecret)
  // A guess at a seat is a number, and one at a puzzle is Parlour's own text.
  const isPicked = (text: string): boolean => !isFromPacks || typeof readChoice(text) === 'number'
  return {
    ...round,
    settings: rewriteSettings(settings, own, walk),
    deal: rewriteWords(
      deal,
      { dealt, terms: deal.terms },
      (word) => own('word', word, isSecret),
      walk,
    ),
    material: withoutNamedKeys(round.material, walk),
    log: round.log.map((clue) => ({ ...clue, text: own('clue', clue.text) })),
    answers: round.answers.map((answer) =>
      answer.typed ? { ...answer, value: mapStrings(answer.value, typed) } : answer,
    ),
    guesses: round.guesses.map((guess) => ({
      ...guess,
      value: mapStrings(guess.value, (text) => (isPicked(text) ? text : typed(text))),
    })),
    result: result && rewriteResult(result, settings.game, own, walk),
  }
}

function rewriteGame(game: Game, own: RewriteOwn, walk: Walk): Game {
  const { board, terms, split } = game
  return {
    ...game,
    ...rewriteWords({ board, terms }, { dealt: board, terms }, (word) => own('word', word), walk),
    settings: rewriteSettings(game.settings, own, walk),
    notes: game.notes.map(({ action, values }) => ({
      action,
      values: values.map((value, index) =>
        index === 0 && isTypedNote(action, walk) ? value.map((text) => own('note', text)) : value,
      ),
    })),
    split: split && {
      ...split,
      tables: split.tables.map((table) => ({
        ...table,
        share: withoutNamedKeys(table.share, walk),
      })),
    },
    material: withoutNamedKeys(game.material, walk),
    discarded: withoutNamedKeys(game.discarded, walk),
    rounds: game.rounds.map((round) => rewriteRound(round, own, walk)),
  }
}

function rewriteProgramme(programme: Programme, own: RewriteOwn, walk: Walk): Programme {
  const items = programme.items.map((item) => ({
    ...item,
    plan: rewritePlan(item.plan, own, walk),
  }))
  return { ...programme, items }
}

export function rewriteTonight({ night, used, preferences, guest }: Tonight, walk: Walk): Tonight {
  const { id, day, group, game, notice, planAsLeft, nextPlan } = night
  const own = forOwner(walk.rewrite, { owner: id, night: { day, group } })
  const title = (text: string): string => own('title', text)
  return {
    night: {
      ...night,
      title: title(night.title),
      setup: rewriteSettings(night.setup, own, walk),
      programme: rewriteProgramme(night.programme, own, walk),
      game: game && rewriteGame(game, own, walk),
      tables: night.tables.map((table) => ({
        ...table,
        round: table.round && rewriteRound(table.round, own, walk),
        finished: table.finished && rewriteRound(table.finished, own, walk),
      })),
      planAsLeft: planAsLeft && { ...planAsLeft, title: title(planAsLeft.title) },
      nextPlan: nextPlan && {
        title: title(nextPlan.title),
        programme: rewriteProgramme(nextPlan.programme, own, walk),
      },
      // It may quote the name of a pack or a favourite, and is no loss.
      notice: walk.mayMatter(JSON.stringify(notice)) ? null : notice,
    },
    used: withoutNamedKeys(used, walk),
    preferences: rewritePreferences(preferences, walk),
    guest: guest && {
      ...guest,
      title: title(guest.title),
      games: guest.games.map((facts) => rewriteGameFacts(facts, own, walk)),
    },
  }
}
