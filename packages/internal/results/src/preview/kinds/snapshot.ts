import { cut } from '../../cut.js'
import { indentOf, isSnapshot, roleOf, withoutRef } from '../../snapshot-lines.js'
import { Tally } from '../../tally.js'
import { type Kind, type PreviewEntry, quote, sampleOf, spread, startOf } from '../sketch.js'

/** They tell what a page without headings is about. */
const SAMPLED_LINKS = 5
const PAGE_FACT = /^- Page (?:URL|Title)|RootWebArea|^### (?:Error|Modal)/
/** A node's name, or its text. */
const WORDS = /"[^"]*"|(?<=\]: |text: ).+/
const MAX_ROW_LINES = 40
/** A table of no more rows than this lists facts, and is shown whole. */
const FEW_ROWS = 8
/** The page's title and a heading for the articles make two. */
const LATER_SECTION = 3
const SHOWN_LATER_ARTICLES = 2
const MAX_LEAD_LINES = 60
const MAX_LEAD_TEXTS = 6
/** Text that stands on the page, and is no control's or heading's name. */
const TEXT =
  /^ *(?:- (?:paragraph|text|generic|strong|emphasis|term|definition|time|insertion|deletion)\b[^:"]*: |uid=\S+ StaticText )(.+)/
const NOISE = / \[cursor=pointer\]|:$|^ *- /g

/** By how much each tells of the page. */
const ALERTS = ['alert', 'alertdialog', 'dialog', 'status']
const LANDMARKS = ['main', 'navigation', 'banner', 'contentinfo', 'complementary', 'search', 'form', 'table', 'grid']
const CONTROLS = ['searchbox', 'textbox', 'combobox', 'button', 'checkbox', 'tab']
const REPEATED = ['row', 'article', 'listitem']
const COUNTED = ['link', 'button', 'heading', 'textbox', 'checkbox', 'img', ...REPEATED]
const SHOWN = new Set([...ALERTS, ...LANDMARKS, ...CONTROLS, ...COUNTED])

/** A row without a name is told by its cells, which are indented below it. */
function withCells({ at = 0, text }: PreviewEntry, lines: string[]): PreviewEntry {
  if (text.includes('"')) return { at, text }
  const below = lines.slice(at + 1, at + MAX_ROW_LINES)
  const end = below.findIndex((line) => indentOf(line) <= indentOf(lines[at]))
  const words = below.slice(0, end === -1 ? undefined : end).flatMap((line) => WORDS.exec(startOf(line))?.[0] ?? [])
  return { at, text: cut([text, ...new Set(words)].join(' '), 200) }
}

/** The first texts below the page's title, such as a price, up to where rows or articles begin. */
function leadOf(lines: string[], byRole: Map<string, number[]>): PreviewEntry[] {
  const mainAt = byRole.get('main')?.[0] ?? 0
  const start = byRole.get('heading')?.find((at) => at > mainAt) ?? mainAt
  const repeatedAt = ['row', 'article'].flatMap((role) => byRole.get(role)?.find((at) => at > start) ?? [])
  const end = Math.min(start + MAX_LEAD_LINES, ...repeatedAt)
  const texts = lines.slice(start, end).flatMap((line, offset) => {
    const text = TEXT.exec(startOf(line))?.[1]
    return text ? [{ at: start + offset, text: cut(text, 100) }] : []
  })
  return texts.slice(0, MAX_LEAD_TEXTS)
}

/** All the rows of a first table that is short. Of a longer one, its head and one row. */
function shownRows(byRole: Map<string, number[]>): number[] {
  const nextTableAt = byRole.get('table')?.[1] ?? Number.POSITIVE_INFINITY
  const rows = byRole.get('row')?.slice(0, FEW_ROWS + 1) ?? []
  const ofFirstTable = rows.filter((at) => at < nextTableAt)
  return ofFirstTable.length <= FEW_ROWS ? ofFirstTable : rows.slice(0, 2)
}

/** Articles that come after other sections, such as a product's reviews, are not what the page is about. */
function withFewOfLaterArticles(minor: number[], major: number[], byRole: Map<string, number[]>): number[] {
  const mainAt = byRole.get('main')?.[0] ?? 0
  const articles = byRole.get('article') ?? []
  const sectionsBefore = major.filter((at) => at > mainAt && at < (articles[0] ?? 0))
  if (sectionsBefore.length < LATER_SECTION) return minor
  const leftOut = new Set(articles.slice(SHOWN_LATER_ARTICLES))
  return minor.filter((at) => !leftOut.has(at - 1))
}

/** Without those that differ from an earlier one only in their refs, such as each row's button. */
function distinct(entries: PreviewEntry[]): PreviewEntry[] {
  const names = entries.map(({ text }) => withoutRef(text))
  return entries.filter((_, position) => names.indexOf(names[position] ?? '') === position)
}

/** A browser's accessibility snapshot: its landmarks, headings and controls, its first texts, and its first rows. */
export const snapshot: Kind = (lines) => {
  if (!isSnapshot(sampleOf(lines))) return undefined
  const byRole = new Map<string, number[]>()
  for (const role of SHOWN) byRole.set(role, [])
  lines.forEach((line, at) => {
    const role = roleOf(line)
    if (role) byRole.get(role)?.push(at)
  })
  const firstOf = (roles: string[], count: number): number[] =>
    roles.flatMap((role) => byRole.get(role)?.slice(0, count) ?? [])
  const node = (at: number): PreviewEntry => ({ at, text: cut(startOf(lines[at]).replace(NOISE, '').trim(), 100) })
  const heading = (at: number): PreviewEntry => {
    const { text } = node(at)
    return { at, text: text.replace(/ \[(?:ref|level)=\w+\]|^uid=\S+ /g, ''), isListed: true }
  }
  const counts = new Tally(
    COUNTED.flatMap((role) => (byRole.get(role)?.length ? [[role, byRole.get(role)?.length ?? 0]] : [])),
  )
  const headings = byRole.get('heading') ?? []
  const isMajor = (at: number): boolean => /level="?[12]\b/.test(startOf(lines[at]))
  const facts = lines.slice(0, 30).flatMap((line, at) => (PAGE_FACT.test(startOf(line)) ? [quote(lines, at, 120)] : []))
  const major = headings.filter(isMajor)
  const minor = headings.filter((at) => !isMajor(at))
  const outline = [...spread(major), ...spread(withFewOfLaterArticles(minor, major, byRole))].map(heading)
  return {
    title: 'a page snapshot',
    entries: [
      ...facts,
      { text: counts.print(COUNTED.length) },
      ...firstOf(ALERTS, 1).map(node),
      ...firstOf(LANDMARKS, 1).map(node),
      ...outline.slice(0, 3),
      ...leadOf(lines, byRole),
      ...firstOf(CONTROLS, 1).map(node),
      ...shownRows(byRole).map((at) => withCells(node(at), lines)),
      ...outline.slice(3, 8),
      ...distinct(firstOf(CONTROLS, 3).map(node)),
      ...firstOf(LANDMARKS, 3).map(node),
      ...outline.slice(8),
      ...spread(byRole.get('link') ?? [], SAMPLED_LINKS).map(node),
    ],
    listed: { noun: 'headings', total: headings.length },
  }
}
