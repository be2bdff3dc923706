import { defineStore } from 'pinia'
import type { TableView } from '../../model/table-view'
import { connect } from '../ui/connection'
import { httpBridge } from '../ui/http-bridge'

export const useDisplay = defineStore('display', () => {
  const { view, clockFrom, online } = connect<TableView>((isOnline) =>
    httpBridge('display', isOnline),
  )
  return { view, clockFrom, online }
})
