import { Hunspell } from 'hunspell-wasm'
import initialize from 'hunspell-wasm/wasm/hunspell.js'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'

interface Engine {
  instantiateWasm(
    imports: WebAssembly.Imports,
    receive: (instance: WebAssembly.Instance) => WebAssembly.Exports,
  ): WebAssembly.Exports
}

let engine: Engine | undefined

/** `folder` holds the packages' files, laid out as in node_modules. */
export function openHunspell(folder: string, name: string): Hunspell {
  const read = (file: string): string =>
    readFileSync(join(folder, `dictionary-${name}`, file), 'utf8')
  engine ??= startEngine(folder)
  return new Hunspell(engine, read('index.aff'), read('index.dic'))
}

/** Emscripten turns its settings into the engine, at once if they compile it without waiting. */
function startEngine(folder: string): Engine {
  const binary = readFileSync(join(folder, 'hunspell-wasm/wasm/hunspell.wasm'))
  const settings: Engine = {
    instantiateWasm: (imports, receive) =>
      receive(new WebAssembly.Instance(new WebAssembly.Module(binary), imports)),
  }
  // The package's types leave out the parameter.
  const start: (settings: Engine) => void = initialize
  start(settings)
  return settings
}
