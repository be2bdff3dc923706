import type { ArchiveAnswer, Asked, Topic } from '../model/history/archive'

export type Answerer<Context, Name extends Topic> = (
  context: Context,
  asked: Asked<Name>,
) => ArchiveAnswer<Name> | Promise<ArchiveAnswer<Name>>

/** A function for each topic that the console may ask about. Each feature supplies its own topics. */
export type Answerers<Context> = { [Name in Topic]: Answerer<Context, Name> }
