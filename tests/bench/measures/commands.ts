import { spawnSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { range } from '../../../src/model/util/lists'
import { BIN } from '../../support/process'
import { emptyFolder, folderWith } from '../data'
import { alternate, limitRow, ratioRow } from '../statistics'

/** From starting Node until it has exited. */
function timeNode(args) {
  const started = performance.now()
  const { status, stderr } = spawnSync(process.execPath, args, {
    stdio: ['ignore', 'ignore', 'pipe'],
  })
  if (status !== 0) throw new Error(`${args.join(' ')} failed: ${stderr}`)
  return performance.now() - started
}

function checking(words) {
  const file = join(emptyFolder(), 'words.csv')
  writeFileSync(
    file,
    ['word,decoy', ...range(words).map((index) => `crème ${index},café ${index}`)].join('\n'),
  )
  return [BIN, 'pack', 'check', file]
}

function exporting(nights, format, ...flags) {
  const data = folderWith(nights)
  return [
    BIN,
    'export',
    '--data',
    data,
    '--format',
    format,
    '--out',
    join(data, 'scores'),
    ...flags,
  ]
}

export async function commands({ quick }) {
  const small = {
    '`parlour rules`': [BIN, 'rules'],
    '`parlour export` of 3 nights as CSV': exporting(3, 'csv'),
    '`parlour export` of 3 nights as JSON': exporting(3, 'json'),
    '`parlour pack check` of 40 words': checking(40),
  }
  const large = {
    '`parlour export` of 5,000 nights as CSV': exporting(5000, 'csv'),
    '`parlour export` of a night as a PDF': exporting(3, 'pdf', '--night', 'last'),
    '`parlour pack check` of 50,000 words': checking(50_000),
  }
  // The first run fills the caches.
  await alternate(small, 1, timeNode)
  const { bare, ...ofSmall } = await alternate(
    { bare: ['-e', '0'], ...small },
    quick ? 3 : 11,
    timeNode,
  )
  const ofLarge = await alternate(large, quick ? 1 : 3, timeNode)
  const target = { unit: 'ms', against: '`node -e 0`', most: 2, plus: 100 }
  return [
    ...Object.entries(ofSmall).map(([measure, times]) =>
      ratioRow({ measure, ...target }, times, bare),
    ),
    ...Object.entries(ofLarge).map(([measure, times]) => limitRow({ measure, unit: 'ms' }, times)),
  ]
}
