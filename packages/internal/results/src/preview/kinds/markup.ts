import { cut } from '../../cut.js'
import { Tally } from '../../tally.js'
import { firstLines, type Kind, type PreviewEntry, sampleOf, shareMatching, spread, startOf } from '../sketch.js'

const DOCUMENT_START = /^\s*<(?:\?xml|!doctype|html)/i
const TAG_LINE = /^\s*<[A-Za-z/!]/
const MIN_TAG_SHARE = 0.6
const OPENING_TAG = /<([A-Za-z][\w:.-]{0,60})(?=[\s>]|\/>|$)/g
/** The words of a heading may be inside other tags. */
const HEADING = /^[^<>]{0,200}>(?:\s{0,40}<[^<>]{0,200}>){0,3}([^<>]{2,80})/
const HEADING_TAG = /^(?:title|h[1-3])$/i
const SHOWN_TAGS = 20

/** XML or HTML: its elements with their counts, its headings, and the first of the elements that repeat. */
export const markup: Kind = (lines) => {
  const isDocument = lines.slice(0, 5).some((line) => DOCUMENT_START.test(startOf(line)))
  if (!isDocument && shareMatching(sampleOf(lines), TAG_LINE) < MIN_TAG_SHARE) return undefined
  const tags = new Tally()
  const examples: PreviewEntry[] = []
  const headings: { at: number; line: string; index: number; tag: string }[] = []
  lines.forEach((line, at) => {
    for (const match of line.matchAll(OPENING_TAG)) {
      const [, tag = ''] = match
      const { index } = match
      if (!tags.has(tag) && examples.length < SHOWN_TAGS)
        examples.push({ at, text: cut(line.slice(index, index + 300).trim(), 120) })
      if (HEADING_TAG.test(tag)) headings.push({ at, line, index, tag })
      tags.add(tag)
    }
  })
  const isHtml = tags.has('html') || tags.has('div')
  const outline = spread(headings, 40).flatMap(({ at, line, index, tag }): PreviewEntry[] => {
    const words = HEADING.exec(line.slice(index + 1, index + 1000))?.[1]?.trim()
    // All of a minified page is on one line, so there its headings are remarks.
    return words ? [{ at: line.length > 2000 ? undefined : at, text: `<${tag}>${words}` }] : []
  })
  return {
    title: isHtml ? 'HTML' : 'XML',
    entries: [
      ...firstLines(lines, 1, isHtml ? 100 : 500),
      { text: tags.print(SHOWN_TAGS) },
      ...(isHtml ? [] : examples),
      ...outline,
    ],
  }
}
