import { existsSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { DONE, setUp, store } from './harness.js'

test("a run does not keep init from wrapping Gemini's servers, nor does that disturb a run", async () => {
  const geminiSettings = { mcpServers: { mine: { command: 'not-installed' } } }
  const { delegate, json } = await setUp([store('A'), DONE, store('B'), DONE], { geminiSettings })
  expect((await delegate('--via gemini')).report.success).toBe(true)
  expect((await json('init --client gemini --yes')).clients).toMatchObject([
    { steps: [{ wraps: ['mine'], stays: [] }] },
  ])
  expect((await delegate('--via gemini')).report).toMatchObject({ success: true, calls: [{ status: 'ok' }] })
})

test("the project's gateway does not hide the one that init gave Gemini", async () => {
  const { sluice, sandbox } = await setUp([DONE], {
    geminiSettings: { mcpServers: { mine: { command: 'not-installed' } } },
  })
  for (const line of ['init --client gemini --yes', 'skill install --gemini', 'skill install --gemini'])
    await sluice(line)
  const { mcpServers } = JSON.parse(readFileSync(join(sandbox.project, '.gemini/settings.json'), 'utf8'))
  expect(Object.keys(mcpServers)).toEqual(['sluice-project'])
})

test('--gemini says what to do when the only servers are those that init wrapped', async () => {
  const { sluice, sandbox } = await setUp([DONE], {
    geminiSettings: { mcpServers: { mine: { command: 'not-installed' } } },
  })
  await sluice('init --client gemini --yes')
  const refusal = { exitCode: 2, stderr: expect.stringContaining('sluice init --client gemini') }
  const config = sandbox.write('home/.claude/.mcp.json', { mcpServers: {}, sluice: { deny: ['*/delete_*'] } })
  expect(await sluice('skill install --gemini')).toMatchObject(refusal)
  rmSync(config)
  expect(await sluice('skill install --gemini')).toMatchObject(refusal)
  expect(existsSync(join(sandbox.project, '.gemini'))).toBe(false)
})
