export interface Heading {
  /** 1 is the highest. */
  level: number
  title: string
}

const MAX_LENGTH = 400
const MAX_PLAIN_LENGTH = 80
/** In C, `# define` is no heading. */
const MARKED = /^(#{1,6}) +(?!(?:define|undef|include|ifn?def|if|elif|else|endif|pragma)\b)(\S.*)/
const UNDERLINE = /^(?:(=){3,}|-{3,}|~{3,})\r?$/
/** As in a standard: `4.2.  Header Fields`. */
const NUMBERED = /^ {0,3}(\d{1,2}(?:\.\d{1,2}){0,4})\.? {1,3}\p{Lu}[^.]*\.?$/u
/** As in a manual page: `EXIT STATUS`. */
const CAPITALS = /^[A-Z][A-Z -]{2,}$/
const BOLD = /^\*\*([^*]+)\*\*$/
const DECORATION = /\\?\[edit\\?\]|[*`¶\\]| #$/g
const LINK = /!?\[([^[\]]*)\]\([^()]*\)/g

/** The heading that a line is, in Markdown, reStructuredText or plain text. Code fences are not looked at. */
export function headingAt(lines: string[], at: number): Heading | undefined {
  const line = lines[at] ?? ''
  if (line.length > MAX_LENGTH || line.length < 2 || line.startsWith('    ') || line[0] === '\t') return undefined
  const [, marks, marked] = (line[0] === '#' && MARKED.exec(line)) || []
  if (marks && marked) return heading(marks.length, marked)
  if (at > 0 && (lines[at - 1]?.length ?? 0) > 1 && !UNDERLINE.test(lines[at - 1] ?? '')) return undefined

  const next = lines[at + 1] ?? ''
  const underline = UNDERLINE.exec(next)
  if (underline && line[0] !== ' ') return heading(underline[1] ? 1 : 2, line)
  if (line.length > MAX_PLAIN_LENGTH) return undefined
  const text = withoutLinks(line).trimEnd()
  if (CAPITALS.test(text)) return heading(2, text)
  if (next.length > 1) return undefined
  const number = NUMBERED.exec(text)?.[1]
  if (number) return heading(1 + number.split('.').length, text)
  const bold = BOLD.exec(text)?.[1]
  return bold ? heading(6, bold) : undefined
}

/** Twice, since a link may hold an image. */
const withoutLinks = (text: string): string => text.replace(LINK, '$1').replace(LINK, '$1')

function heading(level: number, text: string): Heading | undefined {
  const title = withoutLinks(text).replace(DECORATION, '').trim()
  return /[\p{L}\p{N}]/u.test(title) ? { level, title } : undefined
}
