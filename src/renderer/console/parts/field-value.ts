/** What is in the input or drop-down that an event came from. */
export function fieldValue({ target }: Event): string {
  return (target as HTMLInputElement | HTMLSelectElement).value
}
