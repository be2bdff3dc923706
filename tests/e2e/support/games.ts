import { expect } from '@playwright/test'

import { runParlour } from '../../support/process'

/** Every game that the built product has, each with its `id` and its English `name`. */
export const games = JSON.parse(runParlour(['rules', '--json']).stdout).games

/** At the set-up, adds as many of the `spare` names as the game needs to start. */
export async function fillSeats(room, id, spare) {
  await room.host.locator(`[data-game="${id}"]`).waitFor()
  const { people, setup } = await room.view()
  const missing = setup.games.find((game) => game.id === id).seats.min - people.length
  if (missing <= 0) return
  const command = { type: 'add-people', names: spare.slice(0, missing) }
  expect(await room.send(command)).toMatchObject({ ok: true })
}

/** Chooses a game by id, for one round where it has a choice. `options` are by id too. */
export async function chooseShortGame(room, id, options = {}) {
  await room.host.locator(`[data-game="${id}"]`).click()
  await room.host.locator(`[data-game="${id}"][aria-pressed=true]`).waitFor()
  await room.showAllOptions()
  const short = (await room.host.locator('#option-rounds').count()) > 0 ? { rounds: '1' } : {}
  for (const [option, choice] of Object.entries({ ...short, ...options })) {
    await room.host.locator(`#option-${option}`).selectOption({ value: choice })
  }
}
