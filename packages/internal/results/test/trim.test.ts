import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { readResult, trimRulesSchema, trimText } from '../src/index.js'
import {
  allPages,
  callAfter,
  firstText,
  lastLine,
  numbered,
  saying,
  settingsWith,
  shown,
  toolNamed,
  webPage,
} from './fixtures.js'

const page = saying(webPage())
const markdown = { trim: { '*': { markdown: true } } }

describe('which results are stripped', () => {
  test('a rule strips a page, keeps its fences, and says where the original is', async () => {
    const settings = settingsWith(markdown)
    const result = await shown(structuredClone(page), toolNamed(), settings)
    expect(firstText(result)).toMatch(/^Kettles\n\n(?:\* Kettle \d+\n)+\n```py\nf\(\*a, \*\*b\)\n```$/)
    expect(firstText(await readResult(callAfter('Original', result), settings))).toBe(webPage())
  })

  test.each([
    ['web', 'mcp-fetch', 'fetch', true],
    ['fetch', 'other', 'fetch', true],
    ['web', undefined, 'scrape_as_markdown', true],
    ['web', 'other', 'firecrawl_scrape', true],
    ['web', 'Bright Data', 'scrape_as_html', false],
    ['files', 'my-files', 'fetch', false],
  ])(
    'by default, for the server %s, which calls itself %s, and the tool %s: %s',
    async (server, serverName, tool, stripped) => {
      const result = await shown(page, toolNamed(tool, server), settingsWith({ serverName }))
      expect(result !== page).toBe(stripped)
    },
  )

  test('the most specific pattern has the last word, over a built-in rule too', async () => {
    const trim = { 'web/fetch': { links: 'keep' as const }, 'web/raw': { markdown: false }, '*': { markdown: true } }
    expect(await shown(page, toolNamed('raw'), settingsWith({ trim }))).toBe(page)
    const kept = await shown(saying(webPage(200)), toolNamed('fetch'), settingsWith({ trim }))
    expect(firstText(kept)).toContain('* Kettle 1 (https://shop.example/kettles/1?')
    const off = settingsWith({ serverName: 'mcp-fetch', trim: { fetch: { markdown: false } } })
    expect(await shown(page, toolNamed('fetch'), off)).toBe(page)
  })

  test('the switch, an error, or a saving smaller than the closing line leaves the result alone', async () => {
    expect(await shown(page, toolNamed(), settingsWith({ ...markdown, stripMarkdown: false }))).toBe(page)
    for (const result of [{ ...page, isError: true }, saying('**Done**, see [this](https://example.com)')]) {
      expect(await shown(result, toolNamed(), settingsWith(markdown))).toBe(result)
    }
  })

  test.each([
    ['JSON', JSON.stringify({ glob: '**/*.ts', content: webPage() }, null, 2)],
    ['JSON that was cut off', JSON.stringify([{ page: webPage() }]).slice(0, -9)],
    ['JSON after a title', `Found:\n${JSON.stringify({ page: webPage() })}`],
    ['indented JSON after a title', `Found:\n${JSON.stringify({ page: webPage() }, null, 2)}`],
    ['a JSON string', JSON.stringify(webPage())],
    ['a long doc comment', `import 'a'\n/**\n${webPage().replace(/^/gm, ' * ')}\n */`],
    ['reStructuredText', `.. note:: See **this**\n\n${webPage()}`],
    ['a diff', `--- a/x.md\n+++ b/x.md\n@@ -1,2 +1,2 @@\n${webPage()}`],
    ['Python', numbered(9, (at) => `# Step ${at}\ndef __step${at}__(*args, **kw):\n    return a*b*c\n`)],
    ['TypeScript', readFileSync(new URL('../src/shape.ts', import.meta.url), 'utf8')],
    ["fetch's raw content", `Content type text/plain cannot be simplified to markdown, but here it is:\n${webPage()}`],
  ])('%s is never stripped', async (_, text) => {
    expect(await trimText(text, { markdown: true })).toBe(text)
  })

  test('a page is stripped although it starts with a bracket or quotes a diff', async () => {
    for (const start of ['[](/logo)', '[1](/one)', '```diff\n--- a\n+++ b\n@@ -1 +1 @@\n```']) {
      expect(await trimText(`${start}\n\n${webPage()}`, { markdown: 'auto' })).not.toContain('https:')
    }
  })

  test('a built-in rule strips a page with no links, but not plain text or a page with code outside fences', async () => {
    const prose = numbered(20, () => 'Some **bold** words')
    expect(await trimText(`# Notes\n\n${prose}`, { markdown: 'auto' })).not.toMatch(/[#*]/)
    for (const text of [numbered(50, () => '# Calls __init__ on *it*'), `${prose}\nrun(*args)`]) {
      expect(await trimText(text, { markdown: 'auto' })).toBe(text)
    }
  })

  test('pages inside JSON are stripped only in the fields that the user names, and nothing else changes', async () => {
    const json = `{"id":12345678901234567890,"data":[{"markdown":${JSON.stringify(webPage())},"title":"**a**"}]}`
    for (const unasked of [settingsWith(), settingsWith(markdown)]) {
      expect(await shown(saying(json), toolNamed('firecrawl_scrape'), unasked)).toEqual(saying(json))
    }
    const settings = settingsWith({ trim: { firecrawl_scrape: { fields: ['markdown'] } } })
    const text = firstText(await shown(saying(json), toolNamed('firecrawl_scrape'), settings))
    expect(text).toMatch(/^\{"id":12345678901234567890,"data":\[\{"markdown":"Kettles\\n.*","title":"\*\*a\*\*"\}\]\}$/)
  })

  test('a mistyped rule is refused', () => {
    expect(trimRulesSchema.safeParse({ 'web/*': { markdwon: true } }).error?.message).toContain('markdwon')
  })
})

describe('a trimmed result', () => {
  test('that is still too long is paged, and its original can be read whole', async () => {
    const settings = settingsWith({ ...markdown, maxResultTokens: 500 })
    const first = await shown(saying(webPage(400)), toolNamed(), settings)
    expect((await allPages(first, settings)).map(firstText).join('')).toBe(
      await trimText(webPage(400), { markdown: true }),
    )
    const original = await readResult(callAfter('Original', first), settings)
    expect((await allPages(original, settings)).map(firstText).join('')).toBe(webPage(400))
  })

  test('loses a copy in structuredContent, unless the client was shown the output schema', async () => {
    const result = { ...page, structuredContent: { result: webPage() } }
    expect(await shown(result, toolNamed(), settingsWith(markdown))).not.toHaveProperty('structuredContent')
    const unpaged = await shown(result, toolNamed(), settingsWith({ ...markdown, maxResultTokens: 0 }))
    expect(unpaged.structuredContent).toBe(result.structuredContent)
    expect(lastLine(unpaged)).toContain('Trimmed')
  })
})

describe('json: true', () => {
  test('keeps every literal and the order of keys', async () => {
    const json = '{ "2": 1.10, "1": [ 9223372036854775807, 1e400, -0 ],\n "a b": "x  \\u00e9\\"", "1": { } }'
    expect(await trimText(json, { json: true })).toBe(
      '{"2":1.10,"1":[9223372036854775807,1e400,-0],"a b":"x  \\u00e9\\"","1":{}}',
    )
  })

  test('writes like objects as columns and rows, and unlike ones as they are', async () => {
    const like = [1, 2, 3].map((n) => ({ identifier: n, description: null }))
    expect(await trimText(JSON.stringify(like), { json: true })).toBe(
      '{"columns":["identifier","description"],"rows":[[1,null],[2,null],[3,null]]}',
    )
    for (const value of [[...like, { identifier: 4 }], { like, own: { columns: ['a'], rows: [[1]] } }]) {
      expect(await trimText(JSON.stringify(value, null, 2), { json: true })).toBe(JSON.stringify(value))
    }
  })

  test('survives deep nesting', async () => {
    const deep = `${'['.repeat(50_000)}1${']'.repeat(50_000)}`
    expect(await trimText(`[ 1, ${deep} ]`, { json: true })).toBe(`[1,${deep}]`)
  })

  test('can always be undone', async () => {
    const row = fc.record({ identifier: fc.jsonValue({ maxDepth: 2 }), description: fc.string() })
    const expand = (_: string, value: { columns?: string[]; rows: unknown[][] } | null): unknown =>
      value?.columns
        ? value.rows.map((cells) => Object.fromEntries(cells.map((cell, at) => [value.columns?.[at], cell])))
        : value
    await fc.assert(
      fc.asyncProperty(fc.array(fc.oneof(fc.jsonValue(), fc.array(row))), async (value) => {
        const compact = await trimText(JSON.stringify({ value }, null, '\t'), { json: true })
        expect(compact).not.toContain('\n')
        expect(JSON.stringify(JSON.parse(compact, expand))).toBe(JSON.stringify({ value }))
      }),
      { seed: 3, numRuns: 200 },
    )
  })
})
