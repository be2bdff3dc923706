import { logError } from '../error-log'
import { setSystemLanguage } from '../language'
import { startParlour } from '../start'
import { serveBrowser } from '../http/browser-server'

export async function runBrowserMode(
  folder: string,
  { port, openBrowser }: { port: number | undefined; openBrowser: boolean },
): Promise<void> {
  setSystemLanguage([Intl.DateTimeFormat().resolvedOptions().locale])
  const parlour = startParlour(folder)
  process.on('uncaughtExceptionMonitor', (error) => logError('running', error))
  const server = await serveBrowser(parlour, port).catch((error: unknown) => {
    parlour.close()
    throw error
  })
  // A browser cannot count screens, so clear any one-screen warning left by the desktop app.
  parlour.runtime.applyIfPossible({ type: 'count-screens', one: false })

  function stop(): void {
    server.close()
    parlour.close()
    process.exit(0)
  }
  for (const event of ['SIGINT', 'SIGTERM', 'disconnect']) process.once(event, stop)

  console.log(`Console: ${server.consoleUrl}\nDisplay: ${server.displayUrl}`)
  if (!openBrowser) return
  // Once bundled, `open` does not find its own copy of xdg-open and uses the system's.
  const { default: open } = await import('open')
  // With no browser to open, the printed link is enough.
  await open(server.consoleUrl).catch(() => undefined)
}
