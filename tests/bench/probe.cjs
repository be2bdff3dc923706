// Electron starts here, for Parlour and the bare app alike. It loads the app unchanged, and does
// what the bench asks over Node's IPC channel, so that no debugger is attached to slow either.
/* eslint-disable @typescript-eslint/no-require-imports */
const { app, dialog } = require('electron')
const { EventEmitter, once } = require('node:events')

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

const requests = {
  evaluate: async (name, code) => (await page(name)).mainFrame.executeJavaScript(code),

  async press(keyCode) {
    const host = await page('console')
    for (const type of ['keyDown', 'keyUp']) host.sendInputEvent({ type, keyCode })
  },

  processes: () => app.getAppMetrics(),

  versions: () => process.versions,

  /** The game lives in this process, so play waits for as long as its event loop does. */
  async exportCsv(filePath) {
    dialog.showSaveDialog = async () => ({ filePath })
    const start = performance.now()
    let [last, pauseMs] = [start, 0]
    function beat() {
      pauseMs = Math.max(pauseMs, performance.now() - last)
      last = performance.now()
    }
    const timer = setInterval(beat, 2)
    const reply = await requests.evaluate('console', `parlour.exportFile({ format: 'csv' })`)
    clearInterval(timer)
    beat()
    if (!reply.ok) throw new Error(reply.reason)
    return { ms: last - start, pauseMs }
  },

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
