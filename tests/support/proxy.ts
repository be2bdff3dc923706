import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { Receiver } from 'ws'

/** Takes WebSocket frames apart as a listener could, which includes taking off their masks. */
function frameReader(isServer, onFrame) {
  return new Receiver({ isServer }).on('message', onFrame).on('error', () => undefined)
}

/**
 * Stands between a device and Parlour, on loopback, where someone on the Wi-Fi would. It keeps every
 * byte, every request and every frame, and can go silent without closing anything.
 */
export async function startProxy(url) {
  const target = new URL(url).port
  const proxy = { bytes: [], requests: [], frames: [], sockets: [] }
  const ends = []

  const server = createServer((device) => {
    const parlour = connect(Number(target), '127.0.0.1')
    const link = { device, parlour, sent: [], isSilent: false, alter: (bytes) => bytes }
    const readers = {}
    const note = (from) => (frame) => proxy.frames.push({ from, frame })
    for (const [end, other] of [
      [device, parlour],
      [parlour, device],
    ]) {
      ends.push(end.setNoDelay())
      end.on('error', () => undefined).on('close', () => link.isSilent || other.end())
    }
    device.on('data', (bytes) => {
      proxy.bytes.push(bytes)
      if (link.isSilent) return
      if (readers.device) {
        link.sent.push(bytes)
        readers.device.write(Buffer.from(bytes))
        return parlour.write(link.alter(bytes))
      }
      const request = bytes.toString()
      proxy.requests.push(request.split(' ', 2).join(' '))
      if (/^upgrade: websocket/im.test(request)) {
        readers.device = frameReader(true, note('device'))
        proxy.sockets.push(link)
      }
      parlour.write(request.replaceAll(`:${proxy.port}`, `:${target}`))
    })
    parlour.on('data', (bytes) => {
      proxy.bytes.push(bytes)
      if (link.isSilent) return
      device.write(bytes)
      if (!readers.device) return
      const afterHeaders = readers.parlour ? 0 : bytes.indexOf('\r\n\r\n') + 4
      readers.parlour ??= frameReader(false, note('parlour'))
      readers.parlour.write(Buffer.from(bytes.subarray(afterHeaders)))
    })
  })
  await once(server.listen(0, '127.0.0.1').unref(), 'listening')

  const { port } = server.address()
  return Object.assign(proxy, {
    port,
    url: Object.assign(new URL(url), { port }).href,
    /** Every open WebSocket stays open, and carries nothing more. */
    silence: () => proxy.sockets.forEach((link) => (link.isSilent = true)),
    close() {
      server.close()
      for (const end of ends) end.destroy()
    },
  })
}
