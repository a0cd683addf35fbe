import { cut } from '../../cut.js'
import { type Heading, headingAt } from '../../headings.js'
import { firstLines, type Kind, type PreviewEntry, quote, spread, startOf } from '../sketch.js'

const MIN_HEADINGS = 3
const MIN_PARAGRAPH_LENGTH = 60
const FENCE = /^ {0,8}(?:```|~~~)(?!.*```)/
/** Words, and neither a menu nor a picture. */
const PROSE = /^[\p{L}*_"“][^[\]|<>]{50}/u

const NOTICE = /truncat|next page|start_index|cursor|more content/i

/** A page or a manual: how it starts, and its outline. */
export const webPage: Kind = (lines) => {
  const headings = headingsOf(lines)
  if (headings.length < MIN_HEADINGS) return undefined
  const levels = [...new Set(headings.map(({ level }) => level))].sort()
  const outline = levels.flatMap((level, depth) =>
    spread(headings.filter((heading) => heading.level === level)).map(
      ({ at, title }): PreviewEntry => ({ at, text: `${'#'.repeat(depth + 1)} ${cut(title, 60)}`, isListed: true }),
    ),
  )
  const lead = lines.findIndex(
    (line, at) => line.length > MIN_PARAGRAPH_LENGTH && !lines[at - 1]?.trim() && PROSE.test(startOf(line)),
  )
  const isHeading = (entry: PreviewEntry): boolean => entry.at === headings[0]?.at
  const start = [...firstLines(lines, 1, 100), ...(lead === -1 ? [] : [quote(lines, lead)])]
  return {
    title: 'a page',
    entries: [...start.filter((entry) => !isHeading(entry)), ...noticeAtEnd(lines), ...outline],
    listed: { noun: 'headings', total: headings.length },
  }
}

/** Servers say there that they cut the page, and how to get the rest. */
function noticeAtEnd(lines: string[]): PreviewEntry[] {
  const at = lines.findLastIndex((line) => line.trim() !== '')
  return NOTICE.test(startOf(lines[at])) ? [quote(lines, at)] : []
}

function headingsOf(lines: string[]): (Heading & { at: number })[] {
  const headings: (Heading & { at: number })[] = []
  let isCode = false
  lines.forEach((line, at) => {
    if (FENCE.test(line)) isCode = !isCode
    const heading = isCode ? undefined : headingAt(lines, at)
    if (heading) headings.push({ ...heading, at })
  })
  return headings
}
