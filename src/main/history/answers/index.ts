import { binAnswerers } from './bin'
import { browseAnswerers } from './browse'
import { groupAnswerers } from './groups'
import { nightAnswerers } from './nights'
import { peopleAnswerers } from './people'
import { seasonAnswerers } from './seasons'

export const historyAnswerers = {
  ...browseAnswerers,
  ...groupAnswerers,
  ...seasonAnswerers,
  ...nightAnswerers,
  ...peopleAnswerers,
  ...binAnswerers,
}
