import { createServer } from 'vite'
import { dictionariesPlugin } from '../../../scripts/dictionaries-plugin.mjs'
import { linguiPlugin } from '../../../scripts/lingui-plugin.mjs'
import { scratchFolder } from '../../support/process'

/**
 * Makes a data folder, and has `play(session, helpers)` fill it with support/history's helpers.
 * They are loaded through Vite, because Playwright cannot expand the message macros in src.
 */
export async function dataWithHistory(play) {
  const vite = await createServer({
    configFile: false,
    logLevel: 'error',
    plugins: [linguiPlugin(), dictionariesPlugin()],
    optimizeDeps: { noDiscovery: true },
    server: { middlewareMode: true, ws: false, watch: null },
  })
  try {
    const helpers = await vite.ssrLoadModule('/tests/support/history.ts')
    const session = helpers.onDisk(scratchFolder())
    await play(session, helpers)
    session.storage.close()
    return session.folder
  } finally {
    await vite.close()
  }
}
