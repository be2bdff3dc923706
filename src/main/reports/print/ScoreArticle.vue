<script setup lang="ts">
import type { Translated } from '../../../model/text/message'
import type { Article } from './articles'
import ScoreGame from './ScoreGame.vue'
import ScoreStandings from './ScoreStandings.vue'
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
    <ScoreStandings v-if="article.standings" :standings="article.standings" />
    <ScoreGame v-for="(game, index) in article.games" :key="index" :game />
    <ScoreStandings
      v-if="article.appendix"
      :class="{ overview: !isCrowd(article.appendix.table) }"
      :standings="article.appendix"
    />
  </article>
</template>
