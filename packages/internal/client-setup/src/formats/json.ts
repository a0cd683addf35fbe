import { endOf, memberAt, parseObject, removeMember, setMember, valueIn } from '@sluice-mcp/user-files'
import type { Format, Span } from './format.js'

const spanOf = (node: Parameters<typeof endOf>[0]): Span => ({ start: node.offset, end: endOf(node) })

/** Most files have no comments, and Node's own parser reads megabytes far faster. */
function parse(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return structuredClone(valueIn(text))
  }
}

export const json: Format = {
  parse,
  render: (value) => JSON.stringify(value),
  set: setMember,
  remove: removeMember,

  listAt(text, path) {
    const node = memberAt(parseObject(text), path)?.value
    return node?.type === 'array' ? { ...spanOf(node), items: (node.children ?? []).map(spanOf) } : undefined
  },

  // Claude Code's file can be megabytes, with servers for hundreds of projects, so it is parsed only once.
  editObjects(text, edits) {
    const root = parseObject(text)
    const located = edits.flatMap(({ path, apply }) => {
      const node = memberAt(root, path)?.value
      return node ? [{ ...spanOf(node), apply }] : []
    })
    let edited = ''
    let position = 0
    for (const { start, end, apply } of located.toSorted((a, b) => a.start - b.start)) {
      edited += text.slice(position, start) + apply(text.slice(start, end), [])
      position = end
    }
    return edited + text.slice(position)
  },
}
