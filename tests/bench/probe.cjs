// Electron starts here, for Parlour and the bare app alike. It loads the app unchanged, and does
// what the bench asks over Node's IPC channel, so that no debugger is attached to slow either.
/* eslint-disable @typescript-eslint/no-require-imports */
const { app, contentTracing, dialog } = require('electron')
const { EventEmitter, once } = require('node:events')
const { readFileSync, rmSync } = require('node:fs')

const pages = new Map()
const loads = new EventEmitter()

app.on('web-contents-created', (_event, contents) => {
  contents.once('dom-ready', () => {
    const name = /(\w+)\.html$/.exec(contents.getURL())?.[1]
    pages.set(name, contents)
    loads.emit(name)
  })
})

async function page(name) {
  if (pages.get(name)?.isDestroyed() !== false) await once(loads, name)
  return pages.get(name)
}

/** Returns the way to stop, which gives the longest stall. The game lives in this process, so play waits for that long. */
function watchStalls() {
  let [last, pauseMs] = [performance.now(), 0]
  function beat() {
    pauseMs = Math.max(pauseMs, performance.now() - last)
    last = performance.now()
  }
  const timer = setInterval(beat, 2)
  return () => {
    clearInterval(timer)
    beat()
    return pauseMs
  }
}

/** Has the console make a request. */
async function timed(code) {
  const [start, stop] = [performance.now(), watchStalls()]
  const reply = await requests.evaluate('console', code)
  const pauseMs = stop()
  if (!reply.ok) throw new Error(reply.reason)
  return { ms: performance.now() - start, pauseMs }
}

let stopWatching

const requests = {
  evaluate: async (name, code) => (await page(name)).mainFrame.executeJavaScript(code),

  async press(keyCode) {
    const host = await page('console')
    for (const type of ['keyDown', 'keyUp']) host.sendInputEvent({ type, keyCode })
  },

  processes: () => app.getAppMetrics(),

  startTracing: () => contentTracing.startRecording({ included_categories: ['benchmark'] }),

  /** Ends the trace, and counts the frames of one page that reached the screen, from its first on. */
  async framesPresented(name, windowMs) {
    const file = await contentTracing.stopRecording()
    const { traceEvents } = JSON.parse(readFileSync(file, 'utf8'))
    rmSync(file)
    const pid = (await page(name)).getOSProcessId()
    const presented = traceEvents.filter(
      (event) =>
        event.pid === pid && event.args?.frame_reporter?.state?.startsWith('STATE_PRESENTED'),
    )
    if (presented.length === 0) throw new Error('The trace holds no presented frame of that page')
    const first = Math.min(...presented.map(({ ts }) => ts))
    const inWindow = presented.filter(({ ts }) => ts < first + windowMs * 1000)
    // A frame is reported twice when the page's own thread was late for it.
    return new Set(inWindow.map(({ args }) => args.frame_reporter.frame_sequence)).size
  },

  versions: () => process.versions,

  watchStalls: () => void (stopWatching = watchStalls()),

  longestStall: () => stopWatching(),

  exportFile(request, filePath) {
    dialog.showSaveDialog = async () => ({ filePath })
    return timed(`parlour.exportFile(${JSON.stringify(request)})`)
  },

  askArchive: (topic, asked) => timed(`parlour.ask('${topic}', ${JSON.stringify(asked)})`),

  peakMemoryKb: () => process.resourceUsage().maxRSS,

  quit: () => void setImmediate(() => app.quit()),
}

process.on('message', async ({ id, request, values }) => {
  try {
    process.send({ id, value: await requests[request](...values) })
  } catch (error) {
    process.send({ id, error: String(error) })
  }
})
process.on('disconnect', () => app.exit(1))

require(process.env.PARLOUR_BENCH_MAIN)
