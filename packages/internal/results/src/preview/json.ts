import { isObject, membersOf, tryParseJson } from '@sluice-mcp/wire'
import { cut } from '../cut.js'
import { type ArrayPart, type Layout, type Line, type Part, renderLine, spelledAsJson } from '../json/layout.js'
import { withNonFiniteQuoted } from '../json/non-finite.js'
import { outline } from '../json/outline.js'
import { type Row, STAND_INS, sumUpColumns } from './columns.js'
import { treeEntries } from './json-tree.js'
import { sketchLog } from './kinds/log.js'
import { MAX_ENTRIES, movedBy, type PreviewEntry, type Sketch, spread } from './sketch.js'
import { sketchText } from './text.js'

/** An item up to this length is shown whole. Of a longer one, the keys tell more than its start. */
const MAX_ITEM_LENGTH = 320
const MAX_MEMBER_LENGTH = 110
const MAX_RENDERED_LENGTH = 20_000
/** So many of the outermost members come before the content of the largest. */
const LEADING_MEMBERS = 6
const NAMING_KEY = /\b(?:title|name|url|path)$/i
const ITEM_NAME = /^"(?:id|number|key|name|full_name|title|subject|summary|path)"$/
const NAMED_ITEMS = 30
const LEADING_COLUMNS = 8
/** Of the items of a nested array, the first shows what they are like. */
const LATER_ITEM = /.\[[1-9]\d*\]$/
const LOG_RECORD = /"(?:level|severity|lvl)" ?:/
/** An array that is this much of a larger one may be what that one wraps. */
const WRAPPED_SHARE = 0.8
/** What is left of a member whose key was cut. */
const CUT_KEY = /(?<=[,{] ?)"[^"]*"?:? ?…$/
const OPENED_ITEM = /^\[\d+\]/

/** The outermost members, each with its path in `json`, and what the largest array or string holds. */
export function sketchJson(layout: Layout): Sketch {
  const array = mainArray(layout.arrays)
  const string = largest(layout.strings)
  const members = memberEntries(layout)
  const leading = members.slice(0, LEADING_MEMBERS)
  const title = titleOf(layout)

  if (string && string.length * 2 > (array?.length ?? 0)) {
    const inner = sketchText(string.lines)
    const entries = movedBy(string.start, inner.entries)
    const end = string.start + string.lines.length
    const label = {
      at: string.start - 1,
      text: `${string.path}: a string with ${inner.title}, unescaped in lines ${string.start + 1}-${end}`,
    }
    return { title, entries: [label, ...leading, ...entries, ...members], listed: inner.listed }
  }
  const opening = layout.lines.slice(0, LEADING_MEMBERS).map((line, at) => entryFor(line, at, MAX_ITEM_LENGTH))
  if (!array) return { title, entries: [...members, ...opening] }
  const tree = treeEntries(layout)
  if (tree) {
    const outer = largest(layout.arrays) ?? array
    const outside = members.filter(({ at = 0 }) => !isInArray(layout.lines[at])).slice(0, LEADING_MEMBERS)
    return { title, entries: [...outside, ...sumUpColumns(outer.items, cellsOf).slice(0, 2), ...tree] }
  }
  const items = itemEntries(array, layout.lines).map((entry) => ({ ...entry, below: array.start - 1 }))
  return { title, entries: [...items.slice(0, 2), ...leading, ...items.slice(2), ...members] }
}

function titleOf({ arrays, lines }: Layout): string {
  const root = arrays.find(({ path }) => path === '')
  if (root) return `JSON: json is an array of ${root.items.length} items`
  // A value that is flawed, or has too many members, is not laid out.
  const isOnOneLine = lines.some((line) => typeof line !== 'string' && line.path === '' && arrays.length === 0)
  return isOnOneLine ? 'JSON on one line' : 'a JSON object, by paths in json'
}

const largest = <T extends Part>(parts: T[]): T | undefined =>
  parts.reduce<T | undefined>((best, part) => (best && best.length >= part.length ? best : part), undefined)

/** Of the largest arrays the one with the most items, such as the rows in `statements[0].rows`. */
function mainArray(arrays: ArrayPart[]): ArrayPart | undefined {
  const outer = largest(arrays)
  const nearlyAsLarge = arrays.filter(({ length }) => length >= (outer?.length ?? 0) * WRAPPED_SHARE)
  return nearlyAsLarge.sort((a, b) => b.items.length - a.items.length)[0]
}

const isInArray = (line: Line = ''): boolean => (typeof line === 'string' ? line : line.path).includes('[')

function entryFor(line: Line | undefined = '', at: number, maxLength: number): PreviewEntry {
  const bounded = typeof line === 'string' ? line : { ...line, json: line.json.slice(0, MAX_RENDERED_LENGTH) }
  const start = renderLine(bounded).slice(0, maxLength + 1)
  return { at, text: cut(start.trim(), maxLength).replace(CUT_KEY, '…') }
}

/** The lines that are neither items nor part of a string: the shallowest first, and names before other members. */
function memberEntries({ lines, strings }: Layout): PreviewEntry[] {
  const stringLengths = new Map(strings.map((string) => [string.start, string.lines.length]))
  const byDepth: number[][] = []
  for (let at = 0; at < lines.length; at += 1 + (stringLengths.get(at + 1) ?? 0)) {
    const line = lines[at] ?? ''
    const path = typeof line === 'string' ? line.slice(0, MAX_MEMBER_LENGTH).split(': ')[0] : line.path
    if (!path?.trim() || (typeof line !== 'string' && LATER_ITEM.test(path))) continue
    const steps =
      typeof line === 'string' && path.includes(' ') ? 1 : path.replace(OPENED_ITEM, 'item').split(/[.[]/).length
    const depth = 2 * steps - Number(NAMING_KEY.test(path))
    byDepth[depth] ??= []
    byDepth[depth].push(at)
  }
  const chosen = byDepth.flatMap((level) => (level.length > 40 ? spread(level) : level)).slice(0, MAX_ENTRIES)
  return chosen.map((at) => entryFor(lines[at], at, MAX_MEMBER_LENGTH))
}

function itemEntries({ path, start, items, isPython }: ArrayPart, lines: Line[]): PreviewEntry[] {
  const jsonOf = (item = ''): string => spelledAsJson(item, isPython)
  const first = jsonOf(items[0])
  const last = lines[start + items.length - 1]
  const isOnePerLine = typeof last === 'object' && last.json === items.at(-1)
  // The label above gives the path, so a row needs none.
  const row = (index: number, maxLength: number): PreviewEntry =>
    entryFor({ path: '', json: jsonOf(items[index]) }, start + index, maxLength)
  const label = path ? [entryFor(lines[start - 1], start - 1, MAX_MEMBER_LENGTH)] : []
  const isLong =
    first.length > MAX_ITEM_LENGTH &&
    renderLine({ path: '', json: first.slice(0, MAX_RENDERED_LENGTH) }).length > MAX_ITEM_LENGTH
  const keys = isLong ? [{ text: `${path}[0] is ${outline(first, 0, 600) || 'a string'}` }] : []
  const firstNames = isLong ? namesOf(first) : ''
  const firstItem = firstNames ? { at: start, text: firstNames } : row(0, MAX_ITEM_LENGTH)
  const opening = [...label, ...keys, firstItem]
  if (!isOnePerLine)
    return [
      ...label,
      ...keys,
      entryFor(lines[start], start, MAX_MEMBER_LENGTH),
      ...sumUpColumns(items, cellsOf).slice(0, 3),
    ]

  if (LOG_RECORD.test(first.slice(0, MAX_ITEM_LENGTH)) && !first.includes('\n')) {
    return [...label, ...movedBy(start, sketchLog(items.map(jsonOf)).entries)]
  }
  // The start of a long item may be the same in all, so its name stands for it.
  const shown = [items.length - 1, ...items.slice(1, isLong ? NAMED_ITEMS : 2).map((_, index) => index + 1)]
  const others = shown.map((index) => {
    const names = isLong ? namesOf(jsonOf(items[index])) : ''
    return names ? { at: start + index, text: names } : row(index, MAX_ITEM_LENGTH / 2)
  })
  const read = (item: string): Row => cellsOf(jsonOf(item))
  const columns = sumUpColumns(items, read, (index) => start + index)
  return [...opening, ...columns.slice(0, LEADING_COLUMNS), ...others, ...columns.slice(LEADING_COLUMNS)]
}

/** Such as `{"number":7,"title":"Crash",…}`. */
function namesOf(item: string): string {
  const names = [...membersOf(item, 0)].filter(({ key = '' }) => ITEM_NAME.test(key)).slice(-2)
  const members = names.map(({ key, start, end }) => `${key}:${cut(item.slice(start, end), 80)}`)
  return members.length > 0 ? renderLine({ path: '', json: `{${members.join(',')},…}` }) : ''
}

/** An item's members, and those of its objects. */
function* cellsOf(item: string): Row {
  const value = tryParseJson(withNonFiniteQuoted(item))
  if (value === undefined) return
  yield ['each item', printed(value)]
  if (typeof value !== 'object' || value === null) return
  for (const [key, member] of Object.entries(value)) {
    const name = Array.isArray(value) ? `[${key}]` : key
    yield [name, printed(member)]
    if (!isObject(member)) continue
    for (const [innerKey, inner] of Object.entries(member)) yield [`${name}.${innerKey}`, printed(inner)]
  }
}

function printed(value: unknown): string {
  if (Array.isArray(value)) return STAND_INS.array
  if (isObject(value)) return STAND_INS.object
  // Parsing may have changed it.
  if (typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER) return STAND_INS.largeNumber
  if (value === 'null' || value === 'true' || value === 'false') return `"${value}"`
  return String(value).replaceAll('\n', ' ')
}
