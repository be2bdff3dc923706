import { call } from '../support/http'
import { roomClient } from '../support/phones'
import { needsDesktop } from './support/desktop'
import { openOnDesktop } from './support/room'
import { expect, test } from './support/test'

needsDesktop()

// The other tests of phones run in browser mode, whose Node is not the one inside Electron.
test('the desktop app serves a phone its page, its views and its commands', async () => {
  const room = await openOnDesktop()

  await room.addNames(['Ada', 'Bo', 'Cy', 'Dee'])
  await room.click('Phones')
  await room.host.getByRole('switch', { name: 'Let phones' }).click()
  const client = roomClient(await room.host.locator('dialog .address').innerText())
  const get = (path) => call(client.at(path), { headers: client.headers })

  const [script] = /\/assets\/[\w-]+\.js/.exec((await get('/')).text)
  expect((await get(script)).status).toBe(200)
  const phone = await client.join('Ada')
  await room.click('Let Ada in')
  await expect.poll(() => phone.view.kind).toBe('seated')
  expect((await phone.send('x'.repeat(9000))).reason).toContain('too large')
  phone.close()
})
