export const PAPERS = ['a4', 'letter'] as const
export type Paper = (typeof PAPERS)[number]

const LETTER_REGIONS = /^(BZ|CA|CL|CO|CR|GT|MX|NI|PA|PH|PR|SV|US|VE)$/

/** The paper that printers hold in a country, given by its two letters. */
export function paperIn(region: string | undefined): Paper {
  return LETTER_REGIONS.test(region ?? '') ? 'letter' : 'a4'
}
