import { expect } from '@playwright/test'
import { spawn } from 'node:child_process'
import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import which from 'which'
import { killedAtCleanUp, scratchFolder } from '../../support/process'

const dispatcher = which.sync('speech-dispatcher', { nothrow: true })
export const speechIsMissing = dispatcher ? null : 'speech-dispatcher is not installed'

/** Takes sound as fast as a loudspeaker would: 22,050 samples a second, of two bytes each. */
const LOUDSPEAKER = 'while [ "$(head -c 4410 | wc -c)" -gt 0 ]; do sleep 0.1; done'

/** Starts a speech server with eSpeak's voices and no sound card. Returns an app's environment for it. */
export async function startSpeechServer() {
  const folder = scratchFolder()
  const at = (name) => join(folder, name)
  writeFileSync(at('loudspeaker.sh'), LOUDSPEAKER)
  writeFileSync(
    at('alsa.conf'),
    `pcm.default { type file; slave.pcm { type null }; file "|sh ${at('loudspeaker.sh')}" }`,
  )
  writeFileSync(
    at('speechd.conf'),
    'AudioOutputMethod "libao"\nAddModule "espeak-ng" "sd_espeak-ng" "/etc/speech-dispatcher/modules/espeak-ng.conf"\n',
  )
  const flags = [
    '--run-single',
    // Left alone for five seconds it would quit, before a slow app has connected.
    '--timeout',
    '0',
    '--config-dir',
    folder,
    '--log-dir',
    folder,
    '--pid-file',
    at('pid'),
    '--socket-path',
    at('socket'),
  ]
  killedAtCleanUp(
    spawn(dispatcher, flags, {
      stdio: 'ignore',
      env: { ...process.env, ALSA_CONFIG_PATH: at('alsa.conf') },
    }),
  )
  await expect.poll(() => existsSync(at('socket'))).toBe(true)
  return { SPEECHD_ADDRESS: `unix_socket:${at('socket')}` }
}
