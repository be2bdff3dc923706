import { remoteHost } from '../support/http'
import { sampleOf } from '../support/sample'
import { chooseGame } from './support/autoplay'
import { openInBrowser } from './support/room'
import { expect, test } from './support/test'

const WORDS = ['Weihnachtsbaumschmuck', 'WEIHNACHTSBAUMSCHMUCK', 'アイスクリームサンドイッチ']

for (const word of sampleOf(WORDS, 1, 1)) {
  test(`${word} stays on one line of a narrow slip`, async ({ browser }) => {
    const room = await openInBrowser(browser)
    const entries = [...'abcdefghijkl'].map((letter) => ({ text: word + letter }))
    const host = await remoteHost(room.parlour)
    await host.ask('save-pack', { id: null, name: 'Long', kind: 'words', entries })
    await room.addNames(['Ada', 'Bo', 'Cy', 'Dee'])
    await room.press('Enter')
    await chooseGame(room, 'Word Imposter Circle', { Pack: 'Long' })
    await room.moving(() => room.click('Deal'))
    await room.passScreenCheck()
    // The first to be handed the laptop may be the imposter, who has no word.
    let slip = await host.slip()
    if (!slip.content.main.startsWith(word))
      await host.send({ type: 'slip-done', seat: slip.seat, newWord: false }, 'slip')
    slip = await host.slip()

    await room.host.setViewportSize({ width: 360, height: 700 })
    const { root } = await room.slip()
    await expect(root.locator('h1')).toContainText(slip.name)
    await root.locator('.paper').dispatchEvent('pointerdown')
    const main = root.locator('.main')
    await expect(main).toContainText(word)
    await room.photograph('long-word')
    const lines = await main.evaluate(async (element) => {
      await document.fonts.ready
      return element.offsetHeight / parseFloat(getComputedStyle(element).lineHeight)
    })
    expect(Math.round(lines)).toBe(1)
  })
}
