import { traitsOf } from '@sluice-mcp/clients'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { readResult, shapeResult } from '../src/index.js'
import { firstText, lastLine, numbered, saying, settingsWith, shown, toolNamed, webPage } from './fixtures.js'

let owners = 0
const forClaude = (changes = {}) =>
  settingsWith({ client: traitsOf('claude-code'), maxResultTokens: undefined, owner: `owner ${owners++}`, ...changes })
const idIn = (result) => /"id":"([\w-]+)"/.exec(lastLine(result))[1]

describe('JSON', () => {
  const rows = (count) => Array.from({ length: count }, (_, id) => ({ id, name: `Row ${id}`, active: id % 2 === 0 }))
  const printed = JSON.stringify(rows(30), null, 2)

  test('that a server printed is compacted, and the original is kept', async () => {
    const settings = forClaude({ args: { sql: 'SELECT * FROM t' } })
    const result = await shown(saying(printed), toolNamed('execute_sql'), settings)
    expect(firstText(result)).toMatch(/^\{"columns":\["id","name","active"\],"rows":\[\[0,"Row 0",true\],/)
    expect(firstText(await readResult({ id: idIn(result) }, settings))).toBe(printed)
  })

  test('arrives whole if compacting makes it fit, and else as a preview of what the tool sent', async () => {
    const shape = (count) => shapeResult(saying(JSON.stringify(rows(count), null, 2)), toolNamed(), forClaude())
    expect((await shape(350)).shapeSteps).toEqual(['trimmed'])
    expect((await shape(2000)).shapeSteps).toEqual(['previewed'])
  })

  test.each([
    ['read_text_file', { path: '/app/settings' }, printed],
    ['get', { name: 'package.json' }, printed],
    ['get', { where: { names: ['.eslintrc'] } }, printed],
    ['search', { query: 'composer.lock' }, printed],
    ['fetch', { url: 'https://example.com/data' }, printed],
    ['get_object', { bucket: 'b', id: 'rows' }, printed],
    ['getFileById', { id: '7' }, printed],
    ['run', { command: 'cat rows' }, printed],
    ['get', {}, `${printed}\n`],
  ])('from %s %j may be a file, and stays byte for byte', async (tool, args, text) => {
    const result = saying(text)
    expect(await shown(result, toolNamed(tool), forClaude({ args }))).toBe(result)
  })

  test.each([
    ['an unknown client', { client: undefined }, {}],
    ['Codex', { client: traitsOf('codex-mcp-client') }, {}],
    ['json: false', { trim: { 'web/*': { json: false } } }, {}],
    ['maxResultTokens: 0', { maxResultTokens: 0 }, {}],
    ['an error', {}, { isError: true }],
    ['other data in structuredContent', {}, { structuredContent: { total: 30 } }],
  ])('is left alone with %s', async (_, changes, more) => {
    const result = { ...saying(printed), ...more }
    expect(await shown(result, toolNamed(), forClaude(changes))).toBe(result)
  })

  test('is left alone if the client would show structuredContent that is as short', async () => {
    const structuredContent = Object.fromEntries(rows(60).map(({ name, id }) => [name, { id }]))
    const result = { ...saying(JSON.stringify(structuredContent, null, 2)), structuredContent }
    expect(await shown(result, toolNamed(), forClaude())).toBe(result)
  })
})

describe('a browser snapshot', () => {
  const tool = toolNamed('browser_snapshot', 'browser')
  const menu = (page = '') =>
    numbered(100, (at) => `  - link "Shelf ${at}" [ref=${page}e${at + 2}] [cursor=pointer]:\n    - /url: /c/${at}`)
  const snapshot = (main, page = '') =>
    `### Snapshot\n- navigation "Shop" [ref=${page}e1]:\n${menu(page)}\n- main [ref=${page}e200]:\n  - ${main}`

  test('folds the menu that the last one had, says what it holds, and gives it back by lines', async () => {
    const settings = forClaude()
    const first = saying(snapshot('heading "Kettles"'))
    expect(await shown(first, tool, settings)).toBe(first)
    const second = await shown(saying(snapshot('heading "Toasters"', 'f1')), tool, settings)
    expect(firstText(second).split('\n')).toEqual([
      '### Snapshot',
      expect.stringMatching(
        /^\[Lines 2-202 not shown, unchanged; refs f1e1 to f1e101; 100 link, 1 navigation; "Shop" "Shelf 0" /,
      ),
      '- main [ref=f1e200]:',
      '  - heading "Toasters"',
    ])
    const lines = firstText(await readResult({ id: idIn(second), lines: '2-202' }, settings))
    expect(lines).toContain('link "Shelf 99" [ref=f1e101]')
    expect(lines).not.toContain('main')
  })

  test('comes whole to an agent that takes it again without having read the folds', async () => {
    const settings = forClaude()
    await shown(saying(snapshot('heading "Kettles"')), tool, settings)
    const result = saying(snapshot('heading "Toasters"'))
    expect((await shapeResult(result, tool, settings)).shapeSteps).toEqual(['folded'])
    expect(await shown(result, tool, settings)).toBe(result)
  })

  test('comes whole again although its uids count snapshots, and the next one is folded against that', async () => {
    const settings = forClaude()
    const links = (take) => numbered(250, (at) => `  uid=${take}_${at} link "Shelf ${at}"`)
    const page = (take, items) => saying(`${links(take)}\n  uid=${take}_250 button "Cart ${items}"`)
    await shown(page(8, 1), tool, settings)
    expect(firstText(await shown(page(9, 1), tool, settings))).toContain('not shown')
    expect(await shown(page(10, 1), tool, settings)).toEqual(page(10, 1))
    expect(firstText(await shown(page(11, 2), toolNamed('click', 'browser'), settings))).toMatch(
      /not shown.*\n.*Cart 2/,
    )
  })

  test.each([
    ['little is new', 5, false, 'folded'],
    ['much is new, and the preview was read', 200, true, 'folded'],
    ['much is new, and the preview was enough', 200, false, 'previewed'],
  ])('after one that was previewed, when %s', async (_, newLines, isRead, step) => {
    const settings = forClaude()
    const shared = numbered(500, (at) => `  - link "Brand ${at}" [ref=b${at}]`)
    const page = (name) => saying(`${shared}\n${numbered(newLines, (at) => `  - button "${name} ${at}" [ref=n${at}]`)}`)
    const first = await shapeResult(page('Kettle'), tool, settings)
    expect(first.shapeSteps).toEqual(['previewed'])
    if (isRead) await readResult({ id: first.storedId, lines: '1' }, settings)
    expect((await shapeResult(page('Toaster'), tool, settings)).shapeSteps).toEqual([step])
  })

  test.each([
    ["another owner's", tool, { owner: 'someone else' }, snapshot('text: b')],
    ["another agent's", tool, { agent: 'reader' }, snapshot('text: b')],
    ["another server's", toolNamed('browser_snapshot', 'other'), {}, snapshot('text: b')],
    ['one in a file', toolNamed('read_page', 'browser'), { args: { file: 'page.yml' } }, snapshot('text: b')],
    ['a diff of two', tool, {}, `${snapshot('text: b')}\n+ - text: c`],
    ['one whose refs have moved', tool, {}, snapshot('text: b').replaceAll('ref=e', 'ref=e1')],
  ])('%s is not folded', async (_, secondTool, changes, text) => {
    const settings = forClaude()
    await shown(saying(snapshot('text: a')), tool, settings)
    const result = saying(text)
    expect(await shown(result, secondTool, { ...settings, ...changes })).toBe(result)
  })

  test('always shows new and changed lines, and its folds stand for exactly the lines that they name', async () => {
    const earlier = snapshot('text: a').split('\n')
    const edit = fc.record({ at: fc.nat(earlier.length - 1), removed: fc.nat(3), added: fc.nat(2) })
    const base = forClaude()
    const property = fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 6 }), async (edits) => {
      const settings = { ...base, owner: `owner ${owners++}` }
      const lines = [...earlier]
      for (const [index, { at, removed, added }] of edits.entries()) {
        lines.splice(at, removed, ...Array.from({ length: added }, (_, n) => `    - text: new ${index} ${n}`))
      }
      await shown(saying(earlier.join('\n')), tool, settings)
      const result = await shapeResult(saying(lines.join('\n')), tool, settings)
      expect(result.shapeSteps).toEqual(['folded'])
      const unfolded = firstText(result.shown)
        .split('\n')
        .flatMap((line) => {
          const [, first, last] = /^ *\[Lines (\d+)-(\d+) not shown, unchanged/.exec(line) ?? []
          if (!first) return line
          const hidden = lines.slice(first - 1, Number(last))
          expect(earlier.join('\n')).toContain(hidden.join('\n'))
          return hidden
        })
      expect(unfolded).toEqual(lines)
    })
    await fc.assert(property, { seed: 17, numRuns: 40 })
  })
})

describe('a built-in page rule', () => {
  test.each([
    ['firecrawl_scrape', { markdown: webPage(), metadata: { title: '**Kettles**' } }],
    ['scrape_batch', [{ status: 'fulfilled', value: { url: 'https://shop.example', content: webPage() } }]],
  ])("strips the page in %s's JSON, and one grep brings a link back", async (name, reply) => {
    const settings = forClaude()
    const result = await shown(saying(JSON.stringify(reply, null, 2)), toolNamed(name), settings)
    expect(firstText(result)).toContain('* Kettle 7\\n')
    const read = firstText(await readResult({ id: idIn(result), grep: 'Kettle 7' }, settings))
    expect(read).toContain('https://shop.example/kettles/7?')
    expect(read.length).toBeLessThan(700)
  })

  test('gives the links to an agent that fetches the page again without having read them', async () => {
    const settings = forClaude()
    const page = saying(webPage())
    expect(await shown(page, toolNamed('scrape_as_markdown'), settings)).not.toBe(page)
    expect(await shown(page, toolNamed('scrape_as_markdown'), settings)).toBe(page)
  })

  test('leaves the links of a page that has few, unless the user asked for stripping', async () => {
    const page = saying(`${webPage(6)}\n${numbered(200, (at) => `Sentence number ${at} says little.\n`)}`)
    expect(await shown(page, toolNamed('scrape_as_markdown'), forClaude())).toBe(page)
    const asked = forClaude({ trim: { '*': { markdown: true } } })
    expect(lastLine(await shown(page, toolNamed('scrape_as_markdown'), asked))).toContain('Trimmed')
  })
})
