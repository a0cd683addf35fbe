import { countTokens } from '@sluice-mcp/catalog'
import { trimText } from '@sluice-mcp/results'
import { CliError } from '../error.js'

const MAX_LENGTH = 16_000_000

const RULES = [{ markdown: true, links: 'keep' }, { markdown: true, links: 'drop' }, { json: true }] as const

export interface Trimming {
  file: string
  tokens: number
  /** The rules that shorten it. */
  rules: { rule: (typeof RULES)[number]; tokens: number }[]
}

export async function trimmingOf(file: string, text: string): Promise<Trimming> {
  if (text.length > MAX_LENGTH)
    throw new CliError('BAD_USAGE', `${file} has over 16 million characters. Such a result is paged, not trimmed.`)
  const rules: Trimming['rules'] = []
  for (const rule of RULES) {
    const trimmed = await trimText(text, rule)
    if (trimmed !== text) rules.push({ rule, tokens: await countTokens(trimmed) })
  }
  return { file, tokens: await countTokens(text), rules }
}
