import { nextTick } from 'vue'

export type InTurn = (press: () => boolean | Promise<boolean>) => Promise<boolean>

/** Runs each press once the page shows what came of the last, so quick presses act as slow ones do. */
export function pressQueue(): InTurn {
  let last: Promise<unknown> = Promise.resolve()
  return (press) => {
    const done = last.then(press)
    last = Promise.allSettled([done]).then(() => nextTick())
    return done
  }
}
