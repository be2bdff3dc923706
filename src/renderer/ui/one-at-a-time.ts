export type InTurn = <Result>(work: () => Promise<Result>) => Promise<Result>

/** Starts each piece of work once the one before has ended, so that none overtakes another. */
export function oneAtATime(): InTurn {
  let last: Promise<unknown> = Promise.resolve()
  return (work) => {
    const done = last.then(work)
    last = Promise.allSettled([done])
    return done
  }
}
