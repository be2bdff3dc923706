import { app } from 'electron'
import { setFlagsFromString } from 'node:v8'

/** Without it, V8 collects garbage so seldom that the heaps of the pages and of main keep growing. */
const SMALL_HEAP_FLAG = '--optimize-for-size'

/** Keeps what the command line already gives the switch. */
function addTo(name: string, value: string, separator: string): void {
  const given = app.commandLine.getSwitchValue(name)
  app.commandLine.appendSwitch(name, given ? `${value}${separator}${given}` : value)
}

export function setChromiumSwitches(): void {
  addTo('js-flags', SMALL_HEAP_FLAG, ' ')
  if (process.platform === 'linux') {
    // Each of these processes costs 11 MB, and on Linux neither has a sandbox to give up.
    addTo('enable-features', 'NetworkServiceInProcess2', ',')
    addTo('disable-features', 'AudioServiceOutOfProcess', ',')
  }
  // Caches of freed memory, sized for a browser that shows heavy sites.
  addTo(
    'disable-features',
    'PartitionAllocLargeThreadCacheSize,PartitionAllocLargeEmptySlotSpanRing',
    ',',
  )

  // Without it, Chromium on Linux offers the narrator no voices.
  app.commandLine.appendSwitch('enable-speech-dispatcher')
}

/** This process's heap is set up before any switch can be added. Call it late: a small heap slows the loading. */
export function keepHeapSmall(): void {
  setFlagsFromString(SMALL_HEAP_FLAG)
}
