import { msg } from '@lingui/core/macro'
import { refuse } from '../model/connection/refusal'
import { excerpt, lengthOf, nameKey, tidy } from '../model/text/text'

const NAME_LIMIT = 40
const TITLE_LIMIT = 60

export function checkedName(typed: string): string {
  const name = tidy(typed)
  if (!/\P{M}/u.test(nameKey(name))) refuse(msg`A name cannot be empty.`)
  // The second bound stops a pile of accents from counting as one letter.
  if (lengthOf(name) > NAME_LIMIT || name.length > NAME_LIMIT * 12) {
    refuse(
      msg`“${{ name: excerpt(name) }}” is too long: a name has at most ${{ limit: NAME_LIMIT }} characters.`,
    )
  }
  return name
}

export function checkedTitle(typed: string): string {
  const title = tidy(typed)
  if (lengthOf(title) > TITLE_LIMIT || title.length > TITLE_LIMIT * 12) {
    refuse(msg`A title has at most ${{ limit: TITLE_LIMIT }} characters.`)
  }
  return title
}
