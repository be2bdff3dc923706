<script setup lang="ts">
import { ref, shallowRef, useTemplateRef } from 'vue'
import type { CommandOf } from '../../model/connection/commands'
import { languageName } from '../../model/text/languages'
import type { Answer } from '../../model/game/question'
import type { Handover } from '../../model/screens/slip-view'
import FacePicture from './FacePicture.vue'
import { i18n } from './i18n'
import KeyHint from './KeyHint.vue'
import { isKey } from './keymap'
import { isOnControl, useKeys } from './keys'
import { useDraft } from './phone-services'
import QuestionForm from './QuestionForm.vue'
import PaperSlip from './PaperSlip.vue'
import RichText from './RichText.vue'
import SeatStage from './SeatStage.vue'

const props = defineProps<{ handover: Handover; careful?: boolean }>()
const emit = defineEmits<{
  send: [command: CommandOf<'slip-answer' | 'slip-tick' | 'slip-done'>]
}>()

const root = useTemplateRef('root')
const { seat, content, question } = props.handover
/** Where there is something to type, a reload must not hide it behind the slip again. */
const seen =
  question?.kind === 'text' ? useDraft(`seen before ${question.prompt}`, !content) : ref(!content)
/** Set when a group reads its slip in another of its languages. */
const other = shallowRef<NonNullable<Handover['otherLanguages']>[number]>()

const answer = (value: Answer): void => emit('send', { type: 'slip-answer', seat, value })
const finish = (newWord: boolean): void => emit('send', { type: 'slip-done', seat, newWord })

useKeys(root, (event) => {
  if (!seen.value || props.handover.question || isOnControl(event)) return false
  const wantsNewWord = isKey(event, 'new-word') && props.handover.newWord !== null
  const done = wantsNewWord || isKey(event, 'submit')
  if (done) finish(wantsNewWord)
  return done
})
</script>

<template>
  <div ref="root" class="handover stack">
    <header>
      <h1>
        <FacePicture v-if="handover.avatar" :avatar="handover.avatar" />
        <bdi>{{ handover.name }}</bdi>
      </h1>
      <p>{{ handover.intro }}</p>
    </header>
    <PaperSlip
      v-if="handover.content"
      :content="other?.content ?? handover.content"
      :lang="other?.language"
      :stays-up="handover.staysUp"
      :small="handover.question !== null"
      @seen="seen = true"
    />
    <div v-if="handover.otherLanguages" class="row buttons">
      <button :aria-pressed="!other" @click="other = undefined">
        {{ languageName(i18n.language) }}
      </button>
      <button
        v-for="each in handover.otherLanguages"
        :key="each.language"
        :lang="each.language"
        :aria-pressed="other?.language === each.language"
        @click="other = each"
      >
        {{ languageName(each.language) }}
      </button>
    </div>
    <SeatStage v-if="seen" :stage="handover.stage" :question="handover.question" @answer="answer" />
    <QuestionForm
      v-if="handover.question && handover.question.kind !== 'custom' && seen"
      :question="handover.question"
      :careful="careful || !handover.staysUp"
      :ticked="handover.ticked"
      @tick="emit('send', { type: 'slip-tick', seat, ...$event })"
      @answer="answer"
    />
    <div class="row buttons">
      <button
        v-if="!handover.question"
        class="primary big done"
        :disabled="!seen"
        @click="finish(false)"
      >
        {{ handover.nextName ? i18n.t('Done: pass it on') : i18n.t('Done') }}
        <KeyHint action="submit" />
      </button>
      <button
        v-if="handover.newWord"
        :class="{ big: !handover.question }"
        :disabled="!seen"
        @click="finish(true)"
      >
        {{ handover.newWord }} <KeyHint v-if="!handover.question" action="new-word" />
      </button>
    </div>
    <p class="muted next">
      <RichText v-if="handover.nextName" :text="i18n.t('Next: <name/>')">
        <template #name
          ><bdi>{{ handover.nextName }}</bdi></template
        >
      </RichText>
    </p>
  </div>
</template>

<style scoped>
.handover {
  gap: 14px;
  font-size: 18px;
}
header,
.next {
  text-align: center;
}
h1 {
  color: var(--accent-text);
  font-size: clamp(26px, 6vw, 44px);
}
.face {
  margin-inline-end: 0.2em;
  --face: 1.2em;
}
/* The buttons stay put for the last player too, who has nobody to pass to. */
.done {
  min-width: min(100%, 14em);
}
.next {
  min-height: 1.35em;
}
.buttons {
  justify-content: center;
}
</style>
