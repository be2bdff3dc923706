/** Runs in the display's page. Lists text that is cut off, overlaps or is too small. */
function stageFaults() {
  const stage = document.querySelector('.stage').getBoundingClientRect()
  const scale = stage.width / 1920
  /** A word may shrink below the usual floor only so far as it must, to stay whole in its place. */
  function fillsItsLine(node) {
    const line = node.parentElement.closest('.fit, .scores .text, li, .name')
    const widths = [...(line?.textContent.matchAll(/[^\s-]+/g) ?? [])].map(([word]) => {
      const probe = Object.assign(document.createElement('span'), { textContent: word })
      probe.style.cssText = 'position: absolute; white-space: nowrap; font-size: 28px'
      node.parentElement.append(probe)
      const width = probe.offsetWidth
      probe.remove()
      return width
    })
    return Math.max(0, ...widths) > line?.clientWidth * (line?.matches('li') ? 0.6 : 0.98)
  }

  const faults = []
  const lines = []
  const walker = document.createTreeWalker(document.querySelector('.stage'), NodeFilter.SHOW_TEXT)
  while (walker.nextNode()) {
    const node = walker.currentNode
    const text = node.textContent.trim()
    if (text === '') continue
    const size = parseFloat(getComputedStyle(node.parentElement).fontSize)
    if (size < 28 && !fillsItsLine(node)) faults.push(`“${text}” is ${size}px`)
    const range = document.createRange()
    range.selectNodeContents(node)
    const paged = node.parentElement.closest('.window')
    const holder =
      paged ??
      node.parentElement.closest('.pill, .points, .number, .fit, .name, .seat, .main, .stage')
    const box = holder.getBoundingClientRect()

    for (const rect of range.getClientRects()) {
      // Text on another page of a panel is wholly out of sight, and takes its turn.
      if (rect.width < 1 || (paged && (rect.left >= box.right || rect.right <= box.left))) continue
      // A line's box is taller than its letters.
      const slack = rect.height * 0.22
      const line = {
        text,
        left: rect.left + 1,
        right: rect.right - 1,
        top: rect.top + slack,
        bottom: rect.bottom - slack,
      }
      const inside = (outer) =>
        line.left >= outer.left &&
        line.right <= outer.right &&
        line.top >= outer.top &&
        line.bottom <= outer.bottom
      const safe = {
        left: innerWidth * 0.05 - 1,
        right: innerWidth * 0.95 + 1,
        top: innerHeight * 0.05 - 1,
        bottom: innerHeight * 0.95 + 1,
      }
      if (!inside(box)) faults.push(`“${text}” is cut off`)
      if (!inside(safe)) faults.push(`“${text}” is in the margin`)
      lines.push(line)
    }
  }
  lines.forEach((one, index) => {
    for (const other of lines.slice(index + 1)) {
      const across = Math.min(one.right, other.right) - Math.max(one.left, other.left)
      const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top)
      if (across > 2 * scale && down > 2 * scale)
        faults.push(`“${one.text}” overlaps “${other.text}”`)
    }
  })
  return faults
}

/** Runs in any page. Lists words that lie on two lines, in scripts that have spaces between words. */
function splitWords() {
  const faults = []
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)
  const WORD = /[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Arabic}\p{sc=Hebrew}\p{M}]{2,}/gu
  while (walker.nextNode()) {
    const node = walker.currentNode
    for (const { 0: word, index } of node.textContent.matchAll(WORD)) {
      const range = document.createRange()
      range.setStart(node, index)
      range.setEnd(node, index + word.length)
      const [first, ...rest] = [...range.getClientRects()].filter(({ width }) => width > 0)
      if (rest.some(({ top }) => Math.abs(top - first.top) > first.height / 2))
        faults.push(`“${word}” is split`)
    }
  }
  return faults
}

/**
 * Runs in the console's or a phone's page. Lists text that its box or the window cuts off. A name may
 * end in “…”, since a face stands beside it, but five letters' width of it must show.
 */
function cutText(names) {
  const faults = []
  const walker = document.createTreeWalker(document.querySelector('main'), NodeFilter.SHOW_TEXT)
  while (walker.nextNode()) {
    const { currentNode: node } = walker
    const text = node.textContent.trim()
    const range = document.createRange()
    range.selectNodeContents(node)
    const rect = range.getBoundingClientRect()
    if (text === '' || rect.width === 0) continue
    let box = node.parentElement
    while (box.parentElement && getComputedStyle(box).overflowX === 'visible')
      box = box.parentElement
    const [edge, style] = [box.getBoundingClientRect(), getComputedStyle(box)]
    const shown = Math.min(rect.right, edge.right) - Math.max(rect.left, edge.left)
    const isClamped =
      style.textOverflow === 'ellipsis' && rect.bottom - rect.height / 4 > edge.bottom
    if (shown > rect.width - 1.5 && !isClamped) continue
    const isName = names.some((name) => text.endsWith(name))
    const isEnough = style.textOverflow === 'ellipsis' && shown >= 3.5 * parseFloat(style.fontSize)
    if (!isName || !isEnough) faults.push(`“${text}” is cut off`)
  }
  return faults
}

/** Each of these is a script for `page.evaluate`. */
export const layoutFaults = `[...(${stageFaults})(), ...(${splitWords})()]`
export const textFaults = (names) =>
  `[...(${cutText})(${JSON.stringify(names)}), ...(${splitWords})()]`

export async function settle(page) {
  await page.evaluate(async () => {
    await document.fonts.ready
    await new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted)))
    for (const animation of document.getAnimations()) animation.finish()
  })
}
