// Made-up stores with the proportions of real ones: in a short session, most bytes are copies of the system prompt.
import { appendFileSync } from 'node:fs'
import { type Sandbox, TranscriptBuilder } from '@sluice-mcp/test-kit'

const WORDS = 'the build fails when a test reads config before the server has started its cache so retry later'.split(
  ' ',
)
const prose = (words: number, seed: number): string =>
  Array.from({ length: words }, (_, index) => WORDS[(seed + index * index) % WORDS.length]).join(' ')

function addTurn(builder: TranscriptBuilder, seed: number): void {
  builder.user(`Task ${seed}: ${prose(30, seed)}`)
  builder.assistant({ type: 'tool_use', id: `call${seed}`, name: 'Bash', input: { command: `npm test ${seed}` } })
  builder.user([{ tool_use_id: `call${seed}`, type: 'tool_result', content: prose(1000, seed) }])
  builder.assistant(prose(150, seed))
}

/** Transcripts of about 150 KB, in projects of 50. */
export function addShortSessions(sandbox: Sandbox, from: number, to: number): void {
  const [snapshot, request] = [prose(15_000, 1), prose(9000, 2)]
  for (let index = from; index < to; index++) {
    const builder = new TranscriptBuilder(`/projects/app${Math.floor(index / 50)}`)
    builder.note({ type: 'queue-operation', operation: 'enqueue' })
    builder.user(`Ticket${index}x: ${prose(20, index)}`)
    builder.attachment({ type: 'prompt_snapshot', text: snapshot })
    builder.note({ type: 'api-request-shape', text: request })
    for (let turn = 0; turn < 3; turn++) addTurn(builder, index + turn)
    builder.note({ type: 'last-prompt', lastPrompt: 'Task', leafUuid: builder.leaf })
    builder.save(sandbox)
  }
}

export interface LongSession {
  sessionId: string
  /** The uuid of the record this many turns before the end. */
  turnsAgo(turns: number): string
}

export function addLongSession(sandbox: Sandbox, megabytes: number): LongSession {
  const builder = new TranscriptBuilder('/projects/long')
  const file = builder.save(sandbox)
  const ends: string[] = []
  for (let bytes = 0; bytes < megabytes * 1e6; ) {
    addTurn(builder, ends.length)
    ends.push(`${builder.leaf}`)
    const text = builder.lines.splice(0).join('')
    appendFileSync(file, text)
    bytes += text.length
  }
  return { sessionId: builder.sessionId, turnsAgo: (turns) => `${ends.at(-1 - turns)}` }
}
