import { Server } from '@modelcontextprotocol/sdk/server/index.js'
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js'
import { ResultSchema } from '@modelcontextprotocol/sdk/types.js'
import { answersFor } from './answers.js'
import { CAPABILITIES, type Json, type Offer } from './offer.js'

export async function serve(offer: Offer, note: (event: string) => void): Promise<void> {
  const server = new Server({ name: 'sdk-server', version: '1.0.0' }, { capabilities: CAPABILITIES })
  const subscribed = new Set<unknown>()
  const answers = answersFor(offer)
  for (const change of ['subscribe', 'unsubscribe']) {
    answers[`resources/${change}`] = ({ uri }) => {
      subscribed[change === 'subscribe' ? 'add' : 'delete'](uri)
      return {}
    }
  }
  server.fallbackRequestHandler = async ({ method, params = {} }, { signal, _meta }) => {
    const answer = answers[method]
    if (!answer) throw Object.assign(new Error('Method not found'), { code: -32601 })
    const announce = async (name: string, content?: Json): Promise<void> => {
      if (!name.endsWith('/updated') || subscribed.has(content?.uri))
        await server.notification({ method: name, params: content })
    }
    const progressToken = _meta?.progressToken
    return answer(params, {
      args: {},
      signal,
      note,
      announce,
      capabilities: server.getClientCapabilities() ?? {},
      async ask(questions) {
        const asked = Object.entries(questions).map(async ([key, question]) => [
          key,
          await server.request(question, ResultSchema),
        ])
        return Object.fromEntries(await Promise.all(asked))
      },
      async progress(progress, total) {
        if (progressToken !== undefined) await announce('notifications/progress', { progressToken, progress, total })
      },
      log: (level, data) => server.sendLoggingMessage({ level: level as 'info', data }),
    })
  }
  await server.connect(new StdioServerTransport())
}
