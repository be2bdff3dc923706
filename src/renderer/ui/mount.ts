import '@fontsource-variable/atkinson-hyperlegible-next/index.css'
import '@fontsource-variable/fraunces/index.css'
import { createApp, watchEffect, type Component, type Plugin } from 'vue'
import './tokens.css'

export function mountPage(page: Component, title: () => string, ...plugins: Plugin[]): void {
  watchEffect(() => (document.title = title()))
  const app = createApp(page)
  for (const plugin of plugins) app.use(plugin)
  app.mount('#app')
}
