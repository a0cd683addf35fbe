import { readConfig } from '@sluice-mcp/catalog'
import { expect, test } from 'vitest'
import { readSettings } from '../src/settings.js'

const read = (keys) => readSettings(readConfig({ mcpServers: {}, ...keys }))

test("another program's top-level keys are left to it", () => {
  expect(read({ log: { level: 'debug' }, changes: ['added a server'], delegates: ['ann'] })).toEqual({})
})

test.each([{ log: 'off' }, { changes: 'hold' }, { delegates: { order: ['claude'] } }])(
  '%j is refused at the top level, where it would restrict nothing',
  (keys) => {
    expect(() => read(keys)).toThrow('belongs under "sluice"')
  },
)
