import { describe, expect, test } from 'vitest'
import { BACKENDS, call, DONE, entities, setUp, store, together, use } from './harness.js'

const observe = (entityName) => call('memory/add_observations', { observations: [{ entityName, contents: ['New'] }] })
const statuses = ({ calls }) => calls.map(({ status }) => status)

describe.each(BACKENDS)('through %s', (via) => {
  test('a task stores an entity in the real memory server, in one tool turn', async () => {
    const { delegate, remembered, requests } = await setUp([store('Sluice'), DONE])
    const { report, exitCode, stderr } = await delegate(`--via ${via}`)

    const resultId = expect.stringMatching(/^r\d+$/)
    const named = { server: 'memory', tool: 'create_entities' }
    expect(report).toEqual({
      ...named,
      success: true,
      result: entities('Sluice'),
      error: null,
      resultId,
      via,
      answer: DONE.text,
      calls: [{ ...named, args: entities('Sluice'), status: 'ok', resultId }],
    })
    expect({ exitCode, stderr }).toEqual({ exitCode: 0, stderr: '' })
    expect(remembered()).toContain('Uses React')
    expect(requests(via)).toHaveLength(2)
    expect(requests(via)[0].text).toContain('memory/create_entities(entities:')
  })

  test('a model that claims success after a failed write and a good read is not believed', async () => {
    const { delegate } = await setUp([observe('Nobody'), call('memory/read_graph'), DONE])
    const { report, exitCode } = await delegate(`--via ${via}`)
    expect(report).toMatchObject({ tool: 'add_observations', success: false, result: null, answer: DONE.text })
    expect(report.error).toContain('Nobody not found')
    expect(statuses(report)).toEqual(['failed', 'ok'])
    expect(exitCode).toBe(1)
  })

  test('a search and a claim are no success, and no reason to fall back', async () => {
    const { delegate, onlyStub } = await setUp([use('search_tools', { query: 'store' }), DONE])
    onlyStub({ tools: ['search_tools'] })
    const { report, exitCode } = await delegate(via === 'gemini' ? '' : `--via ${via}`)
    expect(report).toMatchObject({
      server: null,
      tool: null,
      success: false,
      error: 'No tool was called.',
      via,
      calls: [],
    })
    expect(exitCode).toBe(1)
  })

  test('a badly formed write and a failed one are made good by their retries', async () => {
    const malformed = call('memory/create_entities', { entities: [{ name: 'A', type: 'project' }] })
    const { delegate } = await setUp([observe('A'), malformed, store('A'), observe('A'), DONE])
    const { report, exitCode } = await delegate(`--via ${via}`)
    expect(statuses(report)).toEqual(['failed', 'not_run', 'ok', 'ok'])
    expect({ success: report.success, exitCode }).toEqual({ success: true, exitCode: 0 })
  })

  test('a write is not made good by one that was sent beside it', async () => {
    const { delegate } = await setUp([together(call('memory/create_entities', { entities: 'A' }), store('B')), DONE])
    const { report } = await delegate(`--via ${via}`)
    expect(statuses(report)).toEqual(['not_run', 'ok'])
    expect(report).toMatchObject({ success: false, error: expect.stringContaining('Not run') })
  })

  test('a delegate that runs out of turns after a good call has not succeeded, and the call is shown', async () => {
    const { delegate } = await setUp([store('A'), store('B'), store('C'), DONE])
    const { report, exitCode } = await delegate(`--via ${via} --max-turns 1`)
    expect(report).toMatchObject({ tool: 'create_entities', success: false, result: entities('A'), via, answer: null })
    expect(report.error).toMatch(/stopped after 1 call, so the task may be partly done: .*turn/)
    expect(exitCode).toBe(1)
  })
})

test('a long result is cut to valid JSON with every digit, and a later process reads the whole', async () => {
  const whole = `{"id":9007199254740993,"price":1.10,"rows":[${'12345678901234567890,'.repeat(200)}0]}`
  const json = JSON.stringify({ content: [{ type: 'text', text: whole }] })
  const { delegate, onlyStub, sluice } = await setUp([call('a/verbatim', { json }), DONE])
  onlyStub()
  const { report, stdout } = await delegate('--via claude -y --max-chars 100')
  expect(stdout).toContain(
    `"result":{"id":9007199254740993,"price":1.10,"rows":[${'12345678901234567890,'.repeat(2).slice(0, -1)}]},`,
  )
  expect(report).toMatchObject({ success: true, truncated: true })
  expect((await sluice(`read-result ${report.resultId}`)).stdout).toBe(whole)
})

test('a result that cannot be stored is still reported, and whole', async () => {
  const { delegate, blockResults } = await setUp([store('A'), DONE])
  blockResults()
  const { report, stderr, exitCode } = await delegate('--via claude --max-chars 10')
  expect(report).toMatchObject({ success: true, result: entities('A') })
  expect([exitCode, report.truncated, report.resultId]).toEqual([0, undefined, undefined])
  expect(stderr).toContain('was not stored')
})
