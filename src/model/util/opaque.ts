declare const contents: unique symbol

/**
 * A stored value that the compiler lets nobody read or compare until it is unwrapped. Games may not
 * import this file, so they go through the kit's handles, which know every valid id.
 */
export interface Opaque<Value> {
  readonly [contents]: Value
}

export function wrap<Value>(value: Value): Opaque<Value> {
  return value as Opaque<Value>
}

export function unwrap<Value>(opaque: Opaque<Value>): Value {
  return opaque as Value
}
