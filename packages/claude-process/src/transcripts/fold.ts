import { withoutAccents } from '@sluice-mcp/words'

const NON_ASCII = /[^\0-\x7f]/
const APOSTROPHE = /[‘’ʼ]/g
/** Vowel marks, which most writers of these scripts leave out, and the stroke that stretches an Arabic word. */
const OPTIONAL_MARK = /(?=\p{Mn})[\p{scx=Arabic}\p{scx=Hebrew}]|\u0640/gu

/** As people type a search: without case, accents and typographic forms. */
export function fold(text: string): string {
  if (!NON_ASCII.test(text)) return text.toLowerCase()
  const plain = text
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll('ς', 'σ')
    .replace(APOSTROPHE, "'")
    .replace(OPTIONAL_MARK, '')
  return withoutAccents(plain)
}
