import { watchOnce } from '@vueuse/core'
import { shallowRef } from 'vue'
import { createPen, PEN } from '../ui/drawing/pen'
import { PRODUCT_NAME } from '../ui/i18n'
import { mountPage } from '../ui/mount'
import '../ui/controls.css'
import './console.css'
import ConsolePage from './ConsolePage.vue'
import { connection, view } from './store'

const pen = createPen(connection, shallowRef(null))

watchOnce(view, () =>
  mountPage(
    ConsolePage,
    () => PRODUCT_NAME,
    (app) => app.provide(PEN, pen),
  ),
)
