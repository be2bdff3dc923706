import { mountPage } from '../ui/mount'
import SlipPage from './SlipPage.vue'

mountPage(SlipPage)
