import { describe, expect, test } from 'vitest'
import { BACKENDS, call, DONE, entities, setUp, store, together, use } from '../harness.js'

const observe = (entityName) => call('memory/add_observations', { observations: [{ entityName, contents: ['New'] }] })
const positive = (number) => number > 0
const statuses = ({ calls }) => calls.map(({ status }) => status)

describe.each(BACKENDS)('through %s', (via) => {
  test('a task stores an entity in the real memory server, in one tool turn', async () => {
    const { delegate, remembered, requests, mocks } = await setUp([store('Sluice'), DONE])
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
      tokens: { input: expect.toSatisfy(positive), output: expect.toSatisfy(positive) },
      ...(via === 'claude' && { costUsd: expect.toSatisfy(positive) }),
      calls: [{ ...named, args: entities('Sluice'), status: 'ok', resultId }],
    })
    expect({ exitCode, stderr }).toEqual({ exitCode: 0, stderr: '' })
    expect(remembered()).toContain('Uses React')
    expect(requests(via)).toHaveLength(2)
    const [{ body, model = body.model }] = mocks[via].requests
    // Copilot CLI and opencode are on a provider of their user's here, whose model stays.
    expect(model).toContain({ gemini: 'flash', claude: 'haiku', codex: 'luna' }[via] ?? 'mock')
    expect(requests(via)[0].text).toContain('memory/create_entities')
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

  test('a delegate that says it could not do the task has failed, though its calls worked', async () => {
    const giveUp = use('report_failure', { reason: 'There is no mail tool.' })
    const { delegate } = await setUp([giveUp, call('memory/read_graph'), DONE])
    const { report, exitCode } = await delegate(`--via ${via}`)
    expect(report).toMatchObject({ success: false, error: `${via} could not do the task: There is no mail tool.` })
    expect({ calls: statuses(report), exitCode }).toEqual({ calls: ['ok'], exitCode: 1 })
  })
})
