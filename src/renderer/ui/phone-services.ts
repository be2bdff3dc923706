import { inject, ref, type InjectionKey, type Ref } from 'vue'
import { pictureFile } from '../../model/screens/pictures'

// What the phone's page does differently for the components that it shares with the laptop.

export type UseDraft = <Value>(name: string, initial: Value) => Ref<Value>

/** Gives a picture's address, or nothing while it is still loading. */
export type PictureSource = (name: string) => string | undefined

export const DRAFTS: InjectionKey<UseDraft | null> = Symbol('drafts')
export const SLIP_PICTURES: InjectionKey<PictureSource> = Symbol('slip pictures')

/** On a phone it outlasts a reload, within the round. The laptop is passed on, so it keeps nothing. */
export function useDraft<Value>(name: string, initial: Value): Ref<Value> {
  return inject(DRAFTS, null)?.(name, initial) ?? (ref(initial) as Ref<Value>)
}

export function useSlipPictures(): PictureSource {
  return inject(SLIP_PICTURES, pictureFile)
}
