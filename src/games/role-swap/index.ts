import { msg, plural } from '@lingui/core/macro'
import { z } from 'zod'
import { loggedClue } from '../../engine/clue-log'
import { sample } from '../../engine/random'
import { slipAt } from '../../engine/seats'
import type { Play } from '../../engine/types'
import { optionsWithoutBlindDeal } from '../../kit/common-options'
import { dealSteps, shuffledSlips } from '../../kit/deal'
import { defineGame } from '../../kit/define-game'
import { catchVote, type Hunt } from '../../kit/hunt'
import { roleWin } from '../../kit/hunt-scoring'
import { reveal } from '../../kit/reveal'
import { defineRoles, guessTheHidden } from '../../kit/roles'
import { namesInRound, withRemark } from '../../kit/scoring'
import { dealtWord } from '../../kit/slips'
import { addressing, turns, type TurnsStep } from '../../kit/steps/turns'
import { finalStatements, MAY_PASS } from '../../kit/talk'
import { at, range } from '../../model/util/lists'
import { listOf, type Message, type Text } from '../../model/text/message'
import type { StoryBoard } from './board-view'
import { isSwapped, rereadSlips, roleSwapFlow, storyDraw, swapChoice, swapSlips } from './swap'

const roles = defineRoles({
  sides: { thief: 'hidden', tellers: 'plain' },
  roles: {
    thief: {
      side: 'thief',
      name: msg`Thief`,
      note: msg`Steer the story toward this, but never say it.`,
    },
    story: {
      side: 'tellers',
      name: msg`Story`,
      note: msg`Keep the story to this, and nothing else.`,
    },
  },
})

const hunt: Hunt = {
  instructions: {
    shown: msg`Who is the thief? Write a name, or PASS, and keep it hidden.`,
    paper: msg`Who is the thief? Write a name, or PASS, and fold it up for the host.`,
    private: msg`Who is the thief? Vote in secret, or PASS.`,
  },
  unmask: (name) => msg`${name} was the thief`,
  caught: (name) => msg`${name} was the thief, and was caught.`,
  escaped: (name) => msg`${name} was the thief, and escaped.`,
}

function storyPass(id: string, title: Message): TurnsStep {
  const prompt = addressing((name) => [
    msg`And then what happened, ${name}? One sentence.`,
    msg`${name}, the story is in your hands. One sentence.`,
    msg`Give us the next line, ${name}.`,
  ])
  return turns({ id, title, prompt, reminders: [MAY_PASS] })
}

function storyLines({ round }: Play): StoryBoard['lines'] {
  return round.log.flatMap((clue) => {
    const isTold = clue.text !== '' || (clue.step.startsWith('story-') && clue.status === 'spoken')
    if (clue.seat === null || !isTold) return []
    const logged = loggedClue(clue)
    return { seat: clue.seat, text: typeof logged === 'string' ? logged : '' }
  })
}

function publicView(play: Play): StoryBoard<Text> {
  const setting = slipAt(play, at(roles.holders(play, 'story'), 0)).word ?? ''
  const written = storyDraw.of(play).opening
  const opening = written
    ? dealtWord(play, written)
    : msg`The story opens at the ${{ setting: dealtWord(play, setting) }}.`
  return { opening, lines: storyLines(play) }
}

export const roleSwap = defineGame({
  id: 'role-swap',
  about: {
    name: msg`Blind Role Swap Mid`,
    tagline: msg`Tell one story together while a thief drags it off course.`,
    howTo: [
      msg`Tell a story, a sentence each. The thief steers it toward a secret topic.`,
      msg`Halfway, two slips may be swapped. Everyone rereads either way.`,
      msg`One claim each, then vote for whoever is the thief at the end.`,
    ],
    pictures: ['open-book', 'counterclockwise-arrows-button', 'detective'],
    set: { hue: 140, pattern: 'stripes', emblem: 'open-book' },
    family: 'questions',
  },
  setup: { options: optionsWithoutBlindDeal },
  dealing: {
    roles,
    material: {
      sections: ['stories'],
      needs: 1,
      counted: (count) =>
        msg`${plural(count, { one: `${count} story`, other: `${count} stories` })}`,
      usedUp: (pack) => msg`${pack}: every story has now been played, so they may come up again.`,
      drawnOpenly: true,
    },
    newWord: msg`A new story, please`,
    deal(_context, { seats }, { draw, secret }) {
      const { text, steer = '', opening } = draw()
      const pair = sample(range(seats.length), 2, secret)
      const coin = secret(2) === 1
      const thief = roles.slip('thief', { text: steer })
      return {
        slips: shuffledSlips([thief], roles.slip('story', { text }), seats.length, secret),
        answer: null,
        ...storyDraw.store({ opening, pair: [at(pair, 0), at(pair, 1)], coin }),
      }
    },
    moveSlips: swapSlips,
  },
  audience: guessTheHidden(msg`Who is the thief, in the end?`),
  phases: roleSwapFlow.define({
    start: {
      steps: [...dealSteps(msg`Start the story`), storyPass('story-1', msg`The story`), swapChoice],
      next: () => 'second',
    },
    second: {
      steps: [
        rereadSlips,
        storyPass('story-2', msg`The story goes on`),
        finalStatements({
          title: msg`Claims`,
          prompt: addressing((name) => [
            msg`${name}, make your claim: who is the thief now?`,
            msg`Who has been steering us, ${name}?`,
          ]),
        }),
        ...catchVote(hunt),
        ...reveal(),
      ],
    },
  }),
  scoring: withRemark(roleWin(hunt), {
    details: z.object({ pair: z.array(z.number()), swapped: z.boolean() }),
    of: (play) => ({ pair: storyDraw.of(play).pair, swapped: isSwapped.of(play) }),
    sentence({ pair, swapped }, round) {
      const names = listOf(namesInRound(round, pair))
      return swapped
        ? msg`${names} swapped slips.`
        : msg`${names} were drawn, but kept their slips.`
    },
  }),
  publicView,
  boardInWords: (play) => [
    { title: msg`The story`, style: 'lines', rows: [{ text: publicView(play).opening }] },
  ],
})
