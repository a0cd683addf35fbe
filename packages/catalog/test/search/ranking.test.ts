import { expect, test } from 'vitest'
import { createSearchIndex, type SearchIndex } from '../../src/search/index.js'
import { object, tool } from '../signature/tool.js'

function indexOf(descriptions: Record<string, string>): SearchIndex {
  return createSearchIndex(Object.entries(descriptions).map(([id, description]) => tool(id, { description })))
}

const ids = (index: SearchIndex, query: string, limit = 5): string[] =>
  index.search(query, { limit }).hits.map((hit) => hit.id)

// Of two tools with the same score the first wins, so in these catalogs the right one comes last.

test('a name with no word to spare beats one that says more than was asked', () => {
  const index = indexOf({ 'a/kiln_x_y': 'Fires it.', 'a/kiln____': 'Fires it.' })
  expect(ids(index, 'hot kiln')[0]).toBe('a/kiln____')
})

test('words that stand together in the query count more where they stand together in the tool', () => {
  const index = indexOf({ 'a/one': 'Shows glaze near kiln shelf.', 'a/two': 'Shows shelf near kiln glaze.' })
  expect(ids(index, 'kiln glaze')[0]).toBe('a/two')
  expect(ids(index, 'kiln shelf')[0]).toBe('a/one')
})

test('the thing asked for counts more than the verb', () => {
  expect(ids(indexOf({ 'a/one': 'Merge.', 'a/two': 'Glaze.' }), 'merge glaze')[0]).toBe('a/two')
})

test('what a request says first counts more than its later details', () => {
  const index = indexOf({ 'a/one': 'Shelf.', 'a/two': 'Glaze.' })
  expect(ids(index, 'glaze for my shelf')[0]).toBe('a/two')
  expect(ids(index, 'shelf for my glaze')[0]).toBe('a/one')
})

test('a name of two words run together is found by its second word', () => {
  const index = indexOf({ 'a/one': 'Heats a kiln.', 'a/two': 'Mixes a glaze.', 'kilnglaze/three': 'Does it.' })
  expect(ids(index, 'glaze')).toContain('kilnglaze/three')
})

test('two words run together in a query find the tool that has them apart', () => {
  expect(ids(indexOf({ 'a/one': 'Mixes clay.', 'a/two': 'Mixes kiln glaze.' }), 'kilnglaze')).toEqual(['a/two'])
})

test('a kind of service finds a tool that only names the service, behind one that names the kind', () => {
  const index = indexOf({ 'pipedrive/one': 'Does it.', 'crm/two': 'Does it.', 'a/three': 'Does it.' })
  expect(ids(index, 'our crm')).toEqual(['crm/two', 'pipedrive/one'])
})

test('words that only share a stem are kept apart', () => {
  const index = indexOf({ 'a/one': 'Customize it.', 'a/two': 'Terminate it.' })
  expect(ids(index, 'customers terminal')).toEqual([])
})

test.each([
  ['a path', '/srv/kiln/glaze', 'a/path'],
  ['a Windows path', String.raw`C:\kiln\glaze`, 'a/path'],
  ['an hour', '7:30pm', 'a/time'],
  ['a sum', '12 times 34', 'a/calculate'],
  ['an address', 'https://example.org/kiln', 'a/url'],
  ['a to-do', 'my to-do', 'a/todo'],
])('%s in a query stands for its kind', (_, query, id) => {
  const names = ['kiln_glaze', 'org', 'path', 'time', 'calculate', 'url', 'todo']
  expect(ids(indexOf(Object.fromEntries(names.map((name) => [`a/${name}`, '']))), query)).toEqual([id])
})

test.each(['. Post', '\nPost', ' and after that post'])('a step that begins with %j gets a hit', (joint) => {
  const readers = Object.fromEntries(
    ['a', 'b', 'c', 'd'].map((server) => [`${server}/read_kiln_glaze_clay_shelf_cone`, '']),
  )
  const others = Object.fromEntries(Array.from({ length: 30 }, (_, n) => [`other/t${n}`, '']))
  const index = indexOf({ ...readers, ...others, 'talk/post_memo': '' })
  expect(ids(index, `Read the kiln glaze clay shelf cone${joint} a memo`, 3)).toContain('talk/post_memo')
})

test('a name that no tool has does not make a match weak, but a subject that none has does', () => {
  const index = indexOf({ 'a/one': 'Delete a file.', 'a/two': 'Read a file.', 'a/three': 'Wait.' })
  expect(index.search('delete the file Zorblat').weak).toBe(false)
  expect(index.search('delete the invoice').weak).toBe(true)
})

test('the best of many equal and unequal tools come in order, at any limit', () => {
  const descriptions = Array.from({ length: 300 }, (_, n) => [`a/t${n}`, n % 100 === 99 ? 'kiln glaze' : 'kiln shelf'])
  const index = indexOf(Object.fromEntries(descriptions))
  expect(ids(index, 'kiln glaze')).toEqual(['a/t99', 'a/t199', 'a/t299', 'a/t0', 'a/t1'])
  expect(ids(index, 'kiln glaze', 250)).toHaveLength(250)
})

test('parameters are found through lists, unions and references, but not in definitions that nothing uses', () => {
  const $defs = { Used: object({ kiln: {}, again: { $ref: '#/$defs/Used' } }), Unused: object({ shelf: {} }) }
  const lots = { type: 'array', items: { anyOf: [{ $ref: '#/$defs/Used' }, { const: 'glaze' }] } }
  const index = createSearchIndex([tool('a/one', { inputSchema: { ...object({ lots }), $defs } })])
  expect(['kiln', 'glaze', 'shelf'].map((query) => ids(index, query))).toEqual([['a/one'], ['a/one'], []])
})
