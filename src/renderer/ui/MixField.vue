<script setup lang="ts">
import { ChevronDown } from '@lucide/vue'
import { ref } from 'vue'
import type { OptionValue } from '../../model/game/option'
import type { OptionView } from '../../model/game/setup-view'
import { at } from '../../model/util/lists'

/** An option of which any mix can be ticked. It is one line until it is opened. */
const props = defineProps<{
  id: string
  option: Pick<OptionView, 'label' | 'value' | 'choices'>
  mix: NonNullable<OptionView['mix']>
  set: (value: OptionValue) => Promise<boolean>
}>()

const open = ref(false)

async function press({ target }: Event, index: number): Promise<void> {
  const { ticked, gives } = at(props.mix.ticks, index)
  const box = target as HTMLInputElement
  // A press that changes nothing, or is refused, brings no new view to put the box back.
  if (gives === props.option.value || !(await props.set(gives))) box.checked = ticked
}
</script>

<template>
  <div class="field">
    <span
      ><label :id="`${id}-label`" :for="id">{{ option.label }}</label></span
    >
    <button
      :id="id"
      class="mix"
      data-repeats
      data-opens="packs"
      :aria-expanded="open"
      :aria-describedby="`${id}-summary`"
      @click="open = !open"
    >
      <bdi :id="`${id}-summary`">{{ mix.summary }}</bdi> <ChevronDown :size="16" />
    </button>
    <small class="muted">{{ mix.detail }}</small>
  </div>
  <div v-if="open" class="ticks" role="group" :aria-labelledby="`${id}-label`">
    <!-- A choice that is ruled out can still be pressed: that is how the host learns why. -->
    <label
      v-for="({ id: choice, label, detail, unavailable }, index) in option.choices"
      :key="choice"
      class="tick"
      :class="{ unavailable }"
    >
      <input
        type="checkbox"
        :value="choice"
        :checked="at(mix.ticks, index).ticked"
        @change="press($event, index)"
      />
      <span
        ><bdi>{{ label }}</bdi> <small class="muted">{{ detail }}</small></span
      >
    </label>
  </div>
</template>

<style scoped>
.mix {
  justify-content: space-between;
  min-width: 0;
  padding-inline: 10px 6px;
  font-weight: 400;
}
.mix bdi {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
svg {
  flex: none;
}
small {
  display: block;
  font-size: 0.8em;
  line-height: 1.15;
  white-space: nowrap;
}
.ticks {
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 190px), 1fr));
  gap: 4px 10px;
  padding: 8px;
  border: 1px solid var(--line);
  border-radius: 10px;
  line-height: 1.15;
  word-break: break-word;
}
.unavailable {
  color: var(--muted);
}
</style>
