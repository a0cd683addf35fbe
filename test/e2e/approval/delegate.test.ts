import { expect, test } from 'vitest'
import { call, DONE, setUp, use } from '../delegate/harness.js'
import { tool } from './harness.js'

const pay = tool('pay', { _meta: { 'anthropic/requiresUserInteraction': true } })

test.each([
  ['through call_tool', '', (name) => call(`a/${name}`)],
  ['under its own name', '--groups a --expose direct', (name) => use(`a__${name}`)],
])('a delegate is refused a tool that needs the user %s, even with -y', async (_, flags, turn) => {
  const { delegate, configure, stub } = await setUp([turn('count'), turn('pay'), turn('request_line'), DONE])
  const a = stub('a', { tools: ['count', pay, 'request_line'] })
  configure({ a: a.entry }, { ask: ['a__count'], allow: ['*'] })
  const { report } = await delegate(`--via claude -y ${flags}`)
  expect(report.calls[0]).toMatchObject({ tool: 'count', status: 'not_run' })
  expect(report.success).toBe(false)
  expect(a.log('tools/call').map(({ params }) => params.name)).toEqual(['request_line'])
})
