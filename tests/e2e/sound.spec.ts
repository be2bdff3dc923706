import { expect, test } from '@playwright/test'
import { cleanUp } from '../support/process'
import { chooseGame } from './support/autoplay'
import { needsDesktop } from './support/desktop'
import { openOnDesktop } from './support/room'

needsDesktop()
test.afterEach(cleanUp)

/** Runs in the display. Taps whatever reaches the speakers, and keeps its pitches and its peak. */
function tapTheSpeakers() {
  window.heard = { pitches: [], peak: 0 }
  const { connect } = AudioNode.prototype
  AudioNode.prototype.connect = function (target) {
    if (target instanceof AudioDestinationNode) {
      const tap = new AnalyserNode(this.context, { fftSize: 32_768, smoothingTimeConstant: 0 })
      connect.call(this, tap)
      const [wave, bins] = [new Float32Array(tap.fftSize), new Float32Array(tap.frequencyBinCount)]
      const listening = setInterval(() => {
        tap.getFloatTimeDomainData(wave)
        if (Math.max(...wave) < 0.01) return
        clearInterval(listening)
        setTimeout(() => {
          tap.getFloatTimeDomainData(wave)
          tap.getFloatFrequencyData(bins)
          const loudest = bins.indexOf(Math.max(...bins))
          window.heard.pitches.push((loudest * this.context.sampleRate) / tap.fftSize)
          window.heard.peak = Math.max(window.heard.peak, ...wave)
        }, 100)
      }, 20)
    }
    return connect.call(this, target)
  }
}

const near = (...pitches) => pitches.map((hertz) => expect.closeTo(hertz, -1))

test('a turn and the end of its time each have a soft cue, and the mute silences them', async () => {
  const room = await openOnDesktop()
  const heard = () => room.display.evaluate(() => window.heard)
  const pitches = async () => (await heard()).pitches.sort((low, high) => low - high)
  await room.display.evaluate(tapTheSpeakers)
  await room.addNames(['Ada', 'Bo', 'Cy', 'Dee'])
  await room.press('Enter')
  await chooseGame(room, 'Word Imposter Circle')
  await room.moving(() => room.click('Deal'))
  await room.passScreenCheck()
  await room.readSlips(['Ada', 'Bo', 'Cy', 'Dee'])
  expect(await pitches()).toEqual([])

  await room.press('Space')
  await expect.poll(pitches).toEqual(near(660))
  await expect(room.display.getByRole('timer')).toHaveText('Time')
  await expect.poll(pitches).toEqual(near(440, 587, 660))
  expect((await heard()).peak).toBeLessThan(0.15)

  await room.click('Display')
  await room.host.getByLabel('Mute the sound cues').check()
  await room.host.keyboard.press('Escape')
  await room.press('ArrowDown')
  await expect(room.display.getByRole('timer')).toHaveText(/^[1-8]$/)
  expect(await pitches()).toHaveLength(3)
  await room.close()
})
