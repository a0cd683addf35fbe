import * as z from 'zod'
import { count, defineTool } from '../tool.js'
import { transcriptFilter, transcriptPage } from '../transcripts.js'

export const listTranscripts = defineTool({
  name: 'claude_list_transcripts',
  description: "List a project's conversations, newest first, with previews.",
  effect: 'read-only',
  input: { cwd: z.string().optional(), limit: count(10_000), offset: z.int().min(0).optional() },
  async run({ cwd = '.', ...page }, context) {
    const filter = transcriptFilter(context, cwd)
    return { cwd: filter.cwd, ...(await transcriptPage(filter, page)) }
  },
})
