import { describeTranscript, readTranscript as read } from '@sluice-mcp/claude-process'
import * as z from 'zod'
import { allowedFolder } from '../policy/folders.js'
import { count, defineTool } from '../tool.js'

const MAX_MESSAGES = 10_000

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
    if (settings.folders) allowedFolder(settings, (await describeTranscript(sessionId, settings)).cwd)
    // A poll that names no limit must miss nothing.
    limit ??= range.sinceUuid === undefined ? 50 : MAX_MESSAGES
    const { messages, hasEarlier, rewound } = await read(sessionId, { ...range, limit, env: settings.env, signal })
    const lastUuid = messages.at(-1)?.uuid ?? range.sinceUuid
    return { messages, lastUuid, hasEarlier: hasEarlier || undefined, rewound: rewound || undefined }
  },
})
