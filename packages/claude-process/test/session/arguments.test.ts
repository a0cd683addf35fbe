import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { startSession } from '@sluice-mcp/claude-process'
import { commandLineOfProcess } from '@sluice-mcp/process-tree'
import { script } from '@sluice-mcp/test-kit'
import { expect, onTestFinished, test } from 'vitest'
import { setUp } from '../set-up.js'

test("a key in settings is not on the command line, and the project's rules still hold", async () => {
  const { sandbox, mock, options } = await setUp()
  sandbox.write('project/.claude/settings.json', { permissions: { deny: ['Read(/keys/**)'] } })
  const file_path = sandbox.write('project/keys/a', 'SECRET')
  const session = await startSession({ ...options, settings: { env: { ANTHROPIC_MODEL: 'made-up-value' } } })
  onTestFinished(() => session.kill())
  await session.ask(script({ tool: 'Read', input: { file_path } }))
  expect(mock.requests.at(-1).body.model).toBe('made-up-value')
  expect(JSON.stringify(mock.requests)).not.toContain('SECRET')

  const commandLine = commandLineOfProcess(session.pid)
  expect(commandLine).not.toContain('made-up-value')
  const file = join(/--settings=(.*?)settings\.json/.exec(commandLine)[1], 'settings.json')
  expect(existsSync(file)).toBe(true)
  await session.close()
  expect(existsSync(file)).toBe(false)
})
