// Who gets a preview, who gets a result whole, and what stays beside a preview.
import { exceedsLimit, traitsOf } from '@sluice-mcp/clients'
import { describe, expect, test } from 'vitest'
import { createFileStore, mayShorten, readResult, shapeResult } from '../src/index.js'
import {
  allPages,
  allText,
  callAfter,
  clientSettings,
  firstText,
  numbered,
  saying,
  shown,
  temporaryFolder,
  toolNamed,
} from './fixtures.js'

/** About ten tokens a line. */
const prose = (lines: number): string => numbered(lines, (at) => `Request ${at} was served from the cache`)
const [small, medium, huge] = [saying(prose(400)), saying(prose(1000)), saying(prose(5000))]
let calls = 0

async function stepsFor(result, settings, definition = {}) {
  const tool = toolNamed('get', `server${calls++}`)
  return (await shapeResult(result, { ...tool, definition: { ...tool.definition, ...definition } }, settings))
    .shapeSteps
}

test.each([
  ['claude-code', undefined, [[], ['previewed'], ['previewed']]],
  ['Visual Studio Code', undefined, [['previewed'], ['previewed'], ['previewed']]],
  ['codex-mcp-client', undefined, [[], [], []]],
  ['my-program', undefined, [[], [], ['paged']]],
  ['claude-code', 20_000, [[], [], ['previewed']]],
  ['claude-code', 1000, [['previewed'], ['previewed'], ['previewed']]],
  ['claude-code', 0, [[], [], []]],
  ['codex-mcp-client', 20_000, [[], [], ['paged']]],
])('%s with maxResultTokens %s gets %j', async (client, maxResultTokens, expected) => {
  const settings = clientSettings(client, { maxResultTokens })
  expect(await Promise.all([small, medium, huge].map((result) => stepsFor(result, settings)))).toEqual(expected)
  expect(mayShorten(settings)).toBe(expected.flat().length > 0)
})

test('a result just over the default budget is not paged, but one over a budget that was set is', async () => {
  const justOver = saying('1 '.repeat(5100))
  expect(await stepsFor(justOver, clientSettings('my-program'))).toEqual([])
  expect(await stepsFor(justOver, clientSettings('my-program', { maxResultTokens: 10_000 }))).toEqual(['paged'])
})

test.each([
  ['read_text_file', { path: '/srv/Makefile' }, true],
  ['read_multiple_files', { paths: ['a b/notes', 'c'] }, true],
  ['get_file_contents', { repo: 'next.js', path: 'LICENSE' }, true],
  ['open', { target: 'C:\\logs\\app.out' }, true],
  ['git_show', { revision: 'HEAD:README.md' }, true],
  ['fetch', { url: 'https://example.com/a.md' }, false],
  ['git_show', { repo_path: '/srv/app.git', revision: 'v1.2' }, false],
  ['directory_tree', { path: '/tmp/tmp.abc' }, false],
  ['query', { table: 'public.users', sql: 'select * from a.b' }, false],
])("%s %j is whole up to the client's limit: %s", async (name, args, isWhole) => {
  const settings = clientSettings('claude-code', { args })
  expect(await stepsFor(medium, settings, { name })).toEqual(isWhole ? [] : ['previewed'])
  expect(await stepsFor(huge, settings, { name })).toEqual(['previewed'])
})

test.each([
  [{ readOnlyHint: false }, []],
  [{ destructiveHint: true }, []],
  [{ readOnlyHint: true, destructiveHint: true }, ['previewed']],
])('the answer of a tool marked %j takes the steps %j', async (annotations, steps) => {
  expect(await stepsFor(medium, clientSettings(), { annotations })).toEqual(steps)
})

describe.each(['claude-code', 'gemini-cli-mcp-client', 'copilot-cli', 'opencode', 'Visual Studio Code'])(
  '%s',
  (client) => {
    test.each([
      ['short lines', 'a\n'.repeat(40_000)],
      ['Russian', 'Шлюз хранит весь результат. '.repeat(4000)],
      ['digits', '1 2 '.repeat(30_000)],
    ])('would cut no page or search of %s, even under a larger budget', async (_, text) => {
      const store = createFileStore({ folder: temporaryFolder() })
      const { storedId: id } = await shapeResult(saying(text), toolNamed(client), clientSettings(client, { store }))
      for (const maxResultTokens of [undefined, 100_000]) {
        const settings = clientSettings(client, { store, maxResultTokens })
        const pages = await allPages(await readResult({ id }, settings), settings)
        expect(pages.map(firstText).join('')).toBe(text)
        const search = await readResult({ id, grep: '\\S', limit: 1e6, context: 50_000 }, settings)
        for (const answer of [...pages, search])
          expect(exceedsLimit(allText(answer), traitsOf(client).resultLimit)).toBe(false)
      }
    })
  },
)

test('a repeated call comes whole until its preview is read, also if another process reads it', async () => {
  const folder = temporaryFolder()
  const inProcess = (args) => clientSettings('claude-code', { store: createFileStore({ folder }), args })
  const call = (result, args = { a: 1, b: 2 }) => shapeResult(result, toolNamed('again'), inProcess(args))
  await call(medium)
  expect((await call(medium, { a: 1, b: 3 })).shapeSteps).toEqual(['previewed'])
  expect(await call(medium, { b: 2, a: 1 })).toEqual({ shown: medium, shapeSteps: ['repeated'] })

  const changed = await call(huge)
  expect(changed.shapeSteps).toEqual(['previewed'])
  await readResult({ id: changed.storedId, lines: '1' }, inProcess({}))
  expect((await call(huge)).shapeSteps).toEqual(['previewed'])
})

test('a call whose time and id differ comes whole at the third try, and one whose words differ never does', async () => {
  const settings = clientSettings()
  const stepsAfter = async (head) =>
    (await shapeResult(saying(`${head}\n${prose(1000)}`), toolNamed('timed'), settings)).shapeSteps
  expect(await stepsAfter('Request ab3f-77 took 2s')).toEqual(['previewed'])
  expect(await stepsAfter('Request 9c1e-ee took 1.25s')).toEqual(['previewed'])
  expect(await stepsAfter('Request 77aa-01 took 3s')).toEqual(['repeated'])
  expect(await stepsAfter('Request 77aa-02 took 4s')).toEqual(['previewed'])
  for (const word of ['failed', 'ended', 'stopped']) expect(await stepsAfter(`It ${word}`)).toEqual(['previewed'])
})

test('the offset of JSON after an image is where its pages have it', async () => {
  const rows = (name) => saying(JSON.stringify(Array(1400).fill({ name }), null, 2)).content
  const content = [...rows('first row'), { type: 'image', data: 'AA', mimeType: 'image/png' }, ...rows('later row')]
  const settings = clientSettings()
  const { shown, storedId: id } = await shapeResult({ content }, toolNamed('pictured'), settings)
  const offset = Number(/\[Text at offset (\d+)/.exec(allText(shown))[1])
  expect(firstText(await readResult({ id, offset }, settings))).toBe(content[2].text)
})

describe.each(['claude-code', 'my-program'])('for %s', (client) => {
  const image = (data) => ({ type: 'image', data, mimeType: 'image/png' })
  const text = (text, audience?) => ({ type: 'text', text, ...(audience && { annotations: { audience } }) })

  test("blocks keep their order, their captions and their audience, and a view's resource stays one", async () => {
    const view = { type: 'resource', resource: { uri: 'ui://chart', text: prose(5000) } }
    const forUser = text('For your eyes', ['user'])
    const long = text(prose(5000), ['assistant'])
    const blocks = [text('Before'), image('AA'), long, image('BB'), text('After'), forUser, view, long, image('CC')]
    const settings = clientSettings(client)
    const { shown, storedId: id } = await shapeResult({ content: blocks }, toolNamed('blocks'), settings)
    expect(shown.content).toEqual([
      ...blocks.slice(0, 2),
      text(expect.stringContaining('Request 0'), ['assistant']),
      ...blocks.slice(3, 7),
      text(expect.stringMatching(/^\[Text at offset \d+\]$/)),
      image('CC'),
      text(expect.stringContaining('read_result')),
    ])
    expect(allText(await readResult({ id, grep: 'your eyes' }, settings))).toContain('No matches')
  })

  test('a view keeps its structuredContent', async () => {
    const tool = toolNamed('chart')
    tool.definition._meta = { ui: { resourceUri: 'ui://chart' } }
    const structuredContent = { points: prose(5000) }
    const result = await shown({ ...huge, structuredContent }, tool, clientSettings(client))
    expect(result.structuredContent).toBe(structuredContent)
    expect(allText(result).length).toBeLessThan(40_000)
  })
})

test('of a text and a structuredContent that differ, the larger is previewed and the other can be read', async () => {
  const settings = clientSettings()
  const result = await shown(
    { ...small, structuredContent: { rows: prose(5000).split('\n') } },
    toolNamed('both'),
    settings,
  )
  expect(firstText(result)).toContain('rows: [5000 items]')
  const text = await readResult(callAfter('Text', result), settings)
  expect(firstText(text)).toBe(firstText(small))
})
