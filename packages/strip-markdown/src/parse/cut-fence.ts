const FENCE = /^ {0,3}(?:[-*+] +|\d+\. +)?(`{3,}|~~~(?!~))([^`~\n]*)$/gm

interface Parts {
  /** What has to stay as it is, because it is or may be code. */
  code: string
  /** The line that closes the code. */
  fence: string
  rest: string
}

/**
 * A chunk of a page may begin inside a code block. Its first fence then closes one, and a parser would take
 * the code for prose and the prose for code. An opening fence names a language or has a blank line before it.
 * A closing fence has a blank line after it.
 */
export function splitAtCutFence(text: string): Parts {
  const uncut = { code: '', fence: '', rest: text }
  const [first, ...others] = text.matchAll(FENCE)
  if (!first || namesLanguage(first)) return uncut

  const code = text.slice(0, first.index)
  const rest = text.slice(first.index + first[0].length)
  const later = others.filter((fence) => fence[1] === first[1])
  const blankBefore = code.slice(code.lastIndexOf('\n', code.length - 2) + 1).trim() === ''
  const blankAfter = /^(?:\n[ \t]*)?$|^\n[ \t]*\n/.test(rest)
  const pairsUp = later.length % 2 === 1

  if (code && later[0] && namesLanguage(later[0])) return { code, fence: first[0], rest }
  if (blankAfter && !blankBefore && !(pairsUp && code.trimEnd().endsWith(':'))) return { code, fence: first[0], rest }
  if (pairsUp || (blankBefore && !blankAfter)) return uncut
  // Either side of the fence may be the code.
  return { code: text, fence: '', rest: '' }
}

const namesLanguage = (fence: RegExpMatchArray): boolean => Boolean(fence[2]?.trim())
