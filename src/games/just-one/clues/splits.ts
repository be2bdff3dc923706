/** What is left of the compound, for each end of it that is `half`. */
export function splitsOf(half: string, compound: string): { rest: string; restIsLast: boolean }[] {
  // Two short words meet by accident, like the car and the pet in carpet.
  if (half.length < 3 || compound.length < Math.max(7, half.length + 3)) return []
  return [
    ...(compound.startsWith(half) ? [{ rest: compound.slice(half.length), restIsLast: true }] : []),
    ...(compound.endsWith(half)
      ? [{ rest: compound.slice(0, -half.length), restIsLast: false }]
      : []),
  ]
}
