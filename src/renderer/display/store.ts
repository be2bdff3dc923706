import { defineStore } from 'pinia'
import type { DisplayView } from '../../model/screens/display-view'
import { connect } from '../ui/connection'
import { httpBridge } from '../ui/http-bridge'

export const useDisplay = defineStore('display', () => {
  const { view, clockFrom, online } = connect<DisplayView>((isOnline) =>
    httpBridge('display', isOnline),
  )
  return { view, clockFrom, online }
})
