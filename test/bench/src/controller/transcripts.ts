import type { Sandbox } from '@sluice-mcp/test-kit'
import { printTable } from '../measure.js'
import { controllerCall, peerCall, type Sample, sample } from './contenders.js'
import { addLongSession, addShortSessions } from './stores.js'

type Row = Record<string, string | number>

const row = (task: string, ours: Sample, peer?: Sample): Row => ({
  Task: task,
  'Controller, ms': ours.ms,
  'RSS, MB': ours.rssMb,
  ...(peer && { 'Agent SDK, ms': peer.ms, 'SDK peak RSS, MB': peer.rssMb, 'Times faster': peer.ms / ours.ms }),
})

export async function benchTranscripts(sandbox: Sandbox, peers: string): Promise<void> {
  const ours = (count: number, tool: string, args: object): Promise<Sample> =>
    sample(count, () => controllerCall(sandbox, tool, args))
  const peer = (count: number, name: string, ...args: unknown[]): Promise<Sample> =>
    sample(count, () => peerCall(sandbox, peers, name, args))
  const search = (count: number, query: string): Promise<Sample> => ours(count, 'claude_search_transcripts', { query })
  const rows: Row[] = []

  let stored = 0
  for (const size of [1000, 10_000]) {
    addShortSessions(sandbox, stored, size)
    stored = size
    for (const limit of [size, 20]) {
      const listed = await ours(limit, 'claude_list_sessions', { limit })
      rows.push(row(`List ${limit} of ${size} transcripts`, listed, await peer(limit, 'listSessions', { limit })))
    }
    rows.push(row(`Search ${size}, a rare word`, await search(1, 'ticket7x')))
    rows.push(row(`Search ${size}, a common word`, await search(10, 'server')))
    rows.push(row(`Search ${size}, common words apart`, await search(10, 'npm task')))
  }

  for (const megabytes of [20, 200]) {
    const { sessionId, turnsAgo } = addLongSession(sandbox, megabytes)
    const read = (count: number, args: object): Promise<Sample> =>
      ours(count, 'claude_read_transcript', { sessionId, ...args })
    // The SDK cannot count from the end. Any ten cost it the same, as it reads the whole file.
    const theirs = await peer(10, 'getSessionMessages', sessionId, { limit: 10 })
    rows.push(row(`Last 10 messages of ${megabytes} MB`, await read(10, { limit: 10 }), theirs))
    for (const turns of [0, 10, 100]) {
      rows.push(row(`Poll ${megabytes} MB, ${turns * 3} new`, await read(turns * 3, { sinceUuid: turnsAgo(turns) })))
    }
  }
  printTable('Transcripts: first call of a fresh process; the controller over MCP, the SDK as a library', rows)
}
