// Apart from the schemas, so that reading a list need not load their library.

export const PACK_KINDS = ['words', 'locations', 'pairs', 'questions'] as const

export const LEVELS = ['easy', 'usual', 'hard'] as const

/** What a pair of questions is answered with: a whole number, someone in the room, or a few words. */
export const ANSWER_KINDS = ['number', 'person', 'words'] as const

/** The company that a pair of questions may be marked as suiting. */
export const COMPANIES = ['children', 'work'] as const

/** The largest list that is read. A pack whose export would be larger is not saved. */
export const MAX_LIST_BYTES = 40 * 1024 * 1024
