/** A wait that is shorter than this is not felt. */
export const HELD_UP_MS = 100

export function quantile(samples, share) {
  const sorted = samples.toSorted((left, right) => left - right)
  const place = (sorted.length - 1) * share
  const [below, above] = [sorted[Math.floor(place)], sorted[Math.ceil(place)]]
  return below + (above - below) * (place % 1)
}

export const median = (samples) => quantile(samples, 0.5)

function summary(measure, samples) {
  // A probe that has stopped working reads zero, which would pass as a fine result.
  if (!samples.every(Number.isFinite) || !(median(samples) > 0))
    throw new Error(`“${measure}” measured nothing: [${samples.join(', ')}]`)
  const [min, max] = [Math.min(...samples), Math.max(...samples)]
  return { median: median(samples), min, max, samples: samples.length }
}

/**
 * A row that sets two medians against each other. Parlour may take `most` times the baseline, `plus` so many
 * units. Without `most` or `least`, it is for information.
 */
export function ratioRow(
  { measure, unit, against, most = null, plus = 0, least = null },
  samples,
  baselineSamples,
) {
  const [parlour, baseline] = [summary(measure, samples), summary(measure, baselineSamples)]
  const ratio = parlour.median / baseline.median
  const limit = most === null ? Infinity : most * baseline.median + plus
  const holds =
    most === null && least === null ? null : parlour.median <= limit && ratio >= (least ?? 0)
  return { measure, unit, parlour, against, baseline, ratio, most, plus, limit, least, holds }
}

/** A row whose target is a limit in its own unit, on the `median` sample or on the `max`. */
export function limitRow({ measure, unit, against = null, under = null, on = 'median' }, samples) {
  const parlour = summary(measure, samples)
  const holds = under === null ? null : parlour[on] < under
  return { measure, unit, parlour, against, under, on, holds }
}

/** Measures each contender in turn, starting one further on each time. Results keep their names. */
export async function alternate(contenders, trials, measure) {
  const names = Object.keys(contenders)
  const results = Object.fromEntries(names.map((name) => [name, []]))
  for (let trial = 0; trial < trials; trial += 1) {
    for (const offset of names.keys()) {
      const name = names[(trial + offset) % names.length]
      results[name].push(await measure(contenders[name]))
    }
  }
  return results
}
