import { expect } from '@playwright/test'
import { drawWithMouse, wave } from './drawing'
import { gone } from './room'

export const LONG_NAMES = [
  'Alexandria Montgomery-Fitzgerald Junior',
  'Bartholomew Featherstonehaugh the Third',
  'Guadalupe de la Santísima Trinidad Pérez',
  'Maximiliane von Hohenzollern-Sigmaringen',
  'Oluwadamilare Adebayo Ogunleye-Williams',
  'Venkatanarasimha Rajuvaripeta Srinivasan',
  'Siobhán Ní Mhaoldomhnaigh of Donegal Bay',
  'Nguyễn Hoàng Phương Thảo Minh Châu Trang',
  'عبد الرحمن بن محمد بن عبد الله الهاشمي',
  'Konstantinos Papadimitriou-Georgiadis Sr',
  'Grandma Wilhelmina Vandenberg-Okonkwo 🎉',
]

export const CLUES = 'rain shade sunny handle folding quiet purple winter heavy music metal'.split(
  ' ',
)
let typed = 0

/** Picks the first choices on offer, as many as it takes for the form to be answered. */
export async function answerForm(form, seatCount) {
  const box = form.locator('input:not([type=search])')
  const confirm = form.locator('button.primary')
  if (await box.count()) {
    await box.fill(CLUES[(typed += 1) % CLUES.length])
    return confirm.click()
  }
  const choices = form.locator('.choices button')
  if ((await confirm.count()) === 0) {
    // A count of hands gets every seat, which carries a proposal. Otherwise the first choice is
    // the one that lets a game go on, such as “Right”, “Swap” or no FAIL at all.
    const everyone = form.locator(`[data-choice="${seatCount}"]`)
    return ((await everyone.count()) ? everyone : choices.first()).click()
  }
  // A name that a role cannot pick leaves the button off, and then the next is tried.
  for (let picked = 0; await confirm.isDisabled(); picked += 1) await choices.nth(picked).click()
  return confirm.click()
}

/** Does whatever one private screen asks: look, answer or both. */
export async function useSlip(root, look = async () => undefined) {
  // A phone may hear of a step after the console, and until then it shows its slip for another look.
  await expect(root.locator('.handover')).toBeVisible()
  const paper = root.locator('.paper')
  if (await paper.count()) {
    await paper.dispatchEvent('pointerdown')
    await expect(root.locator('.paper .main')).toBeVisible()
    await look()
    await paper.dispatchEvent('pointerup')
  } else {
    await look()
  }
  const card = await root.locator('.handover').elementHandle()
  const form = root.locator('.handover form')
  const ownAnswer = root.locator('.handover [data-answer]')
  const digits = root.locator('.handover [data-digit]')
  if (await digits.count()) await digits.nth((typed += 1) % 10).click()
  if (await ownAnswer.count()) await ownAnswer.click()
  else if (await form.count()) await answerForm(form)
  else await root.locator('.handover button.done').click()
  await gone(card)
}

const everyThirdDiffers = (voter) => (voter % 3 === 2 ? 1 : 0)

/** Takes the next step on the console, by whatever it is showing. `ballot` gives a voter's choice. */
export async function useConsole(room, { clue, ballot = everyThirdDiffers } = {}) {
  const { host } = room
  const form = host.locator('main form')
  const choices = host.locator('.entry .choices button')
  const unveil = host.locator('main [data-command=unveil][data-shortcut=next]')
  if (await unveil.count()) {
    await unveil.click()
    return expect(unveil).toHaveCount(0)
  } else if (await choices.count()) {
    for (let voter = 0; await choices.count(); voter += 1) {
      // A tie may leave a voter only one player to name.
      await choices.nth(ballot(voter) % (await choices.count())).click()
    }
    await expect(host.locator('.entry li').getByText('…')).toHaveCount(0)
  } else if (await form.count()) {
    const seatCount = await host.locator('.preview .seat').count()
    return room.moving(() => answerForm(form, seatCount))
  } else if (await host.locator('[data-pad]').count()) {
    await drawWithMouse(host, wave((typed += 1)))
    await expect(host.locator('[data-take-back]')).toBeEnabled()
  } else if (await room.command('pass-rest').count()) {
    if (!clue || (await host.locator('[data-clue]').count()) === 0) return room.press('F6')
    await host.keyboard.insertText(clue)
  }
  return room.moving(() => host.locator('main button.primary').click())
}

/**
 * Plays on through the real pages until the game is over. `look` is called at every screen, and
 * `usePhone` whenever the game waits for a phone.
 */
export async function playToTheEnd(
  room,
  { look = async () => undefined, usePhone, ...moves } = {},
) {
  while (!(await room.gameIsOver())) {
    if (await room.slipIsOpen()) {
      const { root } = await room.slip()
      if (await room.screenCheckIsOpen()) await room.passScreenCheck()
      else await room.afterSlip(() => useSlip(root, () => look('slip')))
    } else if (usePhone && (await room.waitsForPhones())) {
      await room.afterSlip(usePhone)
    } else {
      const passing = await room.passingOpening()
      await look('console')
      await (passing ? room.hurry(passing) : useConsole(room, moves))
    }
  }
  await look('console')
}

export async function chooseGame(room, name, options = {}) {
  const tile = room.host
    .getByRole('group', { name: 'Games' })
    .getByRole('button', { name: new RegExp(`^${name}`) })
  await tile.click()
  // Until then the console still has the last game's options.
  await expect(tile).toHaveAttribute('aria-pressed', 'true')
  await expect(room.display.getByRole('heading', { level: 1 })).toHaveText(name)
  await room.showAllOptions()
  for (const [label, choice] of Object.entries(options)) {
    if (label === 'Pack') await tickPack(room.host, choice)
    else await room.host.getByLabel(label, { exact: true }).selectOption(choice)
  }
}

export async function tickPack(page, name) {
  const opener = page.getByRole('button', { name: 'Pack', exact: true })
  await opener.click()
  await page.getByRole('checkbox', { name: new RegExp(`^${name}`) }).check()
  await expect(opener).toContainText(name)
  await opener.click()
}
