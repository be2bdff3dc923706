import { range } from '../../../src/model/util/lists'

/** A line across the paper, in shares of its side. Each number gives another. */
export const wave = (number, points = 6) =>
  range(points).map((index) => {
    const along = index / (points - 1)
    return [0.1 + along * 0.8, 0.2 + (number % 7) * 0.1 + Math.sin(along * 6 + number) * 0.1]
  })

async function placesOn(page) {
  const { x, y, width, height } = await page.locator('[data-pad]').boundingBox()
  return ([across, down]) => ({ x: x + across * width, y: y + down * height })
}

export async function drawWithMouse(page, line) {
  const place = await placesOn(page)
  for (const [index, point] of line.map(place).entries()) {
    await page.mouse.move(point.x, point.y)
    if (index === 0) await page.mouse.down()
  }
  await page.mouse.up()
}

/** Real touches, which the browser may take for a scroll, a pinch or a swipe as it would a finger's. */
export async function fingerOn(page) {
  const [devtools, place] = [await page.context().newCDPSession(page), await placesOn(page)]
  const touch = (type, ...points) =>
    devtools.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map((point, id) => ({ ...place(point), id })),
    })
  async function drag([first, ...rest]) {
    await touch('touchStart', first)
    for (const point of rest) await touch('touchMove', point)
  }
  return { touch, drag, draw: (line) => drag(line).then(() => touch('touchEnd')) }
}
