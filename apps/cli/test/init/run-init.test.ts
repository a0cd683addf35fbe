import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { createSandbox } from '@sluice-mcp/test-kit'
import { expect, onTestFinished, test } from 'vitest'
import { runInit } from '../../src/init/run-init.js'
import { Output } from '../../src/shell/output.js'
import { ownShell } from '../../src/shell/own-shell.js'

test.each([
  [['gemini', 'y'], ['db', 'db', 'sluice'], undefined],
  [['gemini', ''], ['db', 'db'], 'Nothing was changed.'],
  [[''], ['db', 'db'], 'Nothing was changed.'],
])('on a terminal, the answers %j leave the servers %j', async (answers, servers, failure) => {
  const { write, root, home, project, remove } = createSandbox()
  onTestFinished(remove)
  const options = {
    machine: { platform: process.platform, home, cwd: project, env: {}, root },
    stateFolder: join(root, 'state'),
    store: join(root, 'results'),
    userConfigs: [join(root, 'config.json')],
    gateway: ['node', 'sluice-gateway.js'],
    anyway: [],
  }
  const files = ['home/.cursor/mcp.json', 'home/.gemini/settings.json'].map((file) =>
    write(file, { mcpServers: { db: { command: 'db' } } }),
  )
  const unasked = [...answers]
  const shell = {
    ...ownShell(),
    tty: { stdin: true, stdout: true, stderr: true },
    write: async (): Promise<void> => {},
    ask: async (): Promise<string> => unasked.shift() ?? '',
  }
  expect(await runInit(options, {}, shell, new Output(shell)).catch((error) => error.message)).toBe(failure)
  expect(files.flatMap((file) => Object.keys(JSON.parse(readFileSync(file, 'utf8')).mcpServers))).toEqual(servers)
  expect(unasked).toEqual([])
})
