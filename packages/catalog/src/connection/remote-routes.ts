import { answerBehind } from '../remote/http-client.js'
import { HttpTransport } from '../remote/http-transport.js'
import { SseTransport } from '../remote/sse-transport.js'
import type { Generation, RemoteServer } from '../resolved-server.js'
import { refusedGeneration } from './failure.js'
import type { Handshake, Route } from './handshake.js'

/** Tries Streamable HTTP in each generation and then legacy SSE, as far as the entry's type allows. */
export async function connectRemote(
  server: RemoteServer,
  generations: Generation[],
  connect: (route: Route) => Promise<Handshake>,
): Promise<Handshake> {
  const http = generations.map((generation): Route => ({ generation, transport: () => new HttpTransport(server) }))
  const sse: Route[] = [{ generation: '2025', transport: () => new SseTransport(server) }]
  const errors: unknown[] = []
  for (const route of { http, sse, auto: [...http, ...sse] }[server.launch.type]) {
    try {
      return await connect(route)
    } catch (error) {
      const answer = answerBehind(error)
      if (answer?.challenge !== undefined) throw error
      errors.push(error)
      // Where no server answered, none will on another route.
      if (answer?.status === undefined && !refusedGeneration(error)) break
    }
  }
  // "Not here" says less than whatever a route that was there has said.
  throw errors.findLast((error) => ![400, 404, 405].includes(answerBehind(error)?.status ?? 0)) ?? errors[0]
}
