import { ClaudeError } from '../error.js'
import { refuseUnknown } from '../known-options.js'
import type { StoreOptions } from '../store/location.js'
import { walkBranch } from './branch.js'
import { transcriptFile } from './files.js'
import { type OpenFile, withFile } from './lines.js'
import { createLookBack } from './look-back.js'
import { messageOf, parentOf, type TranscriptMessage } from './record.js'
import { createTimeSlicer, type TimeSlicer } from './time-slicer.js'

export interface ReadOptions extends StoreOptions {
  /** Only what came after this message. */
  sinceUuid?: string
  /** Only what came before this message. */
  beforeUuid?: string
  /** The last N. By default, all. */
  limit?: number
  /** No more messages than fit in this much JSON, but at least one. */
  maxBytes?: number
  signal?: AbortSignal
}

export interface Transcript {
  /** Oldest first. The uuid of the last is the next `sinceUuid`. */
  messages: TranscriptMessage[]
  /** A limit left some out. The uuid of the first message is the `beforeUuid` that gets them. */
  hasEarlier: boolean
  /** `sinceUuid` is on an abandoned branch, so `messages` starts where the two parted. */
  rewound: boolean
}

/** Reads from the end of the file, so the cost follows the answer and not the transcript. */
export async function readTranscript(sessionId: string, options: ReadOptions = {}): Promise<Transcript> {
  refuseUnknown(options, ['sinceUuid', 'beforeUuid', 'limit', 'maxBytes', 'env', 'signal'])
  const slicer = createTimeSlicer(options.signal)
  return withFile(transcriptFile(sessionId, { env: options.env }), async (file) => {
    const precedes = createLookBack(file, slicer)
    for (const uuid of [options.sinceUuid, options.beforeUuid]) {
      if (uuid === undefined || (await precedes(uuid, file.size))) continue
      throw new ClaudeError('UNKNOWN_MESSAGE', `This transcript has no message "${uuid}".`)
    }
    return readMessages(file, options, slicer)
  })
}

async function readMessages(file: OpenFile, options: ReadOptions, slicer: TimeSlicer): Promise<Transcript> {
  const { sinceUuid, beforeUuid, limit = Infinity, maxBytes = Infinity } = options
  const messages: TranscriptMessage[] = []
  const taken = new Set<string>()
  let stopAt = sinceUuid
  let skipping = beforeUuid !== undefined
  let hasEarlier = false
  let bytes = 0
  let rewound = sinceUuid !== undefined
  let reply: string | undefined

  for await (const { record, active } of walkBranch(file, slicer)) {
    if (record.uuid === stopAt) {
      rewound = !active || stopAt !== sinceUuid
      if (active) break
      stopAt = parentOf(record) ?? stopAt
    }
    if (record.uuid === beforeUuid) {
      skipping = false
      reply = record.message?.id
      continue
    }
    const message = active && !skipping && !hasEarlier && !taken.has(record.uuid) ? messageOf(record) : undefined
    if (!message) continue
    taken.add(record.uuid)
    bytes += Buffer.byteLength(JSON.stringify(message))
    if (reply !== undefined && record.message?.id === reply) {
      // Each block of a reply is a record of its own.
      const later = messages.at(-1)
      if (later) prepend(message, later)
    } else if (messages.length < limit && (bytes <= maxBytes || messages.length === 0)) {
      messages.push(message)
      reply = record.message?.id
    } else {
      hasEarlier = true
      // With a cursor the walk goes on, to learn which branch it is on.
      if (stopAt === undefined) break
    }
  }
  return { messages: messages.reverse(), hasEarlier, rewound }
}

function prepend(block: TranscriptMessage, message: TranscriptMessage): void {
  message.text = [block.text, message.text].filter(Boolean).join('\n')
  if (block.tools) message.tools = [...block.tools, ...(message.tools ?? [])]
}
