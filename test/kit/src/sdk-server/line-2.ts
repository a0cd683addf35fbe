import {
  CLIENT_CAPABILITIES_META_KEY,
  createRequestStateCodec,
  ProtocolError,
  Server,
  type ServerContext,
} from '@modelcontextprotocol/server'
import { serveStdio } from '@modelcontextprotocol/server/stdio'
import { answersFor } from './answers.js'
import { CAPABILITIES, type Call, type Json, type Offer } from './offer.js'

type Answers = Record<string, Json>

// The same in every process, so that a request may go on in another.
const states = createRequestStateCodec<Answers>({ key: 'a key that guards nothing but tests' })

export function serve(offer: Offer, note: (event: string) => void, modernOnly: boolean): void {
  serveStdio(
    ({ era }) => {
      const options = { capabilities: CAPABILITIES, requestState: { verify: states.verify } }
      const server = new Server({ name: 'sdk-server', version: '2.0.0' }, options)
      const answers = answersFor(offer)
      if (era === 'legacy')
        for (const change of ['subscribe', 'unsubscribe']) answers[`resources/${change}`] = () => ({})
      for (const [method, answer] of Object.entries(answers)) {
        server.setRequestHandler(method as 'tools/call', async ({ params }, context) => {
          try {
            return (await answer(params, callOf(server, context, note))) as never
          } catch (thrown) {
            if (!(thrown instanceof Error)) return thrown as never
            const { code = -32603, data } = thrown as Partial<ProtocolError>
            throw new ProtocolError(code, thrown.message, data)
          }
        })
      }
      return server
    },
    modernOnly ? { legacy: 'reject' } : {},
  )
}

function callOf(server: Server, { mcpReq }: ServerContext, note: Call['note']): Call {
  const known = { ...mcpReq.requestState<Answers>(), ...(mcpReq.inputResponses as Answers) }
  const progressToken = mcpReq._meta?.progressToken
  const envelope: Json = mcpReq.envelope ?? {}
  return {
    args: {},
    signal: mcpReq.signal,
    capabilities: (envelope[CLIENT_CAPABILITIES_META_KEY] ?? server.getClientCapabilities()) as Json,
    note,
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
