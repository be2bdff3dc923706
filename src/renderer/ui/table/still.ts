import type { InjectionKey } from 'vue'

/** True under a small copy of the display, which shows only where each movement ends. */
export const IS_STILL: InjectionKey<boolean> = Symbol('is still')
