import { existsSync } from 'node:fs'
import { expect, test } from 'vitest'
import { startTrial, store } from './trial.js'

const rule = (fields: string, decision: string, priority: number): string =>
  `[[rule]]\n${fields}\ndecision = "${decision}"\npriority = ${priority}\n`

test("the user's denials hold at any priority, and so do their exceptions", async () => {
  const trial = await startTrial([store('Sluice'), { text: 'ok' }], () => ({
    tools: { exclude: ['mcp_memory_open_nodes'] },
  }))
  trial.sandbox.write('home/.gemini/policies/a.toml', rule('mcpName = "memory"\ntoolName = "*"', 'deny', 1))
  const exceptions = 'toolName = ["mcp_memory_read_graph", "mcp_memory_open_nodes", "read_file"]'
  trial.sandbox.write('home/.gemini/policies/b.toml', `\uFEFF${rule(exceptions, 'allow', 2)}`)
  const { calls } = await trial.run()

  expect(trial.offered()).toEqual(['mcp_memory_read_graph'])
  expect(calls).toMatchObject([{ status: 'error' }])
  expect(existsSync(trial.memoryFile)).toBe(false)
})

test('a rule that asks the user, in a file named by policyPaths, refuses the call', async () => {
  const trial = await startTrial([store('Sluice'), { text: 'ok' }], () => ({ policyPaths: ['~/mine.toml'] }))
  trial.sandbox.write('home/mine.toml', rule('toolName = "mcp_memory_create_entities"', 'ask_user', 10))
  expect((await trial.run()).calls).toMatchObject([{ status: 'error' }])
  expect(existsSync(trial.memoryFile)).toBe(false)
})

test.each(['[[rule', rule('toolName = "*"', 'refuse', 1)])('the broken policy %j stops the run', async (text) => {
  const trial = await startTrial([{ text: 'ok' }])
  const file = trial.sandbox.write('home/.gemini/policies/broken.toml', text)
  await expect(trial.run()).rejects.toMatchObject({ code: 'BAD_SETTINGS', message: expect.stringContaining(file) })
})
