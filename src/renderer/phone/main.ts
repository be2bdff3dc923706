import { mountPage } from '../ui/mount'
import PhonePage from './PhonePage.vue'

mountPage(PhonePage)
