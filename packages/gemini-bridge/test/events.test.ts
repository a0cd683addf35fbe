import fc from 'fast-check'
import { expect, test } from 'vitest'
import { RunState } from '../src/events.js'

test('results find their calls in any order, among lines that are not events', () => {
  const order = fc.shuffledSubarray([0, 1, 2, 3])
  const noise = fc.oneof(fc.string(), fc.json())
  const property = fc.property(order, noise, (answered, line) => {
    const state = new RunState()
    const events = [
      ...[0, 1, 2, 3].map((id) => ({ type: 'tool_use', tool_id: `${id}`, tool_name: 'tool', parameters: {} })),
      ...answered.map((id) => ({ type: 'tool_result', tool_id: `${id}`, status: 'success', output: `${id}` })),
    ]
    for (const text of events.flatMap((event) => [line, JSON.stringify(event)])) state.read(text)
    expect(state.calls.map(({ status, output }) => output ?? status)).toEqual(
      [0, 1, 2, 3].map((id) => (answered.includes(id) ? `${id}` : 'pending')),
    )
  })
  fc.assert(property, { seed: 1 })
})

test.each([
  ['mcp_git_log', 'git', 'log'],
  ['mcp_git_hub_list_issues', 'git_hub', 'list_issues'],
  ['run_shell_command', undefined, 'run_shell_command'],
])('%s is a call to the server %s, and its tool %s', (name, server, tool) => {
  const state = new RunState(['git', 'git_hub'])
  state.read(JSON.stringify({ type: 'tool_use', tool_id: '1', tool_name: name, parameters: {} }))
  expect(state.calls).toMatchObject([{ server, tool }])
})
