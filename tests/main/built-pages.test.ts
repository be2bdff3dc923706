import { globSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { unsupportedCss } from '../support/css-support'

const rules = globSync('out/renderer/assets/*.css').flatMap((file) =>
  readFileSync(file, 'utf8').split('}'),
)

test('Safari is told not to select text on a phone, except in its fields', () => {
  expect(rules).toContainEqual(expect.stringMatching(/^\.phone\{.*-webkit-user-select:none/))
  expect(rules).toContainEqual(expect.stringMatching(/^\.phone .*input.*-webkit-user-select:text/))
})

test('no rule on selecting text lacks the prefix that Safari needs', () => {
  const selecting = rules.filter((rule) => rule.includes('user-select'))
  expect(selecting.length).toBeGreaterThan(2)
  expect(selecting.filter((rule) => !rule.includes('-webkit-user-select'))).toEqual([])
})

function stylesOf(page) {
  const html = readFileSync(`out/renderer/${page}.html`, 'utf8')
  const files = html.match(/assets\/[\w.-]+\.css/g)
  return files.map((file) => readFileSync(`out/renderer/${file}`, 'utf8')).join('')
}

test('the display’s styles need nothing newer than Chromium 85', () => {
  expect(unsupportedCss(stylesOf('display'), 'chrome', 85)).toEqual([])
})

test('Safari 15 has all of the phone’s styles, but for a few that only decorate', () => {
  expect(unsupportedCss(stylesOf('phone'), 'safari_ios', 15).sort()).toEqual([
    ':focus-visible',
    'accent-color',
    'cursor: crosshair',
    'cursor: default',
    'cursor: not-allowed',
    'cursor: pointer',
  ])
})

test('that check knows newer properties, values, functions, units, selectors and rules', () => {
  const css = `@container (width > 0) {
    a:has(b) { scale: 2; overflow: clip; color: color-mix(in srgb, red, blue); height: 1dvh }
  }`
  expect(unsupportedCss(css, 'chrome', 85).sort()).toEqual(
    [':has', '@container', 'color-mix()', 'dvh', 'overflow: clip', 'scale'].sort(),
  )
})
