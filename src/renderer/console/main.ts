import { watchOnce } from '@vueuse/core'
import { PRODUCT_NAME } from '../ui/i18n'
import { mountPage } from '../ui/mount'
import '../ui/controls.css'
import './console.css'
import ConsolePage from './ConsolePage.vue'
import { view } from './store'

watchOnce(view, () => mountPage(ConsolePage, () => PRODUCT_NAME))
