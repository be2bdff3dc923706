import { LAUNCH_SIGNAL } from '../launch-signal'

/** Says how the start went. Whatever it says, Electron itself has worked. */
export function report(outcome: string): void {
  const signal = process.env.PARLOUR_LAUNCHER ? `${LAUNCH_SIGNAL}\n` : ''
  process.stdout.write(`${signal}${outcome}\n`)
}
