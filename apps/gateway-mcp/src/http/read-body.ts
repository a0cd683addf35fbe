import type { IncomingMessage } from 'node:http'
import { isJsonContentType } from '@modelcontextprotocol/server'
import { messageOf, parseJson, RPC_CODES } from '@sluice-mcp/wire'
import type { Refusal } from './reply.js'

type Body = { json: unknown; refusal?: undefined } | { refusal: Refusal }

export async function readBody(request: IncomingMessage, maxBytes: number): Promise<Body> {
  if (!isJsonContentType(request.headers['content-type'])) {
    return { refusal: { status: 415, message: 'Content-Type must be application/json.' } }
  }
  const bytes = Number(request.headers['content-length']) > maxBytes ? undefined : await collect(request, maxBytes)
  if (!bytes) {
    const message = `The request is over the limit of ${+(maxBytes / 2 ** 20).toFixed(2)} MiB, and was not run.`
    return { refusal: { status: 413, message } }
  }
  try {
    return { json: parseJson(new TextDecoder().decode(bytes)) }
  } catch (error) {
    return {
      refusal: { status: 400, code: RPC_CODES.parseError, message: `The body is not JSON: ${messageOf(error)}` },
    }
  }
}

/** Past the limit the rest is read and dropped, so that the client gets to see the refusal. */
function collect(request: IncomingMessage, maxBytes: number): Promise<Buffer | undefined> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = []
    let size = 0
    request.on('data', (chunk: Buffer) => {
      size += chunk.length
      if (size <= maxBytes) return void chunks.push(chunk)
      chunks.length = 0
      resolve(undefined)
    })
    request.on('end', () => resolve(Buffer.concat(chunks.splice(0)))).on('error', reject)
  })
}
