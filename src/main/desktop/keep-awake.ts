import { powerSaveBlocker } from 'electron'
import type { Runtime } from '../runtime/runtime'

/** Outside a game, a Parlour that is left alone for this long lets the laptop sleep. */
const FORGOTTEN_MS = 60 * 60_000

/** People arrive, talk and applaud for minutes without touching the laptop, so its screens stay awake. */
export function keepScreensAwake(runtime: Runtime): void {
  let blocker: number | null = null
  const forgotten = setTimeout(() => {
    if (blocker === null || ['game', 'break'].includes(runtime.state.night.stage)) return
    powerSaveBlocker.stop(blocker)
    blocker = null
  }, FORGOTTEN_MS)

  function stayAwake(): void {
    blocker ??= powerSaveBlocker.start('prevent-display-sleep')
    forgotten.refresh()
  }
  runtime.observe(stayAwake)
  stayAwake()
}
