import type { Page } from '../../protocol/bridge'
import { hostMessageSchema, slipMessageSchema, type Message } from '../../protocol/commands'
import { refuse } from '../../rules/refusal'

const schemas = { console: hostMessageSchema, slip: slipMessageSchema }

/** Checks a message's shape, and that the page that carried it may send it. */
export function readMessage(from: Page, sent: unknown): Message {
  if (from === 'display') refuse('The display cannot send commands.', 'wrong-screen')
  const read = schemas[from].safeParse(sent)
  if (read.success) return read.data
  if (Object.values(schemas).some((schema) => schema.safeParse(sent).success)) {
    refuse(`That command cannot be sent from the ${from}.`, 'wrong-screen')
  }
  const [issue] = read.error.issues
  const where = issue?.path.join('.') || 'message'
  return refuse(`Parlour could not read that command (${where}: ${issue?.message}).`, 'malformed')
}
