import { searchTranscripts as search } from '@sluice-mcp/claude-process'
import * as z from 'zod'
import { count, defineTool } from '../tool.js'
import { transcriptFilter } from '../transcripts.js'

export const searchTranscripts = defineTool({
  name: 'claude_search_transcripts',
  description: 'Find past conversations that hold all these words, in all projects or cwd.',
  effect: 'read-only',
  input: { query: z.string(), cwd: z.string().optional(), limit: count(100) },
  run: async ({ query, cwd, limit }, context) => ({
    hits: await search(query, { ...transcriptFilter(context, cwd), limit }),
  }),
})
