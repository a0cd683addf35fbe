import { describeTranscript, readTranscript as read, type TranscriptMessage } from '@sluice-mcp/claude-process'
import * as z from 'zod'
import { MAX_PAGE_BYTES } from '../answer.js'
import { allowedFolder } from '../policy/folders.js'
import { count, defineTool } from '../tool.js'

const MAX_MESSAGES = 10_000
// Keeps even a single message below the limit of an answer.
const MAX_TEXT_LENGTH = 500_000

export const readTranscript = defineTool({
  name: 'claude_read_transcript',
  description: 'Read the messages of any session, ended or live. Pass lastUuid as sinceUuid for only what is new.',
  effect: 'read-only',
  input: {
    sessionId: z.string(),
    sinceUuid: z.string().optional(),
    beforeUuid: z.string().optional(),
    limit: count(MAX_MESSAGES).describe('The last N (50)'),
  },
  async run({ sessionId, limit, ...range }, { settings, signal }) {
    if (settings.folders) allowedFolder(settings, (await describeTranscript(sessionId, { env: settings.env })).cwd)
    // A poll that names no limit must miss nothing.
    limit ??= range.sinceUuid === undefined ? 50 : MAX_MESSAGES
    const options = { ...range, limit, maxBytes: MAX_PAGE_BYTES, env: settings.env, signal }
    const { messages, hasEarlier, rewound } = await read(sessionId, options)
    const lastUuid = messages.at(-1)?.uuid ?? range.sinceUuid
    return {
      messages: messages.map(shortened),
      lastUuid,
      hasEarlier: hasEarlier || undefined,
      rewound: rewound || undefined,
    }
  },
})

function shortened(message: TranscriptMessage): object {
  const omittedCharacters = message.text.length - MAX_TEXT_LENGTH
  return omittedCharacters > 0
    ? { ...message, text: message.text.slice(0, MAX_TEXT_LENGTH), omittedCharacters }
    : message
}
