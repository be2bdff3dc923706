export type InTurn = (press: () => Promise<boolean>) => Promise<boolean>

/** Runs each press once the one before has been answered, so that none overtakes another. */
export function pressQueue(): InTurn {
  let last: Promise<unknown> = Promise.resolve()
  return (press) => {
    const done = last.then(press)
    last = Promise.allSettled([done])
    return done
  }
}
