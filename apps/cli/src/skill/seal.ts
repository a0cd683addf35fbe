// What Sluice writes carries a hash of itself, which tells a text that it may renew from one that the user has edited.
import { hash } from 'node:crypto'

const FORMAT = 1
// A comment in the front matter, which the model is never shown.
const FILE_SEAL = /^# sluice 1 (\w+)\r?\n/m
const BLOCK = /^<!-- sluice 1 (\w+) -->\r?\n(.*?)^<!-- \/sluice -->/ms

/** Git may have changed the line ends. */
const digest = (text: string): string => hash('sha256', text.replaceAll('\r\n', '\n')).slice(0, 8)

const inLayoutOf = (old: string, text: string): string => (old.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text)

/** The new text of a file with front matter, or nothing if the old one is the user's. */
export function renewFile(old: string | undefined, text: string): string | undefined {
  if (old !== undefined && FILE_SEAL.exec(old)?.[1] !== digest(old.replace(FILE_SEAL, ''))) return undefined
  return inLayoutOf(old ?? '', text.replace('---\n', `---\n# sluice ${FORMAT} ${digest(text)}\n`))
}

/** The user's Markdown with Sluice's block in it, or nothing if the user has edited that block. */
export function renewBlock(old: string | undefined = '', text: string): string | undefined {
  const block = inLayoutOf(old, `<!-- sluice ${FORMAT} ${digest(text)} -->\n${text}<!-- /sluice -->`)
  const [, seal, inside = ''] = BLOCK.exec(old) ?? []
  if (seal) return seal === digest(inside) ? old.replace(BLOCK, () => block) : undefined
  const gap = old === '' ? '' : old.endsWith('\n') ? '\n' : '\n\n'
  return old + inLayoutOf(old, gap) + block + inLayoutOf(old, '\n')
}
