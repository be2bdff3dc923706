// Apart from the schemas, so that reading a list need not load their library.

export const PACK_KINDS = ['words', 'locations', 'pairs'] as const

export const LEVELS = ['easy', 'usual', 'hard'] as const

/** The largest list that is read. A pack whose export would be larger is not saved. */
export const MAX_LIST_BYTES = 40 * 1024 * 1024
