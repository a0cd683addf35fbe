import type { FetchLike } from '@modelcontextprotocol/client'
import type { RemoteServer } from '../../resolved-server.js'
import { readText } from '../bodies.js'
import { headerOf, Network } from '../network.js'

const TIMEOUT_MS = 30_000
const MAX_BYTES = 2 ** 20

/** Lends the SDK's OAuth functions a `fetch` that knows the proxies, and has limits. */
export async function withFetch<Result>(
  { launch, inherited }: RemoteServer,
  work: (fetchFn: FetchLike) => Promise<Result>,
): Promise<Result> {
  const network = new Network(inherited)
  const fetchFn: FetchLike = async (address, { method = 'GET', headers, body } = {}) => {
    const url = new URL(address)
    const own = url.origin === new URL(launch.url).origin ? launch.headers : {}
    const response = await network.request(url, {
      method,
      headers: { ...own, ...Object.fromEntries(new Headers(headers)) },
      body: body?.toString(),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    })
    const location = headerOf(response, 'location')
    const text = await readText(response, MAX_BYTES)
    return new Response(text ? withoutNulls(text) : null, {
      status: response.statusCode,
      headers: location ? { location } : {},
    })
  }
  try {
    return await work(fetchFn)
  } finally {
    await network.close()
  }
}

/** Many servers write null for a member that they do not give, which the SDK's schemas refuse. */
function withoutNulls(text: string): string {
  try {
    return JSON.stringify(JSON.parse(text), (_, value) => value ?? undefined) ?? text
  } catch {
    return text
  }
}
