import {
  CLIENT_CAPABILITIES_META_KEY,
  createRequestStateCodec,
  ProtocolError,
  Server,
  type ServerContext,
} from '@modelcontextprotocol/server'
import { serveStdio } from '@modelcontextprotocol/server/stdio'
import { answersFor } from './answers.js'
import { CAPABILITIES, type Call, type Json, type Offer, type Question } from './offer.js'

type Answers = Record<string, Json>

// The same in every process, so that a request may go on in another.
const states = createRequestStateCodec<Answers>({ key: 'a key that guards nothing but tests' })

export function serve(offer: Offer, note: Call['note'], only2026: boolean): void {
  serveStdio(() => createServer(offer, { note }), only2026 ? { legacy: 'reject' } : {})
}

/** `overrides` replace parts of each call. The tools named in `pushing` ask with requests of their own, as in 2025. */
export function createServer(offer: Offer, overrides: Partial<Call>, pushing: unknown[] = []): Server {
  const options = { capabilities: CAPABILITIES, requestState: { verify: states.verify } }
  const server = new Server({ name: 'sdk-server', version: '2.0.0' }, options)
  const answers = answersFor(offer)
  for (const change of ['subscribe', 'unsubscribe']) answers[`resources/${change}`] = () => ({})
  for (const [method, answer] of Object.entries(answers)) {
    server.setRequestHandler(method as 'tools/call', async ({ params }, context) => {
      const call = { ...callOf(server, context), ...overrides }
      if (pushing.includes(params?.name)) call.ask = (questions) => push(questions, context)
      try {
        return (await answer(params, call)) as never
      } catch (thrown) {
        if (!(thrown instanceof Error)) return thrown as never
        const { code = -32603, data } = thrown as Partial<ProtocolError>
        throw new ProtocolError(code, thrown.message, data)
      }
    })
  }
  return server
}

async function push(questions: Record<string, Question>, { mcpReq }: ServerContext): Promise<Answers> {
  const answers: Answers = {}
  for (const [key, question] of Object.entries(questions)) answers[key] = (await mcpReq.send(question as never)) as Json
  return answers
}

function callOf(server: Server, { mcpReq }: ServerContext): Call {
  const known = { ...mcpReq.requestState<Answers>(), ...(mcpReq.inputResponses as Answers) }
  const progressToken = mcpReq._meta?.progressToken
  const envelope: Json = mcpReq.envelope ?? {}
  return {
    args: {},
    signal: mcpReq.signal,
    capabilities: (envelope[CLIENT_CAPABILITIES_META_KEY] ?? server.getClientCapabilities()) as Json,
    note() {},
    async ask(questions) {
      const open = Object.entries(questions).filter(([key]) => !known[key])
      if (open.length === 0) return Object.fromEntries(Object.keys(questions).map((key) => [key, known[key] as Json]))
      const requestState = await states.mint(known)
      return Promise.reject({ resultType: 'input_required', inputRequests: Object.fromEntries(open), requestState })
    },
    async progress(progress, total) {
      const params = { progressToken, progress, total }
      if (progressToken !== undefined) await mcpReq.notify({ method: 'notifications/progress', params })
    },
    log: (level, data) => mcpReq.log(level as 'info', data),
    announce: (method, params) => server.notification({ method, params }),
  }
}
