import { mountPage } from '../ui/mount'
import ConsolePage from './ConsolePage.vue'

mountPage(ConsolePage)
