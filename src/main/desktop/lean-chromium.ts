import { app } from 'electron'

/** Keeps whatever was given on the command line. */
function addTo(list: string, value: string, separator: string): void {
  const given = app.commandLine.getSwitchValue(list)
  app.commandLine.appendSwitch(list, given ? `${value}${separator}${given}` : value)
}

/** Chromium is tuned for strangers' sites. Parlour's pages load its own files and play a few tones. */
export function makeChromiumLean(): void {
  // Two helper processes fewer. The pages stay in their sandboxes.
  addTo('enable-features', 'NetworkServiceInProcess2', ',')
  addTo('disable-features', 'AudioServiceOutOfProcess', ',')
  // Otherwise each page lets some 20 to 40 MB of old screens pile up between collections.
  addTo('js-flags', '--optimize-for-size', ' ')
}
