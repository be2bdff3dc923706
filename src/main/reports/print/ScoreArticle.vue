<script setup lang="ts">
import type { Translated } from '../../../model/text/message'
import type { Article } from './articles'
import ScoreTable from './ScoreTable.vue'
import { isCrowd } from './table'

defineProps<{ article: Translated<Article> }>()
</script>

<template>
  <article>
    <header>
      <p class="brand">{{ article.kind }}</p>
      <h1>{{ article.title }}</h1>
      <p>{{ article.subtitle }}</p>
    </header>
    <p v-if="article.verdict" class="verdict">{{ article.verdict }}</p>
    <section v-for="(section, index) in article.sections" :key="index">
      <div :class="{ overview: !section.mayBreak && !isCrowd(section.standings) }">
        <h2>{{ section.title }}</h2>
        <p v-if="section.verdict !== undefined" class="verdict">{{ section.verdict }}</p>
        <p class="settings">{{ section.note }}</p>
        <ScoreTable v-if="section.standings" class="standings" :table="section.standings" />
        <p v-if="section.sharedPoints" class="shared">{{ section.sharedPoints }}</p>
      </div>
      <ScoreTable v-for="(table, round) in section.rounds" :key="round" :table />
    </section>
  </article>
</template>
