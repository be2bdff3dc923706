import { contextBridge, ipcRenderer } from 'electron'
import { channels, type Bridge } from '../model/connection/bridge'

const displayBridge: Bridge = {
  watch(listener) {
    ipcRenderer.on(channels.view, (_event, json: string) => listener(json))
    ipcRenderer.send(channels.watch)
  },
}

const slipBridge: Bridge = {
  ...displayBridge,
  send: (message) => ipcRenderer.invoke(channels.send, message),
}

const consoleBridge: Bridge = {
  ...slipBridge,
  ask: (topic, asked) => ipcRenderer.invoke(channels.ask, { topic, asked }),
  exportFile: (request) => ipcRenderer.invoke(channels.exportFile, request),
  printSlips: () => ipcRenderer.invoke(channels.printSlips),
  screens: (request) => ipcRenderer.invoke(channels.screens, request),
  openDisplay: () => ipcRenderer.send(channels.openDisplay),
}

// One file, because a sandboxed preload cannot load another.
const bridges = Object.entries({ console: consoleBridge, display: displayBridge, slip: slipBridge })
const own = bridges.find(([page]) => process.argv.includes(`--parlour-page=${page}`))
contextBridge.exposeInMainWorld('parlour', own?.[1] ?? displayBridge)
