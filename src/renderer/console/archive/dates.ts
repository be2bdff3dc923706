export function dayOf(day: string): string {
  return new Date(day).toLocaleDateString('en-GB', {
    timeZone: 'UTC',
    weekday: 'short',
    day: 'numeric',
    month: 'long',
    year: 'numeric',
  })
}

export function momentOf(iso: string): string {
  return new Date(iso).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' })
}

export function monthOf(yearAndMonth: string): string {
  return new Date(`${yearAndMonth}-15T12:00`).toLocaleDateString('en-GB', {
    month: 'short',
    year: 'numeric',
  })
}
