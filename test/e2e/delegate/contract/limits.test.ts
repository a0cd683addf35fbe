import { describe, expect, test } from 'vitest'
import { BACKENDS, DONE, setUp, store } from '../harness.js'

describe.each(BACKENDS)('through %s', (via) => {
  test('a 429 is not waited out, and leaves the task to others', async () => {
    const { delegate, requests } = await setUp([{ status: 429 }])
    const { report, exitCode } = await delegate(`--via ${via}`)
    expect(report).toMatchObject({ success: false, via: null, error: expect.stringContaining('429') })
    // Claude Code's first two retries come within two seconds.
    expect(requests(via)).toHaveLength(via === 'claude' ? 3 : 1)
    expect(exitCode).toBe(3)
  })

  test('an API error after a call is reported with that call', async () => {
    const { delegate } = await setUp([store('A'), { status: 400 }])
    const { report, exitCode } = await delegate(`--via ${via} --model ${via === 'opencode' ? 'mock/mock' : 'other'}`)
    expect(report).toMatchObject({ success: false, via, calls: [{ status: 'ok' }] })
    expect(report.error).toContain(`${via} stopped after 1 call`)
    expect(exitCode).toBe(1)
  })

  test('a delegate that runs out of turns after a good call has not succeeded, and the call is shown', async () => {
    const { delegate } = await setUp([store('A'), { hang: true }])
    const { report, exitCode } = await delegate(`--via ${via} --max-turns 1`)
    expect(report).toMatchObject({ tool: 'create_entities', success: false, via, answer: null })
    expect(report.error).toMatch(/stopped after 1 call, so the task may be partly done: .*turn/)
    expect(exitCode).toBe(1)
  })

  test.skipIf(via === 'claude')('a budget that the CLI cannot enforce is refused', async () => {
    const { start, requests } = await setUp([DONE])
    const { exitCode, stderr } = await start(`--via ${via} --max-budget-usd 1`)
    expect(stderr).toContain(`cannot be enforced by ${via}`)
    expect({ exitCode, requests: requests(via) }).toEqual({ exitCode: 2, requests: [] })
  })
})
