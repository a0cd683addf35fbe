import { cut } from '../../page.js'
import { type Entry, type Kind, quote, sampleOf, shareMatching, spread, startOf } from '../sketch.js'
import { Tally } from '../tally.js'

/** Playwright writes `- link "Home" [ref=e4]`, and Chrome DevTools `uid=1_4 link "Home"`. */
const NODE = /^( *)(?:- '?|uid=\S+ )([A-Za-z]+)\b/
const REFERENCE = /\[ref=\w+\]|^ *uid=\S+ /
const MIN_REFERENCE_SHARE = 0.25
/** They tell what a page without headings is about. */
const SAMPLED_LINKS = 5
const PAGE_FACT = /^- Page (?:URL|Title)|RootWebArea|^### (?:Error|Modal)/
/** A node's name, or its text. */
const WORDS = /"[^"]*"|(?<=\]: |text: ).+/
const MAX_ROW_LINES = 40
const NOISE = / \[cursor=pointer\]|:$|^ *- /g

/** By how much each tells of the page. */
const ALERTS = ['alert', 'alertdialog', 'dialog', 'status']
const LANDMARKS = ['main', 'navigation', 'banner', 'contentinfo', 'complementary', 'search', 'form', 'table', 'grid']
const CONTROLS = ['searchbox', 'textbox', 'combobox', 'button', 'checkbox', 'tab']
const REPEATED = ['row', 'article', 'listitem']
const COUNTED = ['link', 'button', 'heading', 'textbox', 'checkbox', 'img', ...REPEATED]
const SHOWN = new Set([...ALERTS, ...LANDMARKS, ...CONTROLS, ...COUNTED])

/** A row without a name is told by its cells, which are indented below it. */
function withCells({ at = 0, text }: Entry, lines: string[]): Entry {
  if (text.includes('"')) return { at, text }
  const indentOf = (line = ''): number => startOf(line).search(/\S/)
  const below = lines.slice(at + 1, at + MAX_ROW_LINES)
  const end = below.findIndex((line) => indentOf(line) <= indentOf(lines[at]))
  const words = below.slice(0, end === -1 ? undefined : end).flatMap((line) => WORDS.exec(startOf(line))?.[0] ?? [])
  return { at, text: cut([text, ...new Set(words)].join(' '), 200) }
}

/** A browser's accessibility snapshot: its landmarks, headings and controls, and one of the rows that repeat. */
export const snapshot: Kind = (lines) => {
  if (shareMatching(sampleOf(lines), REFERENCE) < MIN_REFERENCE_SHARE) return undefined
  const byRole = new Map<string, number[]>()
  lines.forEach((line, at) => {
    const role = NODE.exec(line)?.[2] ?? ''
    if (!SHOWN.has(role)) return
    if (!byRole.has(role)) byRole.set(role, [])
    byRole.get(role)?.push(at)
  })
  const firstOf = (roles: string[], count: number): number[] =>
    roles.flatMap((role) => byRole.get(role)?.slice(0, count) ?? [])
  const node = (at: number): Entry => ({ at, text: cut(startOf(lines[at]).replace(NOISE, '').trim(), 100) })
  const heading = (at: number): Entry => {
    const { text } = node(at)
    return { at, text: text.replace(/ \[(?:ref|level)=\w+\]|^uid=\S+ /g, ''), isListed: true }
  }
  const counts = new Tally(COUNTED.flatMap((role) => (byRole.has(role) ? [[role, byRole.get(role)?.length ?? 0]] : [])))
  const headings = byRole.get('heading') ?? []
  const isMajor = (at: number): boolean => /level="?[12]\b/.test(startOf(lines[at]))
  const facts = lines.slice(0, 30).flatMap((line, at) => (PAGE_FACT.test(startOf(line)) ? [quote(lines, at, 120)] : []))
  const outline = [...spread(headings.filter(isMajor)), ...spread(headings.filter((at) => !isMajor(at)))].map(heading)
  return {
    title: 'a page snapshot',
    entries: [
      ...facts,
      { text: counts.print(COUNTED.length) },
      ...firstOf(ALERTS, 1).map(node),
      ...firstOf(LANDMARKS, 1).map(node),
      ...outline.slice(0, 3),
      ...firstOf(CONTROLS, 1).map(node),
      ...firstOf(['row'], 2).map((at) => withCells(node(at), lines)),
      ...outline.slice(3, 12),
      ...firstOf(CONTROLS, 3).map(node),
      ...firstOf(LANDMARKS, 3).map(node),
      ...outline.slice(12),
      ...spread(byRole.get('link') ?? [], SAMPLED_LINKS).map(node),
    ],
    listed: { noun: 'headings', total: headings.length },
  }
}
