import { expect, test } from 'vitest'
import { checkScope } from '../src/index.js'

const rules = { servers: ['web', 'files', 'docs'], deny: ['files/delete_file'] }
const tools = ['web/search', 'web/scrape', 'files/search', 'files/delete_file'].map((id) => ({
  server: id.split('/')[0],
  name: id.split('/')[1],
}))
const check = (request, unreachable = [], more = {}) =>
  checkScope({ ...rules, ...more }, request, { tools, unreachable })

test('known names pass without a warning', () => {
  expect(check({ tools: ['scrape', 'files/search', 'web/s*'] })).toEqual([])
})

test('an unknown tool is an error with the near names', () => {
  expect(() => check({ tools: ['web/scrap'] })).toThrow(/Unknown tool "web\/scrap".*Did you mean web\/scrape/)
  expect(() => check({}, [], { base: ['nothing_*'] })).toThrow('in base')
})

test('a denied tool is not suggested', () => {
  expect(() => check({ tools: ['files/delete_fil'] })).toThrow(
    expect.objectContaining({ message: expect.not.stringContaining('delete_file') }),
  )
})

test('a bare name that two servers have is an error', () => {
  expect(() => check({ tools: ['search'] })).toThrow('web/search, files/search')
})

test('a tool that may be on an unreachable server only warns', () => {
  expect(check({ tools: ['docs/lookup', 'scrape'] }, ['docs'])).toEqual([expect.stringContaining('not up: docs')])
  expect(() => check({ tools: ['web/lookup'] }, ['docs'])).toThrow('Unknown tool')
})

test('a deny that matches nothing, and a scope left empty, warn', () => {
  expect(check({}, [], { deny: ['*/drop_*'] })).toEqual(['"*/drop_*" in deny matches no tool.'])
  expect(check({ readOnly: true })).toEqual(['The scope holds no tool.'])
})

test('a slip in deny is named with the near names, also while another server stays down', () => {
  const warnings = (deny, failed) => checkScope({ ...rules, deny }, {}, { tools, unreachable: ['docs'], failed })
  expect(warnings(['delete_fiel'], ['docs'])).toEqual([
    '"delete_fiel" in deny matches no tool of the servers that are up. Did you mean files/delete_file?',
  ])
  expect(warnings(['delete_fiel'], [])).toEqual([])
  expect(warnings(['docs/erase'], ['docs'])).toEqual([])
})
