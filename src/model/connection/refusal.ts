import type { RefusalCode } from './commands'
import type { Text } from '../text/message'

/** A command that cannot be carried out. Its reason is shown to the person who sent it. */
export class Refusal extends Error {
  constructor(
    readonly reason: Text,
    readonly code: RefusalCode = 'rules',
  ) {
    super(code)
  }
}

export function refuse(reason: Text, code?: RefusalCode): never {
  throw new Refusal(reason, code)
}
