import { describe, expect, test } from 'vitest'
import { SessionState } from '../../src/session/state.js'
import { wireSchema } from '../../src/session/wire.js'

const system = (subtype: string, fields: object) => ({ type: 'system', subtype, ...fields })
const lifecycle = (state: string) => ({ type: 'command_lifecycle', command_uuid: 'message', state })
const result = (fields: object) => ({ type: 'result', user_message_uuids: ['message'], num_turns: 1, ...fields })

const busy = system('session_state_changed', { state: 'running' })
const idle = system('session_state_changed', { state: 'idle' })
const start = [busy, lifecycle('queued'), lifecycle('started'), system('init', { session_id: 'id', cwd: '/' })]
const success = result({ subtype: 'success', is_error: false, result: 'Done.' })
const abort = result({ subtype: 'error_during_execution', is_error: true, terminal_reason: 'aborted_streaming' })

function resultsUntilExit(lines: object[], wasRequested: boolean) {
  const state = new SessionState('id', '/', { outputSchema: undefined, hasHandler: false })
  state.ready = true
  state.unanswered.add('message')
  const events = lines.flatMap((line) => state.apply(wireSchema.parse(line)))
  events.push(...state.exit(1, 'It ended.', wasRequested))
  return events.flatMap((event) => (event.type === 'result' ? [event.result] : []))
}

describe.each([
  ['is killed', true],
  ['crashes', false],
])('if the process %s', (_, wasRequested) => {
  // Each is in the order in which Claude Code writes it.
  test.each([
    ['finished', [...start, success, lifecycle('completed'), idle]],
    ['interrupted', [...start, abort, lifecycle('cancelled'), idle]],
    ['dropped from the queue', [busy, lifecycle('queued'), lifecycle('cancelled'), idle]],
  ])('after any line about a message that is %s, there is one result', (_, lines) => {
    for (let length = 0; length <= lines.length; length++) {
      const results = resultsUntilExit(lines.slice(0, length), wasRequested)
      expect(results, `after ${length} lines`).toMatchObject([{ messageIds: ['message'] }])
    }
  })

  test('while work goes on in the background, that work gets a result too', () => {
    const task = system('background_tasks_changed', { tasks: [{ task_id: 'task', description: 'Build' }] })
    expect(resultsUntilExit([...start, task, success], wasRequested)).toMatchObject([
      { outcome: 'success' },
      { outcome: wasRequested ? 'interrupted' : 'error', messageIds: [] },
    ])
  })
})
