import { expect } from '@playwright/test'

/** Presses “Copy as a picture”, and gives the PNG that reaches the clipboard. */
export async function copiedPicture(room) {
  await room.host.context().grantPermissions(['clipboard-read', 'clipboard-write'])
  await room.click('Copy as a picture')
  const picture = () =>
    room.host.evaluate(async () => {
      const [item] = await navigator.clipboard.read()
      return item?.types.includes('image/png')
        ? new Uint8Array(await (await item.getType('image/png')).arrayBuffer())
        : []
    })
  await expect.poll(async () => (await picture()).length).toBeGreaterThan(10_000)
  return Buffer.from(await picture())
}
