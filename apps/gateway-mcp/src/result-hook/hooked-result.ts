// Claude Code hands its hook a result as text: a list of blocks, `structuredContent`, or the notice of a saved file.
import { readFile } from 'node:fs/promises'
import { dirname, join, parse } from 'node:path'
import type { ContentBlock } from '@sluice-mcp/wire'
import * as z from 'zod'

const NOTICE_START = 'Error: result ('
const NOTICE = /^Error: result \(.*Output has been saved to (?<file>.+)\.\nFormat: (?<isBlocks>JSON array)?/

const blocksSchema = z.array(z.looseObject({ type: z.string(), text: z.string().optional() }))

const blocksIn = (json: string): ContentBlock[] => blocksSchema.parse(JSON.parse(json))

/** Where Claude Code saves a session's results: beside its transcript. */
function savedResultsFolder(transcript: string): string {
  const { dir, name } = parse(transcript)
  return join(dir, name, 'tool-results')
}

/** Nothing for a notice that does not name a file of this session. */
export async function hookedBlocks(response: string, transcript: string): Promise<ContentBlock[] | undefined> {
  if (response.startsWith('[')) return blocksIn(response)
  if (!response.startsWith(NOTICE_START)) return [{ type: 'text', text: response }]
  const { file, isBlocks } = NOTICE.exec(response)?.groups ?? {}
  if (!file || dirname(file) !== savedResultsFolder(transcript)) return undefined
  const text = await readFile(file, 'utf8')
  return isBlocks ? blocksIn(text) : [{ type: 'text', text }]
}
