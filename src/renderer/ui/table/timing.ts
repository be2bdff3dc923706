/** How long the room is kept waiting before an unmasking. The drum roll lasts as long. */
export const BREATH_MS = 1100
