// eslint-disable-next-line @typescript-eslint/no-require-imports
const { ipcRenderer } = require('electron')

let presses = 0
addEventListener('keydown', () => ipcRenderer.send('press'))
ipcRenderer.on('press', () => {
  presses += 1
  for (const words of document.querySelectorAll('.say')) words.textContent = `Press ${presses}`
})
