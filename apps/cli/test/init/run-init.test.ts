import { jsonOf, local, world } from '@sluice-mcp/client-setup'
import { expect, test } from 'vitest'
import { runInit } from '../../src/init/run-init.js'
import { Output } from '../../src/shell/output.js'
import { ownShell } from '../../src/shell/own-shell.js'

test.each([
  [['gemini', 'y'], ['db', 'sluice'], undefined],
  [['gemini', ''], ['db', 'db'], 'Nothing was changed.'],
  [[''], ['db', 'db'], 'Nothing was changed.'],
])('on a terminal, the answers %j leave the servers %j', async (answers, servers, failure) => {
  const { write, options } = world('gemini')
  const files = ['home/.cursor/mcp.json', 'home/.gemini/settings.json'].map((file) =>
    write(file, { mcpServers: { db: local() } }),
  )
  const unasked = [...answers]
  const shell = {
    ...ownShell(),
    tty: { stdin: true, stdout: true, stderr: true },
    write: async (): Promise<void> => {},
    ask: async (): Promise<string> => unasked.shift() ?? '',
  }
  expect(await runInit(options, {}, shell, new Output(shell)).catch((error) => error.message)).toBe(failure)
  expect(files.flatMap((file) => Object.keys(jsonOf(file).mcpServers))).toEqual(servers)
  expect(unasked).toEqual([])
})
