export function base64Of(blob: Blob): Promise<string | null> {
  return new Promise((resolve) => {
    const reader = new FileReader()
    reader.onload = () => resolve(String(reader.result).split(',')[1] ?? '')
    reader.onerror = () => resolve(null)
    reader.readAsDataURL(blob)
  })
}

/** The file that was chosen. The box is emptied, so that the same one can be chosen again. */
export function takeFile({ target }: Event): File | undefined {
  if (!(target instanceof HTMLInputElement)) return undefined
  const file = target.files?.[0]
  target.value = ''
  return file
}
