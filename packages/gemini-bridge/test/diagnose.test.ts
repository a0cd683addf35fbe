import type { GeminiTurn } from '@sluice-mcp/test-kit'
import { expect, test } from 'vitest'
import { startTrial, store } from './trial.js'

const retryIn = (retryDelay: string): object[] => [{ '@type': 'type.googleapis.com/google.rpc.RetryInfo', retryDelay }]

test.each<[string, GeminiTurn]>([
  ['QUOTA', { status: 429 }],
  [
    'QUOTA',
    { status: 429, message: 'You exceeded your current quota.\nPlease retry in 25s.', details: retryIn('25s') },
  ],
  ['MODEL_GONE', { status: 404, message: 'models/gemini-old is not found' }],
  ['NOT_LOGGED_IN', { status: 400, message: 'API key not valid. Please pass a valid API key.' }],
  ['FAILED', { status: 400, message: 'Request contains an invalid argument.' }],
])('%s is reported after a single request for %j', async (code, turn) => {
  const trial = await startTrial([turn])
  await expect(trial.run()).rejects.toMatchObject({ name: 'GeminiError', code, calls: [] })
  expect(trial.mock.requests).toHaveLength(1)
})

test('a 429 after a call is retried, so that the task is not left half done', async () => {
  const trial = await startTrial([store('Sluice'), { status: 429, details: retryIn('1s') }, { text: 'ok' }])
  expect(await trial.run()).toMatchObject({ answer: 'ok', calls: [{ status: 'success' }] })
})

test('an API that is down is tried twice', async () => {
  const trial = await startTrial([{ status: 503 }])
  await expect(trial.run()).rejects.toMatchObject({ code: 'API_UNAVAILABLE' })
  expect(trial.mock.requests).toHaveLength(2)
})

test.each([{}, { auth: { selectedType: 'oauth-personal' } }])(
  'no login with %j fails and asks nothing',
  async (security) => {
    const trial = await startTrial([{ text: 'ok' }], () => ({ security }))
    const env = { ...trial.env, GEMINI_API_KEY: undefined, GOOGLE_GEMINI_BASE_URL: undefined, DISPLAY: ':99' }
    await expect(trial.run({ env })).rejects.toMatchObject({ code: 'NOT_LOGGED_IN' })
  },
)

test('a model that never stops calling meets the turn limit', async () => {
  const trial = await startTrial((_, index) => store(`entity ${index}`))
  await expect(trial.run({ maxTurns: 2 })).rejects.toMatchObject({ code: 'TURN_LIMIT', calls: [{}, {}] })
})

test('a model that repeats one call is a failure', async () => {
  const trial = await startTrial([{ call: 'mcp_memory_read_graph' }])
  await expect(trial.run()).rejects.toMatchObject({ code: 'TURN_LIMIT', message: expect.stringContaining('repeating') })
})

test('a model that never answers meets the time limit', async () => {
  const trial = await startTrial([{ hang: true }])
  await expect(trial.run({ timeoutMs: 500 })).rejects.toMatchObject({ code: 'TIMEOUT' })
})

test('a private folder that cannot be made is a GeminiError too', async () => {
  const trial = await startTrial([{ text: 'ok' }])
  const file = trial.sandbox.write('home/.gemini/sluice', '')
  await expect(trial.run()).rejects.toMatchObject({ code: 'FAILED', message: expect.stringContaining(file) })
})
