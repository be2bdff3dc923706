import { expect } from '@playwright/test'

/** Presses “Copy as a picture”, and gives the PNG that reaches the clipboard. */
export async function copiedPicture(room) {
  await room.host.context().grantPermissions(['clipboard-read', 'clipboard-write'])
  // Chromium fails a read that a write overtakes, so the clipboard is read once, after the write.
  await room.host.evaluate(() => {
    const { clipboard } = navigator
    window.written = new Promise((resolve) => {
      clipboard.write = (items) => {
        const writing = Clipboard.prototype.write.call(clipboard, items)
        resolve(writing)
        return writing
      }
    })
  })
  await room.click('Copy as a picture')
  const picture = await room.host.evaluate(async () => {
    await window.written
    const [item] = await navigator.clipboard.read()
    return new Uint8Array(await (await item.getType('image/png')).arrayBuffer())
  })
  expect(picture.length).toBeGreaterThan(10_000)
  return Buffer.from(picture)
}
