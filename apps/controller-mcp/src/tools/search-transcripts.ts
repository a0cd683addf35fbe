import { searchTranscripts as search } from '@sluice-mcp/claude-process'
import * as z from 'zod'
import { count, defineTool } from '../tool.js'
import { filterShape, markCutTurns, transcriptFilter } from '../transcripts.js'

export const searchTranscripts = defineTool({
  name: 'claude_search_transcripts',
  description: 'Find past conversations that hold all these words, in all projects or cwd.',
  effect: 'read-only',
  input: { query: z.string(), ...filterShape, limit: count(100) },
  async run({ query, limit, ...chosen }, context) {
    const hits = await search(query, { ...transcriptFilter(context, chosen), limit })
    return { hits: await markCutTurns(hits, context) }
  },
})
