import { expect, test } from 'vitest'
import { BASE_TOOLS, call, DONE, setUp, store, use } from './harness.js'

const forget = call('memory/delete_entities', { entityNames: ['A'] })

test('a larger scope keeps the base tools, and -y allows a destructive call', async () => {
  const { delegate, configure, realServers, requests, remembered } = await setUp([store('A'), forget, DONE])
  configure(realServers())
  const { report } = await delegate('--via claude -y --groups memory,filesystem')
  expect(requests('claude')[0].tools).toEqual(BASE_TOOLS)
  expect(report).toMatchObject({ tool: 'delete_entities', success: true })
  expect(remembered()).not.toContain('"A"')
})

test.each([
  ['', use('call_tool', { tool: 'a/echo', args: { message: 'hi', wait_for_previous: true }, wait_for_previous: true })],
  ['--tools echo', use('a__echo', { message: 'hi', wait_for_previous: true })],
])("Gemini's wait_for_previous never reaches a server (%s)", async (flags, turn) => {
  const { delegate, onlyStub } = await setUp([turn, DONE])
  const a = onlyStub()
  expect((await delegate(flags)).report).toMatchObject({ success: true, result: 'hi', calls: [{ status: 'ok' }] })
  expect(a.log('tools/call').map(({ params }) => params.arguments)).toEqual([{ message: 'hi' }])
})
