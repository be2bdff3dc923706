import { msg } from '@lingui/core/macro'
import { firstTable, rotatesBench } from '../../../engine/bench'
import { cardsOf, partyRulesOf } from '../../../engine/catalogue'
import { cluesOf, clueText, isDrawn } from '../../../engine/clue-log'
import { countGuestWords } from '../../../engine/guest-words'
import { countEntries } from '../../../engine/pack-options'
import { packName, usesGuestWords } from '../../../engine/packs'
import { poolOf } from '../../../engine/pool'
import type { GameContext, Play, Recipe, Settings, Table, Variant } from '../../../engine/types'
import { inSeatOrder, nextChanges } from '../../../engine/seating'
import { avatarAt, clockwise, nameAt } from '../../../engine/seats'
import { describeSettings, gameOptions, settingFacts } from '../../../engine/settings'
import { explainedRecipe, smallDeckLine } from '../../../engine/small-deck'
import { personRow } from '../../../kit/people'
import { dotSeparated, type Text } from '../../../model/text/message'
import type { Panel } from '../../../model/screens/display-view'
import { localizeTerm } from '../../../model/text/terms'

/** The most words that the display can list whole. */
const POOL_FITS = 30

export function howToPanel({ about }: Recipe): Panel<Text> {
  const rows = about.howTo.map((text, index) => ({ text, picture: about.pictures[index] }))
  return { title: msg`How to play`, topic: 'how-to', style: 'steps', rows }
}

export function poolPanel(table: Table, settings: Settings): Panel<Text> {
  const { catalogue, packs } = table
  const { material } = catalogue.recipeFor(settings).dealing
  const title = msg`The word pool`
  if (!material?.announced) return { title, style: 'chips', rows: [] }
  const pool = poolOf(material, packs, settings)
  const size = countEntries(table, material, settings)
  const summary = msg`${{ pack: packName(packs, settings) }}: ${{ entries: material.counted(size) }}`
  const words = material.listed?.(pool) ?? pool.map((entry) => localizeTerm(entry, entry.text))
  const texts = words.length <= POOL_FITS && !usesGuestWords(settings) ? words : [summary]
  return { title, style: 'chips', rows: texts.map((text) => ({ text })) }
}

function variantPanel(title: Text, variants: Variant[]): Panel<Text> {
  const rows = variants.map(({ name, effect }) => ({ label: name, text: effect }))
  return { title, style: 'lines', rows }
}

export function partyPanel({ catalogue }: Table, settings: Settings): Panel<Text> {
  return variantPanel(msg`Party rules`, partyRulesOf(catalogue, settings))
}

export function cardsPanel({ catalogue }: Table, settings: Settings): Panel<Text> {
  return variantPanel(msg`Rule cards`, cardsOf(catalogue, settings))
}

/** What the table is told before the deal. */
export function announcement(table: Table, settings: Settings, players: number): Panel<Text>[] {
  const recipe = explainedRecipe(table.catalogue, settings)
  const chosen = describeSettings(recipe, settingFacts(table, settings, players))
  return [
    howToPanel(recipe),
    { title: msg`Tonight’s settings`, topic: 'settings', style: 'lines', rows: chosen },
    partyPanel(table, settings),
    cardsPanel(table, settings),
    poolPanel(table, settings),
  ]
}

export function optionAnnouncements(table: Table, settings: Settings, players: number): Text[] {
  const { options } = settingFacts(table, settings, players)
  const deck = smallDeckLine(table.catalogue.recipeFor(settings), options)
  const announced = gameOptions(table, settings).flatMap((option) => {
    const value = options[option.id] ?? option.default
    const choice = option.choices.find(({ id }) => id === value)
    return (
      (typeof value === 'string' ? option.announce?.(value) : null) ?? choice?.announcement ?? []
    )
  })
  return deck ? [...announced, deck] : announced
}

export function guestWordsBanner(table: Table, settings: Settings): Text | undefined {
  const count = countGuestWords(table)
  return usesGuestWords(settings)
    ? msg`Type two or three words on your phone: ${count} so far`
    : undefined
}

/** Where nothing is being typed, a list of passes would only crowd the screen. */
export function logIsInUse({ round }: Play): boolean {
  return round.log.some(
    (clue) => clue.text !== '' || (!isDrawn(clue) && ['skipped', 'struck'].includes(clue.status)),
  )
}

export function logPanel(play: Play): Panel<Text> {
  const bySeat = (logIsInUse(play) ? clockwise(play) : []).flatMap((seat) => {
    const clues = cluesOf(play.round, seat).map(clueText)
    return clues.length > 0
      ? [{ avatar: avatarAt(play, seat), label: nameAt(play, seat), text: dotSeparated(clues) }]
      : []
  })
  const inNoOrder = cluesOf(play.round, null).map((clue) => ({ text: clueText(clue) }))
  return {
    title: inNoOrder.length > 0 ? msg`Questions` : msg`Clue log`,
    topic: inNoOrder.length > 0 ? undefined : 'clues',
    style: 'lines',
    rows: [...inNoOrder.reverse(), ...bySeat],
  }
}

export function benchPanel(context: GameContext, who: 'coming' | 'going'): Panel<Text> {
  return {
    title: who === 'coming' ? msg`In next` : msg`Sitting the next one out`,
    style: 'chips',
    rows: nextChanges(context)[who].map((id) => personRow(context.table, id)),
  }
}

/** While a game is being set up for a crowd: who would sit down first. */
export function firstTablePanel(table: Table, settings: Settings): Panel<Text> {
  const seats = rotatesBench(table, settings) ? firstTable(table, settings) : []
  const rows = inSeatOrder(table, seats).map((id) => personRow(table, id))
  return { title: msg`First at the table`, style: 'chips', rows }
}
