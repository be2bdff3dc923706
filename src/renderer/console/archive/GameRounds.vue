<script setup lang="ts">
import { computed } from 'vue'
import type { Drawing } from '../../../model/game/drawing'
import { freeAvatar, type Avatar } from '../../../model/people/avatar'
import {
  dayByDay,
  drawingIn,
  pointsIn,
  roundName,
  searchedWords,
} from '../../../model/history/round-record'
import type { Column } from '../../../model/history/facts'
import type { GameRecord, Pictured, RoundRecord } from '../../../model/history/records'
import { matchesSearch } from '../../../model/text/text'
import DrawingPicture from '../../ui/drawing/DrawingPicture.vue'
import FacePicture from '../../ui/FacePicture.vue'
import { i18n } from '../../ui/i18n'
import MarkedText from './MarkedText.vue'

const props = defineProps<{ game: GameRecord; people: Pictured[]; search: string }>()

const headings = computed((): Record<Column, string> => ({
  points: i18n.t('Points'),
  reasoning: i18n.t('Reasoning'),
  process: i18n.t('Process'),
}))

function nameOf(id: string | null): string | undefined {
  return props.people.find((person) => person.id === id)?.name
}

function namesOf(ids: (string | null | undefined)[]): string {
  return i18n.list(ids.flatMap((id) => (id && nameOf(id)) ?? []))
}

function avatarOf(id: string): Avatar {
  return props.people.find((person) => person.id === id)?.avatar ?? freeAvatar([])
}

const cardPoints = computed(() =>
  i18n.list(props.game.cards.map(({ name, points }) => `${name} ${points}`)),
)

function titleOf(record: RoundRecord): string {
  const name = i18n.text(roundName(record))
  const round = record.corrected ? i18n.t('{round} (corrected)', { round: name }) : name
  return record.voided ? i18n.t('{round} (void)', { round }) : round
}

function isMatch(round: RoundRecord): boolean {
  const names = round.seats.map(({ person }) => nameOf(person) ?? '')
  return [...searchedWords(round), ...names].some((word) => matchesSearch(word, props.search))
}

function daysOf(round: RoundRecord): { title: string; text: string }[] {
  const lines = dayByDay(round, (person) => nameOf(person) ?? '')
  return lines.map(({ title, text }) => ({ title: i18n.text(title), text: i18n.text(text) }))
}

function drawingsOf(round: RoundRecord): Drawing[] {
  const drawing = drawingIn(round, props.people)
  return drawing ? [drawing] : []
}

function columnsOf({ awards }: RoundRecord): Column[] {
  return [
    ...new Set<Column>([
      'points',
      ...awards.flatMap(({ person, column }) => (person ? column : [])),
    ]),
  ]
}
</script>

<template>
  <section class="stack tight">
    <h3>{{ i18n.t('{game}: {verdict}', { game: game.name, verdict: game.verdict }) }}</h3>
    <p v-if="game.cards.length > 0" class="muted">
      {{ i18n.t('Card points: {cards}', { cards: cardPoints }) }}
    </p>
    <p v-if="game.party.length > 0" class="muted">
      {{ i18n.t('Party rules: {rules}', { rules: i18n.list(game.party.map(({ name }) => name)) }) }}
    </p>
    <details v-for="round in game.rounds" :key="round.id" :open="isMatch(round)">
      <summary>
        <b class="good">{{ titleOf(round) }}</b> {{ round.summary }}
        <MarkedText
          v-if="round.answer && matchesSearch(round.answer, search)"
          :text="round.answer"
          :search="search"
        />
      </summary>
      <table class="data">
        <thead>
          <tr>
            <th>{{ i18n.t('Player') }}</th>
            <th>{{ i18n.t('Role') }}</th>
            <th>{{ i18n.t('Clues') }}</th>
            <th>{{ i18n.t('Voted for') }}</th>
            <th v-for="column in columnsOf(round)" :key="column">{{ headings[column] }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="seat in round.seats" :key="seat.person">
            <td>
              <FacePicture :avatar="avatarOf(seat.person)" />&nbsp;<MarkedText
                :text="nameOf(seat.person) ?? ''"
                :search="search"
              />{{ seat.team ? ` (${seat.team})` : '' }}
            </td>
            <td>
              {{ seat.word ? `${seat.role}:` : seat.role }}
              <MarkedText v-if="seat.word" :text="seat.word" :search="search" />
            </td>
            <td>
              <template v-for="(clue, index) in seat.clues" :key="index">
                {{ index > 0 ? ' · ' : '' }}<MarkedText :text="clue" :search="search" />
              </template>
            </td>
            <td>
              <bdi>{{ namesOf([seat.votedFor, seat.alsoVotedFor]) || seat.ballot }}</bdi>
            </td>
            <td v-for="column in columnsOf(round)" :key="column">
              {{ pointsIn(round, seat.person, column) }}
            </td>
          </tr>
        </tbody>
      </table>
      <DrawingPicture
        v-for="drawing in drawingsOf(round)"
        :key="drawing.lines.length"
        :drawing="drawing"
      />
      <p v-for="({ title, text }, index) in daysOf(round)" :key="index" class="day">
        <b class="accent">{{ title }}</b> {{ text }}
      </p>
      <table v-if="round.audience" class="data">
        <thead>
          <tr>
            <th>{{ i18n.t('In the audience') }}</th>
            <th>{{ i18n.t('Guessed') }}</th>
            <th>{{ i18n.t('Result') }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="{ person, named, other, right } in round.audience" :key="person">
            <td>
              <FacePicture :avatar="avatarOf(person)" />&nbsp;<bdi>{{ nameOf(person) }}</bdi>
            </td>
            <td>
              <bdi>{{ other ?? namesOf(named) }}</bdi>
            </td>
            <td>{{ right ? i18n.t('Right') : i18n.t('Wrong') }}</td>
          </tr>
        </tbody>
      </table>
    </details>
  </section>
</template>

<style scoped>
.drawing {
  margin: 8px;
  --paper-size: 340px;
}
.day {
  margin-top: 4px;
}
summary {
  padding: 3px 0;
  cursor: pointer;
}
</style>
