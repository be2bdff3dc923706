<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue'
import type { PhoneAction, RemotePerson, RemoteView } from '../../model/phones/view'
import { i18n } from '../ui/i18n'
import QrCode from '../ui/QrCode.vue'
import ActionList from './ActionList.vue'

const props = defineProps<{ remote: RemoteView }>()

const chosen = ref<string | null>(null)
/** Those whose phone is not connected come first, since they are the likeliest to need something. */
const people = computed(() =>
  [...props.remote.people].sort((left, right) => Number(isAway(right)) - Number(isAway(left))),
)

const choices = useTemplateRef<{ $el: HTMLElement }[]>('choices')

watch(chosen, () => choices.value?.[0]?.$el.scrollIntoView({ block: 'nearest' }), { flush: 'post' })

function isAway({ phone, isConnected }: RemotePerson): boolean {
  return phone !== null && !isConnected
}

function waysToLeave({ id, name, isPlaying, wouldGoOut }: RemotePerson): PhoneAction[] {
  const command = { type: 'leave', person: id, standIn: null } as const
  const confirm = i18n.t('Take {name} off tonight’s list?', { name })
  if (!isPlaying) return [{ label: i18n.t('{name} leaves', { name }), command, confirm }]
  if (wouldGoOut) return [{ label: i18n.t('Leave, and go out'), command, confirm }]
  return [
    { label: i18n.t('Leave, and redeal'), command, confirm },
    ...props.remote.standIns.map((other) => ({
      label: i18n.t('{name} takes over', { name: other.name }),
      command: { ...command, standIn: other.id },
      confirm,
    })),
  ]
}

function actionsFor(person: RemotePerson): PhoneAction[] {
  const { name, phone } = person
  if (phone === null) return waysToLeave(person)
  const drop: PhoneAction = {
    label: i18n.t('Drop {name}’s phone', { name }),
    command: { type: 'drop-phone', phone },
    confirm: i18n.t('{name} then uses the laptop, until another phone is let in.', { name }),
  }
  return [...waysToLeave(person), drop]
}
</script>

<template>
  <div class="stack">
    <template v-for="person in people" :key="person.id">
      <button
        class="person"
        :aria-expanded="chosen === person.id"
        @click="chosen = chosen === person.id ? null : person.id"
      >
        <bdi>{{ person.name }}</bdi>
        <small v-if="isAway(person)">{{ i18n.t('Not connected just now') }}</small>
        <small v-else-if="!person.phone" class="muted">{{ i18n.t('No phone') }}</small>
      </button>
      <ActionList
        v-if="chosen === person.id"
        :key="JSON.stringify(actionsFor(person))"
        ref="choices"
        class="card"
        :actions="actionsFor(person)"
        :step-version="remote.stepVersion"
      />
    </template>
    <template v-if="remote.address">
      <p>{{ i18n.t('A new phone joins here, and picks its owner’s name.') }}</p>
      <QrCode :text="remote.address" />
      <b class="address">{{ remote.address.replace('http://', '') }}</b>
    </template>
  </div>
</template>

<style scoped>
.person {
  flex-wrap: wrap;
  justify-content: space-between;
  text-align: start;
}
small:not(.muted) {
  color: var(--warn-text);
}
svg {
  align-self: center;
  width: 200px;
}
p,
.address {
  text-align: center;
}
</style>
