import { powerSaveBlocker } from 'electron'
import type { Runtime } from '../runtime/runtime'

/** People talk for minutes without touching the laptop, so the screens stay awake during a game. */
export function keepAwakeDuringGames(runtime: Runtime): void {
  let blocker: number | null = null
  function update(): void {
    const playing = ['game', 'break'].includes(runtime.state.night.stage)
    if (playing) blocker ??= powerSaveBlocker.start('prevent-display-sleep')
    if (playing || blocker === null) return
    powerSaveBlocker.stop(blocker)
    blocker = null
  }
  runtime.observe(update)
  update()
}
