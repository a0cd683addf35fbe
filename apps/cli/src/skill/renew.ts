// What Sluice writes carries a checksum of itself. If that no longer fits, the user has edited the text, and it is kept.
import { hash } from 'node:crypto'

const FORMAT = 1
// A comment in the front matter, which the model is never shown.
const CHECKSUM_LINE = /^# sluice 1 (\w+)\r?\n/m
const BLOCK = /^<!-- sluice 1 (\w+) -->\r?\n(.*?)^<!-- \/sluice -->/ms

/** Git may have changed the line ends. */
const digest = (text: string): string => hash('sha256', text.replaceAll('\r\n', '\n')).slice(0, 8)

const withLineEndsOf = (old: string, text: string): string =>
  old.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text

/** The new text of a file with front matter, or nothing if the old one is the user's. */
export function renewFile(old: string | undefined, text: string): string | undefined {
  if (old !== undefined && CHECKSUM_LINE.exec(old)?.[1] !== digest(old.replace(CHECKSUM_LINE, ''))) return undefined
  return withLineEndsOf(old ?? '', text.replace('---\n', `---\n# sluice ${FORMAT} ${digest(text)}\n`))
}

/** The user's Markdown with Sluice's block in it, or nothing if the user has edited that block. */
export function renewBlock(old: string | undefined = '', text: string): string | undefined {
  const block = withLineEndsOf(old, `<!-- sluice ${FORMAT} ${digest(text)} -->\n${text}<!-- /sluice -->`)
  const [, checksum, inside = ''] = BLOCK.exec(old) ?? []
  if (checksum) return checksum === digest(inside) ? old.replace(BLOCK, () => block) : undefined
  const gap = old === '' ? '' : old.endsWith('\n') ? '\n' : '\n\n'
  return old + withLineEndsOf(old, gap) + block + withLineEndsOf(old, '\n')
}
