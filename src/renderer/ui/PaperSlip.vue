<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { computed, ref, useTemplateRef, watchEffect } from 'vue'

import type { SlipContent } from '../../model/screens/slip-view'
import { widthOf } from '../../model/text/width'
import EmojiPicture from './EmojiPicture.vue'
import { i18n } from './i18n'
import KeyHint from './KeyHint.vue'
import { isKey } from './keymap'
import { isOnControl } from './keys'
import { useSlipPictures } from './phone-services'
import RichText from './RichText.vue'
import FitText from './table/FitText.vue'
import { fitFont, SMALLEST, useRefit } from './table/fit'

const STORY_LENGTH = 60

const props = defineProps<{
  content: SlipContent
  staysUp?: boolean
  open?: boolean
  small?: boolean
}>()
const emit = defineEmits<{ seen: [] }>()

const shown = ref(props.open)

const pictureSource = useSlipPictures()
const paper = useTemplateRef('paper')
const main = useTemplateRef('main')
const note = useTemplateRef('note')
const width = computed(() => widthOf(props.content.main))

// Fetched before the slip is held, so that one role's picture comes no later than another's.
watchEffect(() => {
  for (const name of [props.content.picture, props.content.badge]) {
    const address = name && pictureSource(name)
    if (address) new Image().src = address
  }
})

/** A long word shrinks to the slip's width before it is cut. */
function fitMain(): void {
  const element = main.value
  if (!element || width.value > STORY_LENGTH) return
  Object.assign(element.style, { fontSize: '', wordBreak: 'keep-all' })
  const size = parseFloat(getComputedStyle(element).fontSize)
  const fits = fitFont(element, size, SMALLEST, () => element.scrollWidth > element.clientWidth)
  if (!fits) element.style.wordBreak = ''
}

/** A note that lists names shrinks, since the slip cannot grow for one role. */
function fitNote(): void {
  const [sheet, element] = [paper.value, note.value]
  if (!sheet || !element || props.content.definition) return
  element.style.fontSize = ''
  const size = parseFloat(getComputedStyle(element).fontSize)
  fitFont(element, size, SMALLEST, () => sheet.scrollHeight > sheet.clientHeight)
}

useRefit(
  paper,
  () => [shown.value, props.content.main, props.content.note].join(),
  () => [fitMain, fitNote].forEach((fit) => fit()),
)

function press(): void {
  shown.value = props.staysUp ? !shown.value : true
  if (props.staysUp) emit('seen')
}

function release(): void {
  if (props.staysUp || !shown.value) return
  shown.value = false
  emit('seen')
}

useEventListener(window, 'keydown', (event) => {
  const onSlip = event.target instanceof Element && event.target.matches('.paper')
  // A slip that stays up has its own key: Space, pressed from habit, would show it to the guesser.
  const action = props.staysUp && !onSlip ? 'open-slip' : 'hold-slip'
  if (!isKey(event, action) || (isOnControl(event) && !onSlip)) return
  event.preventDefault()
  if (!event.repeat) press()
})
useEventListener(window, 'keyup', (event) => isKey(event, 'hold-slip') && release())
useEventListener(window, ['pointerup', 'pointercancel', 'blur'], release)
useEventListener(document, 'visibilitychange', release)
</script>

<template>
  <!-- The same size and colour for every role, shown or hidden, so that the screen's light gives nothing away. -->
  <div
    ref="paper"
    class="paper"
    :class="{
      small,
      pictured: content.picture,
      defined: content.definition,
      sentence: content.isSentence,
      packet: !content.isSentence && content.main.length > STORY_LENGTH,
    }"
    role="button"
    tabindex="0"
    @pointerdown.prevent="press"
    @contextmenu.prevent
  >
    <template v-if="shown">
      <b class="label"
        ><EmojiPicture
          v-if="content.badge"
          class="badge"
          :name="content.badge"
          :source="pictureSource"
        /><bdi>{{ content.label }}</bdi></b
      >
      <EmojiPicture
        v-if="content.picture"
        class="picture"
        :name="content.picture"
        :source="pictureSource"
      />
      <FitText
        v-if="content.isSentence"
        class="main"
        dir="auto"
        :text="content.main"
        :max-size="34"
      />
      <strong
        v-else
        ref="main"
        class="main"
        :class="{ long: width > 22, story: width > STORY_LENGTH }"
      >
        {{ content.main }}
      </strong>
      <i v-if="content.translation" class="note" dir="auto">{{ content.translation }}</i>
      <b v-if="content.category" class="note">{{ content.category }}</b>
      <span ref="note" class="note">{{ content.note }}</span>
      <FitText
        v-if="content.definition"
        class="definition"
        dir="auto"
        :text="content.definition"
        :max-size="19"
      />
    </template>
    <template v-else>
      <strong class="cover">{{ staysUp ? i18n.t('Press to show') : i18n.t('Hold to see') }}</strong>
      <span class="keys"
        ><RichText :text="i18n.t('Press here, or <key/>')">
          <template #key
            ><KeyHint :action="staysUp ? 'open-slip' : 'hold-slip'"
          /></template> </RichText
      ></span>
    </template>
  </div>
</template>

<style scoped>
.paper {
  display: flex;
  flex: none;
  flex-direction: column;
  gap: 8px;
  align-items: center;
  justify-content: center;
  height: 300px;
  padding: 12px 20px;
  border-radius: 18px;
  outline-offset: 4px;
  background: var(--paper);
  box-shadow:
    inset 0 0 0 8px var(--paper),
    inset 0 0 0 10px #c9b98f;
  color: var(--ink);
  text-align: center;
  word-break: break-word;
  cursor: pointer;
  touch-action: none;
  user-select: none;
  -webkit-touch-callout: none;
}
.small {
  height: 200px;
}
/* Every slip of the deal has this, whatever its role. */
.paper.paper.defined {
  gap: 4px;
  height: 360px;
  max-height: none;
}
.definition {
  flex: 1 0 0;
  align-self: stretch;
  margin: 4px 0;
  border-top: 1px solid #c9b98f;
}
/* No role's slip is this long, so its size gives nothing away. */
.paper.paper.packet {
  height: auto;
  min-height: 240px;
  max-height: none;
}
/* Letting go must reach the slip, even though its text is replaced under the finger. */
.paper > * {
  pointer-events: none;
}
.label {
  font-size: clamp(20px, 5vw, 30px);
  letter-spacing: 0.06em;
}
.main,
.cover {
  font: 600 1em / 1.05 var(--title-font);
}
.main {
  align-self: stretch;
  font-size: clamp(32px, 9vw, 68px);
}
.cover {
  font-size: clamp(28px, 7vw, 44px);
}
.long {
  font-size: clamp(22px, 5vw, 38px);
}
.story {
  font: 500 clamp(17px, 3vw, 28px) / 1.25 var(--text-font);
}
.note {
  font-size: clamp(16px, 3vw, 20px);
}
.sentence {
  gap: 2px;
}
.sentence .label {
  font-size: 16px;
}
.sentence .main {
  flex: 1;
}
.pictured {
  gap: 2px;
}
.badge {
  margin-inline-end: 0.3em;
  vertical-align: -0.25em;
}
/* It takes what room the words leave. */
.paper .picture {
  flex: 0 1 130px;
  width: 130px;
  min-height: 0;
}
.pictured .main {
  font-size: clamp(22px, 5vw, 44px);
}
.pictured .note {
  font-size: clamp(13px, 3vw, 18px);
  line-height: 1.15;
}
</style>
