import { mountPage } from '../ui/mount'
import DisplayPage from './DisplayPage.vue'

mountPage(DisplayPage)
