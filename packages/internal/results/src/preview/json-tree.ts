// JSON whose items hold arrays of their own kind, such as a folder's tree or a thread of comments.
import { countMembers, membersOf } from '@sluice-mcp/wire'
import { cut } from '../cut.js'
import { type ArrayPart, type Layout, type Line, renderLine } from '../json/layout.js'
import { MAX_ENTRIES, type PreviewEntry } from './sketch.js'

const NAME_KEY = /^"(?:name|title|label|path)"$/
const NAME_PATH = /^(.*\[\d+\])\.(?:name|title|label|path)$/
const NESTED_KEY = /\]\.(\w+)$/
const SEARCHED_ITEMS = 50
const MAX_NAME_LENGTH = 60
/** Of the outermost nodes, this many come before the large ones further in. */
const LEADING_NODES = 15

interface TreeNode {
  at: number
  /** The outermost nodes have 0. */
  depth: number
  /** In JSON spelling. */
  name: string
  childCount: number | undefined
}

/** The outermost nodes and the large ones below them, indented, each by its name and its count of children. */
export function treeEntries({ lines, arrays }: Layout): PreviewEntry[] | undefined {
  const key = childrenKeyOf(arrays)
  if (!key) return undefined
  const childCounts = new Map(arrays.map(({ path, items }) => [path, items.length]))
  const nodes: TreeNode[] = []
  lines.forEach((line, at) => {
    if (typeof line === 'string') return
    const path = NAME_PATH.exec(line.path)?.[1]
    if (path) {
      const childCount = childCounts.get(`${path}.${key}`)
      nodes.push({ at, depth: path.split('[').length - 2, name: line.json, childCount })
    } else if (line.path === '' && nodes.length < MAX_ENTRIES) {
      nodes.push(...nodeOnOneLine(line.json, at, key))
    }
  })
  if (nodes.length === 0) return undefined

  const outermost = nodes.filter(({ depth }) => depth === 0)
  const inner = nodes.filter(({ depth }) => depth > 0).sort((a, b) => a.depth - b.depth)
  const isLeading = ({ childCount }: TreeNode, position: number): boolean =>
    position < LEADING_NODES || childCount !== undefined
  const ordered = [...outermost.filter(isLeading), ...inner, ...outermost].slice(0, MAX_ENTRIES)
  const legend = { text: `A tree: the outermost and the large nodes, ×how many "${key}" each has` }
  return [legend, ...exampleOf(lines), ...ordered.map(entryFor)]
}

/** The key of a nested array whose items have such an array too. */
function childrenKeyOf(arrays: ArrayPart[]): string | undefined {
  for (const { path, items } of arrays) {
    const key = NESTED_KEY.exec(path)?.[1]
    if (!key) continue
    const member = new RegExp(`"${key}"\\s*:\\s*\\[`)
    if (items.slice(0, SEARCHED_ITEMS).some((item) => member.test(item))) return key
  }
  return undefined
}

function nodeOnOneLine(json: string, at: number, childrenKey: string): TreeNode[] {
  const members = [...membersOf(json, 0)]
  const name = members.find(({ key = '' }) => NAME_KEY.test(key))
  const children = members.find(({ key }) => key === `"${childrenKey}"`)
  const childCount = children && countMembers(json, children.start)
  return name ? [{ at, depth: 0, name: json.slice(name.start, name.end), childCount }] : []
}

/** One node as it is written, for its keys. */
function exampleOf(lines: Line[]): PreviewEntry[] {
  const node = lines.find((line) => typeof line !== 'string' && line.json[0] === '{' && /^$|\]$/.test(line.path))
  return typeof node === 'object' ? [{ text: `Such as ${cut(renderLine({ ...node, path: '' }), 200)}` }] : []
}

function entryFor({ at, depth, name, childCount }: TreeNode): PreviewEntry {
  const label = cut(renderLine({ path: '', json: name }), MAX_NAME_LENGTH)
  return { at, text: `${' '.repeat(2 * depth)}${label}${childCount === undefined ? '' : ` ×${childCount}`}` }
}
