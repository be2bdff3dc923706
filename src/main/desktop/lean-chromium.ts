import { app } from 'electron'

function addFeature(list: 'enable-features' | 'disable-features', feature: string): void {
  const given = app.commandLine.getSwitchValue(list)
  app.commandLine.appendSwitch(list, given ? `${given},${feature}` : feature)
}

/**
 * Chromium keeps the network and sound in processes of their own, to contain what strangers' sites
 * send it. Parlour's pages load its own files and play a few tones, so both are spared.
 */
export function spareHelperProcesses(): void {
  addFeature('enable-features', 'NetworkServiceInProcess2')
  addFeature('disable-features', 'AudioServiceOutOfProcess')
}
