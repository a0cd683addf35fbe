import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Transcript } from '../src/events.js'

test('results find their calls in any order, among lines that are not events', () => {
  const order = fc.shuffledSubarray([0, 1, 2, 3])
  const noise = fc.oneof(fc.string(), fc.json())
  const property = fc.property(order, noise, (answered, line) => {
    const transcript = new Transcript()
    const events = [
      ...[0, 1, 2, 3].map((id) => ({ type: 'tool_use', tool_id: `${id}`, tool_name: 'tool', parameters: {} })),
      ...answered.map((id) => ({ type: 'tool_result', tool_id: `${id}`, status: 'success', output: `${id}` })),
    ]
    for (const text of events.flatMap((event) => [line, JSON.stringify(event)])) transcript.read(text)
    expect(transcript.calls.map(({ status, output }) => output ?? status)).toEqual(
      [0, 1, 2, 3].map((id) => (answered.includes(id) ? `${id}` : 'pending')),
    )
  })
  fc.assert(property, { seed: 1 })
})
