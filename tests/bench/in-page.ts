// These run inside a page, sent as text, so each may use only `painted` and its own arguments.

/**
 * When the frame now being built reaches the screen. A dot is added to that frame, and Element
 * Timing reports its presentation, which unlike an animation frame comes after the rastering.
 */
export function painted() {
  const dot = Object.assign(document.createElement('div'), { textContent: '.' })
  dot.setAttribute('elementtiming', 'bench')
  dot.style.cssText = 'position: fixed; top: 0; left: 0; z-index: 99; font: 10px sans-serif'
  return new Promise((resolve) => {
    const observer = new PerformanceObserver((list) => {
      const entry = list.getEntries().find(({ element }) => element === dot)
      if (!entry) return
      observer.disconnect()
      dot.remove()
      resolve(entry.renderTime)
    })
    observer.observe({ type: 'element' })
    ;(document.querySelector('dialog[open]') ?? document.body).append(dot)
  })
}

export async function whenShown(selector) {
  while (!document.querySelector(selector)) {
    await new Promise((changed) => {
      new MutationObserver((_changes, observer) => changed(observer.disconnect())).observe(
        document,
        { childList: true, subtree: true },
      )
    })
  }
  return painted()
}

/** Leaves in `window.nextPaint` the time at which the display's words are next seen to change. */
export function expectNewWords() {
  // With several tables the sentence stays as it is, and the first tile names its speaker.
  const words = () => document.querySelector('.tables .focus, .say').textContent
  const before = words()
  window.nextPaint = new Promise((resolve) => {
    new MutationObserver((_changes, observer) => {
      if (words() === before) return
      observer.disconnect()
      resolve(painted())
    }).observe(document, { childList: true, characterData: true, subtree: true })
  })
}

/** Leaves in `window.readings` every time that the clock shows, with when it was painted. */
export function recordClock() {
  window.readings = []
  let last
  new MutationObserver(async () => {
    const text = document.querySelector('[role=timer] span')?.textContent
    if (!text || text === last) return
    last = text
    window.readings.push({ text, at: await painted() })
  }).observe(document, { childList: true, characterData: true, subtree: true })
}

/** Leaves in `window.reaches` how far to the right the growing line has come, with when that was painted. */
export function recordLine() {
  window.reaches = []
  window.lineObserver ??= new MutationObserver(async () => {
    const box = document.querySelector('.growing > path')?.getBBox()
    if (box) window.reaches.push({ x: box.x + box.width, at: await painted() })
  })
  window.lineObserver.observe(document, { attributeFilter: ['d'], subtree: true })
}

/** Repeats the bare app's words in the far corner, so that a change spans the screen as a turn does. */
export function addFarWords() {
  const words = document.body.appendChild(document.querySelector('.say').cloneNode(true))
  words.style.cssText = 'position: fixed; right: 5vw; bottom: 5vh; margin: 0'
}

export function moveFullScreenLayer() {
  const layer = document.body.appendChild(document.createElement('div'))
  layer.style.cssText = 'position: fixed; inset: 0; background: linear-gradient(navy, teal)'
  const keyframes = { transform: ['translateX(-40px)', 'translateX(40px)'] }
  layer.animate(keyframes, { duration: 1000, direction: 'alternate', iterations: Infinity })
}

export function clickButton(label) {
  const buttons = [...document.querySelectorAll('button')]
  buttons.find((button) => button.textContent.includes(label)).click()
}

export function click(selector) {
  document.querySelector(selector).click()
}

export function type(selector, text) {
  const field = document.querySelector(selector)
  field.value = text
  field.dispatchEvent(new Event('input'))
}

export async function currentView() {
  await (window.watching ??= new Promise((resolve) => {
    window.parlour.watch(
      (json) => json.startsWith('{"trace"') || resolve((window.latestJson = json)),
    )
  }))
  return JSON.parse(window.latestJson).view
}

/** Returns the reply once the view shows what the command did. */
export async function sendCommand(command) {
  const latest = () => JSON.parse(window.latestJson)
  const reply = await window.parlour.send({ stepVersion: latest().view.stepVersion, command })
  while (latest().revision < reply.revision) await new Promise((later) => setTimeout(later, 2))
  return reply
}
