import { expect, test } from 'vitest'
import { DONE, setUp, store } from './harness.js'

test("a run does not keep init from moving Gemini's servers, nor does the move disturb a run", async () => {
  const geminiSettings = { mcpServers: { mine: { command: 'not-installed' } } }
  const { delegate, json } = await setUp([store('A'), DONE, store('B'), DONE], { geminiSettings })
  expect((await delegate('--via gemini')).report.success).toBe(true)
  expect((await json('init --client gemini --yes')).clients).toMatchObject([
    { steps: [{ moves: ['mine'], stays: [] }] },
  ])
  expect((await delegate('--via gemini')).report).toMatchObject({ success: true, calls: [{ status: 'ok' }] })
})
