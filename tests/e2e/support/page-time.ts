/** Runs in the console's page. Lets a test fire the timers that are soon due, and leaves the clock alone. */
export function trackTimers() {
  const { setTimeout, clearTimeout } = window
  const pending = new Map()
  window.clearTimeout = (id) => {
    pending.delete(id)
    clearTimeout.call(window, id)
  }
  window.setTimeout = (work, ms = 0, ...values) => {
    function fire() {
      window.clearTimeout(id)
      work(...values)
    }
    const id = setTimeout.call(window, fire, ms)
    pending.set(id, { fire, dueAt: performance.now() + ms })
    return id
  }
  window.fireTimersWithin = (ms) => {
    const soon = [...pending].filter(([, { dueAt }]) => dueAt <= performance.now() + ms)
    for (const [id, { fire }] of soon) if (pending.has(id)) fire()
  }
}

/** Makes a page hear of every view late, and not before `window.viewsHeld` resolves. */
export function delayViews(page, lagMs) {
  return page.addInitScript((delay) => {
    window.WebSocket = class extends WebSocket {
      addEventListener(type, listener) {
        const late = (event) =>
          setTimeout(() => Promise.resolve(window.viewsHeld).then(() => listener(event)), delay)
        super.addEventListener(type, (event) =>
          event.data?.startsWith('view') ? late(event) : listener(event),
        )
      }
    }
  }, lagMs)
}
