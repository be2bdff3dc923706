import { readFileSync, writeFileSync } from 'node:fs'
import { format, resolveConfig } from 'prettier'

const FIGURES = /(<!-- figures -->)[^]*(<!-- end of figures -->)/

const number = (value) =>
  value.toLocaleString('en-GB', { maximumFractionDigits: value < 100 ? 1 : 0 })

const spread = ({ median, min, max }, unit) =>
  `${number(median)} ${unit} (${number(min)}–${number(max)})`

function table(rows) {
  const headings = Object.keys(rows[0])
  const lines = [headings, headings.map(() => '---'), ...rows.map(Object.values)]
  return lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n')
}

function verdict({ holds, ratio, most, limit, least, parlour, under, on }) {
  if (holds === null) return ''
  if (holds) return 'yes'
  if (least) return `no, ${Math.ceil((1 - ratio / least) * 100)}% under`
  return `no, ${Math.ceil(((most ? parlour.median / limit : parlour[on] / under) - 1) * 100)}% over`
}

function target({ most, plus, least, under, unit }) {
  if (plus) return `≤ ${most === 1 ? 'baseline' : `${most}×`} + ${plus} ${unit}`
  if (most) return `≤ ${most}×`
  if (least) return `≥ ${least}×`
  return under ? `< ${under} ${unit}` : ''
}

const measureLine = (row) => ({
  Measure: row.measure,
  Parlour: spread(row.parlour, row.unit),
  Baseline: [row.against, row.baseline && spread(row.baseline, row.unit)]
    .filter(Boolean)
    .join(': '),
  Ratio: row.ratio ? `${row.ratio.toFixed(2)}×` : '',
  Target: target(row),
  Holds: verdict(row),
})

const effortLine = (row) => ({
  Game: row.game,
  Turns: row.turns,
  Ballots: row.ballots,
  Presses: row.presses,
  Aim: row.aim,
  Holds: row.holds ? 'yes' : `no, ${row.presses - row.aim} over`,
  'Presses that are neither': row.otherPresses.length,
  'Handovers to deal': row.dealHandovers,
  'Other handovers': row.laterHandovers
    ? `${row.laterHandovers} (${row.handoverSteps.join(', ')})`
    : 0,
  'With phones': row.withPhones,
  'And the remote': row.withRemote,
  'Or hands-free': row.handsFree,
})

export function asMarkdown({ machine, measures, repeats, effort }) {
  const { cores, processor, memoryGb, system, electron, load } = machine
  const facts = [`${cores} cores (${processor})`, `${memoryGb} GB`, system]
  if (electron) facts.push(`Electron ${electron}`)
  const parts = [
    `${facts.join(', ')}. The load average was ${load.toFixed(1)} beforehand.`,
    measures.length > 0 && 'Medians, with the least and the most in brackets.',
    measures.length > 0 && table(measures.map(measureLine)),
    ...repeats,
    effort.length > 0 && table(effort.map(effortLine)),
  ]
  return format(parts.filter(Boolean).join('\n\n'), { parser: 'markdown' })
}

async function writeInto(file, figures) {
  const page = readFileSync(file, 'utf8').replace(FIGURES, `$1\n\n${figures}\n$2`)
  writeFileSync(file, await format(page, { ...(await resolveConfig(file)), filepath: file }))
}

export async function writeIntoDocs(results) {
  await writeInto('docs/speed.md', await asMarkdown({ ...results, effort: [] }))
  await writeInto('tests/bench/README.md', `${table(results.effort.map(effortLine))}\n`)
}
