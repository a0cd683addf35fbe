import { readFileSync } from 'node:fs'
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
