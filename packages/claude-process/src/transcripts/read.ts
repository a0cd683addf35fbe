import { ClaudeError } from '../error.js'
import type { StoreOptions } from '../store/location.js'
import { parentOf, walkBranch } from './branch.js'
import { transcriptFile } from './files.js'
import { type OpenFile, withFile } from './lines.js'
import { createPacer } from './pacer.js'
import { messageOf, type TranscriptMessage } from './record.js'

export interface ReadOptions extends StoreOptions {
  /** Only what came after this message. */
  sinceUuid?: string
  /** Only what came before this message. */
  beforeUuid?: string
  /** The last N. By default, all. */
  limit?: number
  signal?: AbortSignal
}

export interface Transcript {
  /** Oldest first. The uuid of the last is the next `sinceUuid`. */
  messages: TranscriptMessage[]
  /** `limit` left some out. The uuid of the first message is the `beforeUuid` that gets them. */
  hasEarlier: boolean
  /** `sinceUuid` is on an abandoned branch, so `messages` starts where the two parted. */
  rewound: boolean
}

/** Reads from the end of the file, so the cost follows the answer and not the transcript. */
export async function readTranscript(sessionId: string, options: ReadOptions = {}): Promise<Transcript> {
  return withFile(transcriptFile(sessionId, options), (file) => readMessages(file, options))
}

async function readMessages(file: OpenFile, options: ReadOptions): Promise<Transcript> {
  const { sinceUuid, beforeUuid, limit = Infinity, signal } = options
  const messages: TranscriptMessage[] = []
  const taken = new Set<string>()
  let [seen, skipping, rewound, hasEarlier] = [sinceUuid, beforeUuid !== undefined, false, false]
  let reply: string | undefined

  for await (const { record, active } of walkBranch(file, createPacer(signal))) {
    if (record.uuid === seen) {
      seen = active ? undefined : (parentOf(record) ?? seen)
      if (active) break
      rewound = true
    }
    if (record.uuid === beforeUuid) {
      skipping = false
      reply = record.message?.id
      continue
    }
    const message = active && !skipping && !taken.has(record.uuid) ? messageOf(record) : undefined
    if (!message) continue
    taken.add(record.uuid)
    if (reply !== undefined && record.message?.id === reply) {
      // Each block of a reply is a record of its own.
      const later = messages.at(-1)
      if (later) prepend(message, later)
    } else if (messages.length < limit) {
      messages.push(message)
      reply = record.message?.id
    } else {
      hasEarlier = true
      reply = undefined
      // With a cursor the walk goes on, since an unknown one must not pass for a known one.
      if (seen === undefined) break
    }
  }
  const unknown = skipping ? beforeUuid : seen !== undefined && !rewound ? sinceUuid : undefined
  if (unknown !== undefined) throw new ClaudeError('UNKNOWN_MESSAGE', `This transcript has no message ${unknown}.`)
  return { messages: messages.reverse(), hasEarlier, rewound }
}

function prepend(block: TranscriptMessage, message: TranscriptMessage): void {
  message.text = [block.text, message.text].filter(Boolean).join('\n')
  if (block.tools) message.tools = [...block.tools, ...(message.tools ?? [])]
}
