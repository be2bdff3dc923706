import { msg } from '@lingui/core/macro'
import { messageSchemas, type CommandMessage, type Sender } from '../../model/connection/commands'
import { refuse } from '../../model/connection/refusal'

/** A sender outside main, whose messages have to be checked. */
export type Screen = Exclude<Sender, 'main'>

const wrongScreen = {
  console: msg`That command cannot be sent from the console.`,
  slip: msg`That command cannot be sent from the slip.`,
  phone: msg`That command cannot be sent from the phone.`,
}

/** Checks a message's shape, and that the screen that carried it may send it. */
export function checkMessage(from: Screen, sent: unknown): CommandMessage {
  if (from === 'display') refuse(msg`The display cannot send commands.`, 'wrong-screen')
  const screen = typeof from === 'object' ? 'phone' : from
  const read = messageSchemas[screen].safeParse(sent)
  if (read.success) return read.data
  if (Object.values(messageSchemas).some((schema) => schema.safeParse(sent).success)) {
    refuse(wrongScreen[screen], 'wrong-screen')
  }
  const [issue] = read.error.issues
  const where = issue?.path.join('.') || 'message'
  const detail = issue?.message ?? ''
  return refuse(msg`Parlour could not read that command (${where}: ${detail}).`, 'malformed')
}
