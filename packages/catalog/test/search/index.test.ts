import fc from 'fast-check'
import { expect, test } from 'vitest'
import { createSearchIndex } from '../../src/search/index.js'
import { object, tool } from '../signature/tool.js'

const described = Object.entries({
  'disk/read_file': 'Read the contents of a file.',
  'disk/read_file_range': 'Read file lines: read a file from one line of the file to another.',
  'disk/create_directory': 'Create a directory.',
  'disk/delete_file': 'Delete a file.',
  'cloud/read_file': 'Read the contents of a file.',
  'surfer/navigate': 'Navigate to a URL.',
  'surfer/takeScreenshot': 'Capture the page.',
  'talk/post_message': 'Post a message to a channel.',
  'forge/list_pull_requests': 'List the pull requests of a GitHub repository.',
  'sky/lookup': '查询城市的天气预报',
  'sora/honyaku': '文章を英語にほんやくします',
  'cho/mot': 'Đặt vé máy bay',
  'cho/hai': 'Khóa thẻ',
  'dom/odin': 'Удаляет папки',
  'mind/store': 'Store a fact in memory.',
  'menu/carte': 'Affiche le menu du café.',
  'misc/everything': `Does a lot. ${'It may read, post, list or navigate a file, message, page, directory or channel. '.repeat(30)}`,
}).map(([id, description]) => tool(id, { description }))
const inputSchema = object({ job: object({ cadence: { enum: ['hourly'], description: 'How often the backup runs' } }) })
const tools = [...described, tool('ops/configure', { inputSchema })]
const index = createSearchIndex(tools)
const ids = (query: string, limit = 5): string[] => index.search(query, { limit }).hits.map((hit) => hit.id)

test.each([
  ['an id', 'cloud/read_file', 'cloud/read_file'],
  ['a name as a client shows it', 'mcp__cloud__read_file', 'cloud/read_file'],
  ['a name among other words', 'use delete_file to read the contents', 'disk/delete_file'],
  ['a name in words', 'Read File', 'disk/read_file'],
  ['the server', 'read a file in the cloud', 'cloud/read_file'],
  ['inflected words', 'posting messages', 'talk/post_message'],
  ['synonyms', 'make a folder', 'disk/create_directory'],
  ['jargon', 'show PRs', 'forge/list_pull_requests'],
  ['a brand in lower case', 'github', 'forge/list_pull_requests'],
  ['a missing letter', 'screnshot', 'surfer/takeScreenshot'],
  ['swapped letters', 'naivgate', 'surfer/navigate'],
  ['a word written as two', 'git hub', 'forge/list_pull_requests'],
  ['the kind of a value', 'https://example.com/delete/file', 'surfer/navigate'],
  ['what is opened', 'open a web page', 'surfer/navigate'],
  ['the verb, not the fact', 'Remember that I delete a file in every directory', 'mind/store'],
  ['a chatty request', 'Hi! Could you please help me? I really need to get rid of an old file.', 'disk/delete_file'],
  ['a nested parameter', 'cadence', 'ops/configure'],
  ['an enum value', 'hourly', 'ops/configure'],
  ["a parameter's description", 'backup', 'ops/configure'],
  ['Chinese', '明天的天气预报', 'sky/lookup'],
  ['English for a Chinese description', 'weather', 'sky/lookup'],
  ['Japanese', 'ほんやく', 'sora/honyaku'],
  ['Vietnamese typed without accents', 'dat', 'cho/mot'],
  ['a word that is a stop word without its accent', 'thẻ', 'cho/hai'],
  ['another form of a Russian word', 'удалить', 'dom/odin'],
  ['a word without its accent', 'cafe', 'menu/carte'],
])('a tool is found by %s', (_, query, id) => {
  expect(ids(query)[0]).toBe(id)
})

test('each step of a request gets a hit', () => {
  expect(ids('read the contents of the file lines, then post a message', 3)).toContain('talk/post_message')
})

test('a match is weak when most of the query matches nothing', () => {
  expect(index.search('delete a file').weak).toBe(false)
  expect(index.search('knit a woollen scarf page')).toMatchObject({ weak: true, hits: { length: 2 } })
  expect(index.search('')).toEqual({ weak: true, hits: [], closeness: [] })
  expect(createSearchIndex([]).search('file')).toEqual({ weak: true, hits: [], closeness: [] })
})

test('a tool that the filter refuses leaves no trace, even when named', () => {
  const filter = ({ server }: { server: string }): boolean => server !== 'menu'
  expect(index.search('menu/carte', { filter })).toEqual({ weak: true, hits: [], closeness: [] })
})

test('the filter applies before the limit', () => {
  const { hits } = index.search('read file', { limit: 1, filter: ({ server }) => server === 'misc' })
  expect(hits.map((hit) => hit.id)).toEqual(['misc/everything'])
})

test('only the first 2,000 characters of a query are read', () => {
  expect(ids(`${'_'.repeat(1990)} hourly`)).toEqual(['ops/configure'])
  expect(ids(`${'_'.repeat(1_000_000)} hourly`)).toEqual([])
})

test('any query gives distinct hits within the limit and the filter', () => {
  const word = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('read_file', 'and', 'post', 'file', '__proto__'))
  const property = fc.property(fc.array(word), fc.nat(6), (words, limit) => {
    const { hits } = index.search(words.join(' '), { limit, filter: ({ server }) => server !== 'disk' })
    expect(hits.length).toBeLessThanOrEqual(limit)
    expect(hits).toEqual([...new Set(hits)].filter(({ server }) => server !== 'disk'))
  })
  fc.assert(property, { seed: 1, numRuns: 300 })
})

test.each([
  [['find_node', 'walk_path', 'show_snippet', 'run_query', 'scan_code', 'build_index'], ' '],
  [['find-node', 'walk-path', 'showSnippet', 'runQuery', 'code.scan', 'index.build', 'sha256'], ' and then '],
  [['find', 'walk', 'show', 'run', 'scan', 'build', 'list_all'], ', '],
  [['find_node', 'walk_path', 'show_snippet', 'run_query', 'scan_code', 'build_index'], '|'],
])('every tool that a query names is a hit, unless a limit is given: %j', (names, separator) => {
  const decoys = names.map((name) => tool(`b/decoy_${name}`, { description: names.join(' ') }))
  const { search } = createSearchIndex([...decoys, ...names.map((name) => tool(`a/${name}`))])
  expect(search(names.join(separator)).hits.map(({ definition }) => definition.name)).toEqual(names)
  expect(search(names.join(separator), { limit: 2 }).hits).toHaveLength(2)
})
