import fc from 'fast-check'
import { parse } from 'smol-toml'
import { expect, test } from 'vitest'
import { commandLineOf, replaceHead } from '../src/entries/command-line.js'
import { json } from '../src/formats/json.js'
import { removeItems } from '../src/formats/lists.js'
import { toml } from '../src/formats/toml.js'

const settings = { seed: 7, numRuns: 300 }
const word = fc.string({
  unit: fc.constantFrom('a', ' ', '"', "'", '\\', ',', ']', '#', '/', '\n', '\u007f', 'é'),
  maxLength: 4,
})
const words = fc.array(word, { maxLength: 3 })

/** A list as people lay it out. */
const listText = (format, comment) =>
  fc
    .tuple(words, fc.constantFrom('', ' ', '\n  ', '\r\n\t', ` ${comment} a, ]\n  `), fc.boolean())
    .map(([items, space, trailing]) => {
      if (items.length === 0) return '[]'
      return `[${items.map((item) => space + format.render(item)).join(',')}${trailing ? ',' : ''}${space}]`
    })

const TOML_LAYOUTS = [
  (args) => `[mcp_servers.db]\ncommand = "x" # why\nargs = ${args}\n\n[other]\na = 1`,
  (args) => `\uFEFF[mcp_servers."db"]\r\n  command='x'\r\n  args=${args}\r\n`,
  (args) => `# mixed\r\n[mcp_servers.db]\ncommand = "x"\r\nargs = ${args}\n`,
  (args) => `[mcp_servers]\ndb = { command = "x", args = ${args} }\n`,
  (args) => `mcp_servers.db.command = "x"\nmcp_servers.db.args = ${args}\n[other]\n`,
  (args) => `mcp_servers = { db = { command = "x", args = ${args} } }\n`,
]
const tomlText = fc.tuple(fc.constantFrom(...TOML_LAYOUTS), listText(toml, '#')).map(([layout, args]) => layout(args))
const jsonText = listText(json, '//').map((args) => `{"mcp_servers": {"db": {"command": "x", "args": ${args}}}}`)
/** Another parser than the one that the edits rest on. */
const parseToml = (text) => structuredClone(parse(text.replace('\uFEFF', '')))

test.each([
  ['TOML', toml, tomlText, parseToml],
  ['JSON', json, jsonText, json.parse],
])('in %s, words put before a command are read back, and taken off to the byte', (_, format, texts, read) => {
  const path = ['mcp_servers', 'db']
  const lineOf = (text) => commandLineOf(read(text).mcp_servers.db)
  fc.assert(
    fc.property(texts, words, (text, added) => {
      const head = ['node', ...added, 'x']
      const argumentCount = lineOf(text).words.length - 1
      const wrapped = replaceHead(lineOf(text), argumentCount, head, format)(text, path)
      expect(lineOf(wrapped).words).toEqual([...head, ...lineOf(text).words.slice(1)])
      expect(replaceHead(lineOf(wrapped), argumentCount, ['x'], format)(wrapped, path)).toBe(text)
    }),
    settings,
  )
})

test('a TOML member that is added is read back, and removed to the byte', () => {
  const additions = fc.oneof(
    words.map((args) => [['sluice'], { command: 'node', args }]),
    words.map((list) => [['db', 'a.b'], list]),
  )
  fc.assert(
    fc.property(tomlText, additions, (text, [keys, value]) => {
      const path = ['mcp_servers', ...keys]
      const added = toml.set(text, path, value)
      expect(path.reduce((table, key) => table[key], parseToml(added))).toEqual(value)
      expect(toml.remove(added, path)).toBe(text)
    }),
    settings,
  )
})

test('a TOML table is removed with the tables below it', () => {
  const text = 'a = 1\n\n[s.x]\nb = 2\n\n# kept\n[s.y]\nc = 3\n\n[s.x.tools.t]\nd = 4\n'
  expect(toml.remove(text, ['s', 'x'])).toBe('a = 1\n\n# kept\n[s.y]\nc = 3\n')
})

test('any one item can be taken out of a list, and no comment goes with it', () => {
  fc.assert(
    fc.property(listText(json, '//'), fc.nat(2), (list, index) => {
      const text = `{"a": ${list}}`
      const edited = removeItems(text, json.listAt(text, ['a']), index, 1)
      expect(json.parse(edited).a).toEqual(json.parse(text).a.toSpliced(index, 1))
      expect(edited.split('// a').length).toBe(text.split('// a').length)
    }),
    settings,
  )
})
