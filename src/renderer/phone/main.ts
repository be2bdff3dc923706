import { createPinia } from 'pinia'
import { PRODUCT_NAME } from '../ui/i18n'
import { mountPage } from '../ui/mount'
import '../ui/controls.css'
import { loadIdentity } from './phone-bridge'
import PhonePage from './PhonePage.vue'
import { IDENTITY } from './store'

void loadIdentity().then((identity) =>
  mountPage(
    PhonePage,
    () => PRODUCT_NAME,
    createPinia(),
    (app) => app.provide(IDENTITY, identity),
  ),
)
