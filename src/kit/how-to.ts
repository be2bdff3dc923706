import { msg, plural } from '@lingui/core/macro'
import type { Recipe } from '../engine/types'
import { sentences, type Message, type Text } from '../model/text/message'
import type { PictureName } from '../model/screens/pictures'
import { amend, hasStep, stepsTagged } from './amend'
import { isTurns, type TurnsStep } from './steps/turns'

interface ClueLine {
  alone: Message
  thenFinal: Message
}

/** Keyed by the kind of each clue pass, in order. */
const clueLines: Record<string, ClueLine> = {
  gesture: {
    alone: msg`Give a silent gesture each.`,
    thenFinal: msg`Give a silent gesture each, then a final statement.`,
  },
  word: {
    alone: msg`Give a one-word clue each.`,
    thenFinal: msg`Give a one-word clue each, then a final statement.`,
  },
  short: {
    alone: msg`Give a short clue each.`,
    thenFinal: msg`Give a short clue each, then a final statement.`,
  },
  'word word': {
    alone: msg`Give two one-word clues each.`,
    thenFinal: msg`Give two one-word clues each, then a final statement.`,
  },
  'short short': {
    alone: msg`Give two short clues each.`,
    thenFinal: msg`Give two short clues each, then a final statement.`,
  },
  'gesture word': {
    alone: msg`Give a silent gesture and a one-word clue each.`,
    thenFinal: msg`Give a silent gesture and a one-word clue each, then a final statement.`,
  },
  'gesture short': {
    alone: msg`Give a silent gesture and a short clue each.`,
    thenFinal: msg`Give a silent gesture and a short clue each, then a final statement.`,
  },
}

function kindOfPass({ tags, oneWord }: TurnsStep): 'gesture' | 'word' | 'short' {
  if (tags.includes('gesture')) return 'gesture'
  return oneWord ? 'word' : 'short'
}

function countedClueLine(count: number): ClueLine {
  return {
    alone: msg`Give ${plural(count, { one: '# clue', other: '# clues' })} each.`,
    thenFinal: msg`Give ${plural(count, { one: '# clue', other: '# clues' })} each, then a final statement.`,
  }
}

function describeTalk(recipe: Recipe): Text {
  const talk = stepsTagged(recipe, 'talk').filter(isTurns)
  const passes = talk.filter(({ tags }) => tags.includes('clue'))
  const seconds = (talk[0]?.windowMs ?? 0) / 1000
  if (passes.length === 0) {
    return msg`Share ${seconds} seconds of talk equally, then a final statement.`
  }
  const line = clueLines[passes.map(kindOfPass).join(' ')] ?? countedClueLine(passes.length)
  return sentences(
    hasStep(recipe, 'final') ? line.thenFinal : line.alone,
    seconds > 0 && msg`Each pass has ${seconds} seconds.`,
  )
}

function talkPicture(recipe: Recipe): PictureName {
  if (hasStep(recipe, 'gesture')) return 'waving-hand'
  const isTimed = stepsTagged(recipe, 'talk').some((step) => isTurns(step) && step.windowMs)
  return isTimed ? 'stopwatch' : 'speech-balloon'
}

/** For a card that changes the talk: rewrites the middle line of the how-to from the new steps. */
export function withHowToUpdated(recipe: Recipe): Recipe {
  const [first, , last] = recipe.about.howTo
  const [opening, , closing] = recipe.about.pictures
  return amend(recipe, {
    about: {
      howTo: [first, describeTalk(recipe), last],
      pictures: [opening, talkPicture(recipe), closing],
    },
  })
}
