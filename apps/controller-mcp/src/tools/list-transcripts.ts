import * as z from 'zod'
import { isNoProject } from '../policy/folders.js'
import { count, defineTool } from '../tool.js'
import { filterShape, transcriptFilter, transcriptPage } from '../transcripts.js'

export const listTranscripts = defineTool({
  name: 'claude_list_transcripts',
  description: "List a project's conversations, newest first, with previews.",
  effect: 'read-only',
  input: { ...filterShape, limit: count(10_000), offset: z.int().min(0).optional() },
  async run({ limit, offset, ...chosen }, context) {
    const { defaultFolder, env } = context.settings
    // A desktop app has no project of its own, so it is shown all of them.
    const cwd = chosen.cwd ?? (isNoProject(defaultFolder, env) ? undefined : defaultFolder)
    const filter = transcriptFilter(context, { ...chosen, cwd })
    return { cwd: filter.cwd, ...(await transcriptPage(context, filter, { limit, offset })) }
  },
})
