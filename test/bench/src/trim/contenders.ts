import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { stripMarkdown } from '@sluice-mcp/strip-markdown'
import { installPeers } from '@sluice-mcp/test-kit'
import type { Reference } from './visible.js'

export type Strip = (markdown: string) => string

const OURS = 'Sluice'
export const BASELINE = 'remark + strip-markdown'

const VERSIONS = { remark: '15', 'strip-markdown': '6', 'remove-markdown': '0.8', marked: '18', parse5: '8' }

const PEERS = `
import { marked } from 'marked'
import { parseFragment } from 'parse5'
import { remark } from 'remark'
import removeMarkdown from 'remove-markdown'
import strip from 'strip-markdown'

const withRemark = (options) => {
  const processor = remark().use(strip, options)
  return (markdown) => String(processor.processSync(markdown))
}
export const strippers = {
  'remove-markdown': (markdown) => removeMarkdown(markdown),
  '${BASELINE}': withRemark(),
  "the same, Bright Data's options": withRemark({ keep: ['link', 'linkReference', 'code', 'inlineCode'] }),
}
export const reference = { toHtml: (markdown) => marked.parse(markdown), parseHtml: parseFragment }
`

/** The reference is marked and parse5, which share no code with any contender. */
export async function loadContenders(): Promise<{ strippers: Record<string, Strip>; reference: Reference }> {
  const file = join(await installPeers('trim', VERSIONS), 'peers.js')
  writeFileSync(file, PEERS)
  const peers: { strippers: Record<string, Strip>; reference: Reference } = await import(pathToFileURL(file).href)
  const ours: Record<string, Strip> = {
    [OURS]: (markdown) => stripMarkdown(markdown),
    'Sluice, keeping fences as the gateway does': (markdown) => stripMarkdown(markdown, { fences: 'keep' }),
  }
  return { strippers: { ...ours, ...peers.strippers }, reference: peers.reference }
}
