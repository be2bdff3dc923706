import { ROOM_NAME } from '../../support/browser'
import { crowdOf } from '../../support/crowd'
import { PARLOUR, withApp } from '../app'
import { emptyFolder } from '../data'
import { reachFirstTurn, seatPhones, timePresses } from '../host'
import { alternate, ratioRow } from '../statistics'

const NAMES = crowdOf(60)

function sitting({ hasPhones }) {
  const parlour = { main: PARLOUR, data: emptyFolder(), env: { PARLOUR_PHONE_HOST: ROOM_NAME } }
  return withApp(parlour, async (app) => {
    await reachFirstTurn(app, NAMES)
    if (hasPhones) await seatPhones(app, NAMES)
    return (await timePresses(app)).p50
  })
}

export async function crowd({ quick }) {
  const rooms = { phones: { hasPhones: true }, none: { hasPhones: false } }
  const { phones, none } = await alternate(rooms, quick ? 2 : 5, sitting)
  const row = { measure: 'A move with 60 phones', unit: 'ms', against: 'no phones', most: 1.2 }
  return [ratioRow(row, phones, none)]
}
