import { chooseGame, useConsole } from './support/autoplay'
import { needs, needsDesktop } from './support/desktop'
import { openOnDesktop } from './support/room'
import { speechIsMissing, startSpeechServer } from './support/speech'
import { expect, test } from './support/test'

const NAMES = ['Ada', 'Bo', 'Cy', 'Dee']

needsDesktop()

/** Runs in the display. Taps each channel that reaches the speakers, and keeps its peak. */
function tapTheSpeakers() {
  window.channels = []
  const { connect } = AudioNode.prototype
  AudioNode.prototype.connect = function (target) {
    if (target instanceof AudioDestinationNode) {
      window.audio = this.context
      const tap = new AnalyserNode(this.context, { fftSize: 32_768 })
      connect.call(this, tap)
      const channel = { volume: Math.round(this.gain.value * 10) / 10, peak: 0, now: 0 }
      window.channels.push(channel)
      const wave = new Float32Array(tap.fftSize)
      setInterval(() => {
        tap.getFloatTimeDomainData(wave)
        channel.now = Math.max(...wave)
        channel.peak = Math.max(channel.peak, channel.now)
      }, 200)
    }
    return connect.call(this, target)
  }
}

async function dealWordImposter(room) {
  await room.addNames(NAMES)
  await room.press('Enter')
  // Another pack has “laptop”, which the narrator says whatever the word is.
  await chooseGame(room, 'Word Imposter Circle', { Pack: 'Classic' })
  await room.moving(() => room.click('Deal'))
  await room.passScreenCheck()
  return room.readSlips(NAMES)
}

async function inDisplayDialog(room, change) {
  await room.click('Display')
  await change()
  await room.host.keyboard.press('Escape')
}

test('cues and the bed under a clock each have their own volume, and the mute silences both', async () => {
  const room = await openOnDesktop()
  const channels = () => room.display.evaluate(() => window.channels)
  const heardAt = async (volume) =>
    (await channels()).filter((each) => each.volume === volume && each.peak > 0.003)
  await dealWordImposter(room)
  await room.display.evaluate(tapTheSpeakers)

  // The turn, three last seconds, and the end of the time.
  await room.press('Space')
  await expect(room.display.getByRole('timer')).toHaveText('Time')
  await expect.poll(() => heardAt(0.7)).toHaveLength(5)
  const [cues, [bed]] = [await heardAt(0.7), await heardAt(0.4)]
  expect(Math.max(...cues.map(({ peak }) => peak))).toBeLessThan(0.25)
  expect(bed.peak).toBeLessThan(Math.min(...cues.map(({ peak }) => peak)))
  await expect.poll(async () => (await heardAt(0.4))[0].now).toBeLessThan(0.001)

  await inDisplayDialog(room, async () => {
    await room.host.getByLabel('Sound cues').fill('0')
    await room.host.getByLabel('Background hum').fill('1')
  })
  await room.press('ArrowDown')
  await expect.poll(() => heardAt(1)).toHaveLength(1)
  await inDisplayDialog(room, () => room.host.getByLabel('Mute all sound').check())
  await expect.poll(async () => (await heardAt(1))[0].now).toBeLessThan(0.001)
  await inDisplayDialog(room, () => room.host.getByLabel('Sound cues').fill('0.7'))
  await room.press('ArrowDown')
  await expect(room.display.getByRole('timer')).toHaveText(/^[1-8]$/)
  expect(await channels()).toHaveLength(7)
})

test('the sound rests while nothing plays, and wakes for the next cue', async () => {
  const room = await openOnDesktop()
  await room.display.evaluate(tapTheSpeakers)
  await room.addNames(NAMES)
  const state = () => room.display.evaluate(() => window.audio?.state)
  const heard = () =>
    room.display.evaluate(() => window.channels.filter(({ peak }) => peak > 0.003).length)
  await expect.poll(state).toBe('suspended')
  const before = await heard()
  await room.host.keyboard.type('Eve\n')
  await expect.poll(heard).toBe(before + 1)
})

/** Runs in the console. Keeps what the system's own voice says, and what was on show as it ended. */
function listenToTheNarrator() {
  window.spoken = []
  const speak = speechSynthesis.speak.bind(speechSynthesis)
  speechSynthesis.speak = (utterance) => {
    const line = { text: utterance.text, offline: utterance.voice.localService }
    window.spoken.push(line)
    window.voice = utterance.voice.lang
    window.voiceName = utterance.voice.name
    utterance.addEventListener(
      'end',
      () => (line.endedOn = document.querySelector('.script h1').textContent),
    )
    // Slowly enough to outlast the moment.
    if (document.querySelector('[data-passing=true]'))
      utterance.text = `${utterance.text} `.repeat(4)
    speak(utterance)
  }
}

test('the narrator reads the display’s sentences in a real voice, and a moment waits for it', async () => {
  needs(speechIsMissing)
  const room = await openOnDesktop({ env: await startSpeechServer() })
  const spoken = () => room.host.evaluate(() => window.spoken)
  await room.host.evaluate(listenToTheNarrator)
  await inDisplayDialog(room, () => room.host.getByLabel('A narrator reads').check())
  const slips = await dealWordImposter(room)
  while (!(await room.passingOpening())) await useConsole(room)

  const sentence = await room.agreedSentence()
  await expect(room.host.locator('.script h1')).toHaveText(/Caught|Escaped/, { timeout: 30_000 })
  const lines = await spoken()
  const index = lines.findIndex(({ text }) => text === sentence)
  expect(lines[index]).toEqual({ text: sentence, offline: true, endedOn: 'The votes are in' })
  const word = slips.find(({ role }) => !/you are/i.test(role)).word
  const beforeTheReveal = lines
    .slice(0, index + 1)
    .map(({ text }) => text)
    .join(' ')
  expect(beforeTheReveal).toContain('Pass the laptop to Dee.')
  expect(beforeTheReveal).not.toMatch(new RegExp(`\\b${word}\\b`))
})

test('on a German desktop, the narrator speaks the night’s language in a voice for it, or the host’s choice', async () => {
  needs(speechIsMissing)
  const room = await openOnDesktop({ env: { ...(await startSpeechServer()), LANGUAGE: 'de_DE' } })
  const { host, display } = room
  await expect(host.locator('html')).toHaveAttribute('lang', 'de')
  await host.evaluate(listenToTheNarrator)
  await host.locator('[data-opens=languages]').click()
  await host.locator('[data-language=night] select').selectOption('es')
  await host.locator('[data-language=console] select').selectOption('en')
  await room.click('Close')
  await inDisplayDialog(room, () => host.getByLabel('A narrator reads').check())

  await expect(display.locator('html')).toHaveAttribute('lang', 'es')
  const text = await display.locator('.say').innerText()
  await expect.poll(() => host.evaluate(() => window.spoken.at(-1)?.text)).toBe(text)
  expect(await host.evaluate(() => window.voice)).toMatch(/^es/)

  await room.click('Display')
  const choice = host.getByLabel('The narrator’s voice')
  const best = await choice.inputValue()
  const [other] = await choice.selectOption({ index: 1 })
  await room.photograph('voices')
  expect(other).not.toBe(best)
  await expect.poll(() => host.evaluate(() => window.voiceName)).toBe(other)
  await host.reload()
  await room.click('Display')
  await expect(choice).toHaveValue(other)
})
