import which from 'which'
import { findChrome } from '../../src/main/reports/find-chrome.mjs'

/** Mapped to loopback by the tests, so that pages are not a secure context, as on a real network. */
export const ROOM_NAME = 'parlour.test'

export const drawingOptions = {
  // The same engine without the browser around it, which takes a third less work.
  executablePath: which.sync('chromium-headless-shell', { nothrow: true }) ?? findChrome(),
  args: [
    '--disable-background-networking',
    '--disable-gpu',
    // The pages of one context then share a process, and load their fonts once.
    '--renderer-process-limit=1',
    '--no-proxy-server',
    `--host-resolver-rules=MAP ${ROOM_NAME} 127.0.0.1`,
  ],
}

/** With no memory for tiles, pages are styled, laid out and animated as usual, but no pixel is filled in. */
const NO_PIXELS = '--force-gpu-mem-available-mb=1'

export const launchOptions = process.env.PARLOUR_SHOTS
  ? drawingOptions
  : { ...drawingOptions, args: [...drawingOptions.args, NO_PIXELS] }
