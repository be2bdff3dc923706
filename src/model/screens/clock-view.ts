export interface ClockView {
  totalMs: number
  leftMs: number
  running: boolean
  face: 'dial' | 'hourglass'
  /** Where several clocks run at once: how long after the envelope's own start this one had `leftMs`. */
  startMs?: number
}
