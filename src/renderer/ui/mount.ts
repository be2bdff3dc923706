import '@fontsource-variable/atkinson-hyperlegible-next/index.css'
import '@fontsource-variable/fraunces/index.css'
import { createPinia } from 'pinia'
import { createApp, type Component } from 'vue'
import './tokens.css'
import './controls.css'

export function mountPage(page: Component): void {
  createApp(page).use(createPinia()).mount('#app')
}
