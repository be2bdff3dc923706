import { defineStore } from 'pinia'
import type { SlipCommand } from '../../model/connection/commands'
import type { SlipView } from '../../model/screens/slip-view'
import { connect } from '../ui/connection'
import { httpBridge } from '../ui/http-bridge'

export const useSlip = defineStore('slip', () => {
  const {
    view,
    problem,
    send: sendAt,
  } = connect<SlipView>((isOnline) => httpBridge('slip', isOnline))

  async function send(command: SlipCommand): Promise<void> {
    if (view.value && view.value.kind !== 'closed') await sendAt(view.value.stepVersion, command)
  }

  return { view, problem, send }
})
