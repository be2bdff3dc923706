import { useSlip } from './support/autoplay'
import { expectAccessible } from './support/axe'
import { exportedGame } from './support/endings'
import { chooseShortGame } from './support/games'
import { askToJoin, inspectPhone, openRoom, usePhone } from './support/phones'
import { gone, openInBrowser } from './support/room'
import { expect, test } from './support/test'

const NAMES = ['Ada', 'Bo', 'Cy', 'Dee', 'Eli', 'Flo', 'Gus', 'Hal', 'Ivy']

/** Everyone's role, as their own slips say it. */
async function readSlip(root, roles) {
  await useSlip(root, async () => {
    const [name, role] = await Promise.all(
      ['.handover h1', '.paper .main'].map((part) => root.locator(part).innerText()),
    )
    roles.set(name.trim(), role)
  })
}

const choiceOn = (root, name) =>
  root.locator('.choices button').filter({ has: root.page().getByText(name, { exact: true }) })

const holding = (roles, role) => [...roles].flatMap(([name, held]) => (held === role ? name : []))

/** Where everything is that can be seen without holding the slip, and in what colours. */
function plainSight() {
  return [...document.querySelectorAll('.handover :is(p, .paper, .prompt, button)')].map((part) => {
    const { x, y, width, height } = part.getBoundingClientRect()
    return [part.textContent, x, y, width, height, getComputedStyle(part).backgroundColor].join()
  })
}

test('nine phones play Werewolf with no press at the laptop', async ({ browser }) => {
  test.slow()
  const room = await openInBrowser(browser, { holdsClock: true })
  await room.addNames(NAMES)
  await room.press('Enter')
  await openRoom(room)
  const phones = new Map()
  for (const name of NAMES) phones.set(name, await askToJoin(browser, room, name))
  await room.host.getByRole('dialog').getByRole('button', { name: 'Let everyone in (9)' }).click()
  await room.host.getByRole('switch', { name: 'Hands-free' }).click()
  await room.click('Close')
  await chooseShortGame(room, 'werewolf')
  await room.moving(() => room.command('start-game').click())
  await room.host.close()

  const roles = new Map()
  for (const phone of phones.values()) await readSlip(phone, roles)
  const [wolves, [victim, second]] = [holding(roles, 'WEREWOLF'), holding(roles, 'VILLAGER')]
  const display = async () => (await room.view()).display
  async function waitFor(said) {
    for (let waits = 0; !said.test((await display()).say); waits += 1) {
      expect(waits, `${said} never came`).toBeLessThan(100)
      await room.parlour.skip(2000)
    }
  }
  async function inGame() {
    const { seats } = await display()
    return seats.flatMap(({ name, out }) => (out ? [] : [[name, phones.get(name)]]))
  }
  async function pick(phone, name) {
    const card = await phone.locator('.handover').elementHandle()
    await choiceOn(phone.locator('.handover'), name).tap()
    await phone.getByRole('button', { name: 'Confirm' }).tap()
    await gone(card)
  }
  async function look(phone) {
    await phone.locator('.handover .paper').dispatchEvent('pointerdown')
    const text = await phone.locator('.handover .paper').innerText()
    await phone.locator('.handover .paper').dispatchEvent('pointerup')
    await expect(phone.getByText('Hold to see')).toBeVisible()
    return text
  }

  async function beat(intro, picks) {
    const playing = await inGame()
    const sights = []
    for (const [, phone] of playing) {
      await expect(phone.getByText(intro)).toBeVisible()
      await look(phone)
      sights.push(await phone.evaluate(plainSight))
    }
    for (const sight of sights) expect(sight).toEqual(sights[0])
    for (const [name, phone] of playing) {
      // The second wolf's card has stayed as it was, and its slip has the first one's pick.
      if (picks[name] && name === wolves[1] && playing.some(([other]) => other === wolves[0])) {
        await expect.poll(() => look(phone)).toContain(`${wolves[0]} picked ${picks[name]}`)
      }
      await pick(phone, picks[name] ?? 'Nobody')
    }
  }

  for (const [day, prey] of [victim, second].entries()) {
    await waitFor(/a pick to make/)
    await beat(
      'The first pick of the night',
      Object.fromEntries(wolves.map((wolf) => [wolf, prey])),
    )
    if (day === 0) {
      const phone = phones.get(victim)
      await look(phone)
      await choiceOn(phone.locator('.handover'), victim).tap()
      await expect(phone.getByRole('alert')).toHaveText('You cannot pick that name just now.')
      await inspectPhone(phone, 'werewolf-refused')
      await phone.reload()
      await phone.locator('.handover').waitFor()
    }
    await beat('The second pick of the night', {})
    for (const [, phone] of await inGame()) await useSlip(phone)
    await waitFor(new RegExp(`\\b${prey}\\b`))
    await expect(room.display.getByRole('heading', { level: 1 })).toHaveText(`${prey} goes out`)

    const ghost = phones.get(victim)
    while (!(await ghost.locator('[data-guess]').isVisible())) await room.parlour.skip(2000)
    await ghost.locator('[data-guess]').getByText(wolves[day], { exact: true }).tap()
    await expect(ghost.getByText('Your guess')).toBeVisible()
    if (day === 0) await inspectPhone(ghost, 'werewolf-ghost')
    const [[, first]] = await inGame()
    await expect.poll(() => usePhone(first)).toBe(true)
    for (const [name, phone] of await inGame())
      await pick(phone, name === wolves[day] ? 'PASS' : wolves[day])
  }

  await waitFor(/The wolves came for/)
  await expect(room.display.getByRole('heading', { level: 1 })).toHaveText('Night 1')
  await waitFor(new RegExp(`Best at guessing the vote: ${victim}`))
  await waitFor(/Take a bow/)
  await expect(room.display.getByRole('heading', { level: 1 })).toHaveText('The village wins!')
  await expect(phones.get(victim).locator('.result')).toContainText('1 point')
  expect(room.errors).toEqual([])
})

test('seven play Werewolf with no phone, from the console’s script', async ({ browser }) => {
  const room = await openInBrowser(browser, { holdsClock: true })
  const { host } = room
  await room.addNames(NAMES.slice(0, 7))
  await room.press('Enter')
  await chooseShortGame(room, 'werewolf')
  await host.getByRole('button', { name: 'One more for Fool' }).click()
  await host.getByRole('button', { name: 'One more for Witch' }).click()
  await host.getByRole('button', { name: 'One fewer for Fool' }).click()
  await host.getByRole('button', { name: 'Add a role of your own' }).click()
  await host.getByLabel('The role’s name').fill('Mayor')
  await host.getByLabel('What its slip says').fill('Ring the bell.')
  await host.keyboard.press('Enter')
  await expect(host.getByText('The rest: 1 villager.')).toBeVisible()
  await expectAccessible(host)
  await room.photograph('werewolf-cast')
  await room.moving(() => room.command('start-game').click())

  await room.passScreenCheck()
  const roles = new Map()
  while (roles.size < 7) await room.afterSlip(async () => readSlip((await room.slip()).root, roles))
  const [wolves, [villager], [doctor]] = ['WEREWOLF', 'VILLAGER', 'DOCTOR'].map((role) =>
    holding(roles, role),
  )
  const script = host.locator('.script .say')
  const next = () => room.moving(() => host.locator('main button.primary').click())
  const choice = (name) => choiceOn(host.locator('main'), name)

  async function call(role, name) {
    await expect(script).toContainText(`${role}, open your eyes`)
    await choice(name).click()
    if (role === 'Mayor') await host.getByRole('button', { name: 'Confirm' }).click()
    await expect(host.getByText(/every call takes the same time/)).toBeVisible()
    expect(
      await host.locator('.work').evaluate((work) => work.scrollHeight <= work.clientHeight),
    ).toBe(true)
    await room.moving(() => room.parlour.skip(15_000))
  }

  async function night(wolf, protects) {
    await expect(script).toHaveText('Everyone, close your eyes. Ghosts too!')
    await next()
    await call('Wolves', villager)
    await call('Seer', wolf)
    await expect(host.getByText(`NOD: ${wolf} is a wolf.`)).toBeVisible()
    await room.moving(() => room.parlour.skip(7000))
    await expect(choice(villager)).toContainText('VICTIM')
    await expect(room.display.getByText('VICTIM')).toHaveCount(0)
    if (protects === doctor) {
      await choice(villager).click()
      await expect(
        host.getByText(`The Doctor cannot protect ${villager} twice running`),
      ).toBeVisible()
      await expectAccessible(host)
      await room.photograph('werewolf-call')
    }
    await call('Doctor', protects)
    await call('Witch', 'Nobody')
    await call('Mayor', 'Nobody')
    await next()
    await room.moving(() => room.parlour.skip(5000))
  }

  async function voteOut(wolf) {
    // Past the news, the talk and the count of three.
    for (let step = 0; step < 3; step += 1) await next()
    const voters = await host.locator('.entry li').count()
    for (let voter = 0; voter < voters; voter += 1)
      await choice((await choice(wolf).count()) ? wolf : 'PASS').click()
    await expect(host.locator('.entry li').getByText('…')).toHaveCount(0)
    await next()
    await room.moving(() => room.parlour.skip(6000))
    await expect(room.display.getByRole('heading', { level: 1 })).toHaveText(`${wolf} goes out`)
    await next()
  }

  await next()
  await night(wolves[0], villager)
  await expect(script).toHaveText('Every door opens. Everyone is still here!')
  await voteOut(wolves[0])
  await night(wolves[1], doctor)
  await expect(script).toContainText(villager)
  await voteOut(wolves[1])
  await expect(room.display.getByRole('heading', { level: 1 })).toHaveText('The village wins!')
  await next()
  await room.moving(() => host.getByRole('button', { name: 'Skip the story' }).click())

  const [{ story, votes }] = exportedGame(room).game.rounds
  expect(story[0].lines).toContain(`The Doctor got there first, and protected ${villager}!`)
  expect(votes.map(({ day, ballots }) => [day, ballots.length])).toEqual([
    [1, 7],
    [2, 5],
  ])
  await room.click('History and packs')
  await host
    .getByRole('dialog')
    .getByRole('button', { name: /Werewolf/ })
    .first()
    .click()
  await host.getByText('Round 1', { exact: true }).click()
  await expect(host.getByText(`${wolves[1]} (Werewolf) was voted out.`)).toBeVisible()
  await room.photograph('werewolf-history')
  expect(room.errors).toEqual([])
})
