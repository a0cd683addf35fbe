import { createSandbox, JSON_PIECES, longRuns, oddText, SEEDED } from '@sluice-mcp/test-kit'
import fc from 'fast-check'
import { afterAll, expect, test } from 'vitest'
import { readConfig } from '../../src/config/config.js'
import { parseEnvFile } from '../../src/config/env-file.js'
import { createExpander } from '../../src/config/expand.js'
import { createMasks } from '../../src/config/secrets.js'

const sandbox = createSandbox()
afterAll(sandbox.remove)

function forAllText(pieces, check) {
  fc.assert(fc.property(oddText(pieces), check), SEEDED)
  for (const text of longRuns(pieces)) check(text)
}

test('any text in place of an entry leaves its neighbour whole, or is refused with the file named', () => {
  forAllText(JSON_PIECES, (text) => {
    const path = sandbox.write('mcp.json', `{"mcpServers": {"good": {"command": "x"}, "odd": ${text}}}`)
    let good: unknown
    try {
      good = readConfig(path).servers.good
    } catch (error) {
      return void expect(error).toMatchObject({ code: 'BAD_CONFIG', message: expect.stringContaining(path) })
    }
    expect(good).toEqual({ command: 'x' })
  })
})

test('no text in an env file makes the next variable vanish in silence', () => {
  forAllText(['A', '=', 'A=', 'A="\n', 'A:', 'export ', ...'"\'`#\\'], (text) => {
    let last: unknown
    try {
      last = parseEnvFile(`${text}\nLAST=1\n`).LAST
    } catch (error) {
      return void expect(error.message).toMatch(
        /^line \d+ (?:is not NAME=value|has a # in its value, which needs quotes)$/,
      )
    }
    expect(last).toBe('1')
  })
})

test('expanding ends on any text, and changes none that closes no variable', () => {
  const { expand } = createExpander({ A: 'a' }, '/')
  forAllText(['${', '${A', '${B:-', '${B:-${A}', '}', ':-', 'env:'], (text) => {
    if (text.split('${').length > 101) expect(() => expand(text)).toThrow('over 100 variables')
    else if (text.includes('}')) expect(expand(text)).toBeTypeOf('string')
    else expect(expand(text)).toBe(text)
  })
})

test('a secret is masked whatever else the server is given', () => {
  forAllText(['key=', '"', '://', 'a:', '@', '/', 'a1', '-', 'token'], (text) => {
    const launch = { type: 'stdio', command: 'x', args: [text], cwd: '/', env: { X: text, API_KEY: `zzzz${text}` } }
    expect(createMasks(launch, new Map(), {}).message(`zzzz${text}`).includes('zzzz')).toBe(false)
  })
})
