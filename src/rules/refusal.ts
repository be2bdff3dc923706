import type { RefusalCode } from '../protocol/commands'

/** A command that cannot be carried out. Its message is shown to the person who sent it. */
export class Refusal extends Error {
  constructor(
    reason: string,
    readonly code: RefusalCode = 'rules',
  ) {
    super(reason)
  }
}

export function refuse(reason: string, code?: RefusalCode): never {
  throw new Refusal(reason, code)
}
