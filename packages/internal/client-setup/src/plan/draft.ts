import { attempt, endOf, type JsonPath, memberAt, parseObject, RawJson, setMember } from '@sluice-mcp/user-files'
import type { Node } from 'jsonc-parser'

export interface Change {
  file: string
  /** Undefined for a file that is not there. */
  before: string | undefined
  after: string | undefined
}

interface Document {
  before: string | undefined
  text: string | undefined
  root?: Node
  members: Map<string, { path: JsonPath; text: string }>
}

/** Files as they would be. A client's file can be megabytes with a list for each project, so it is parsed only once. */
export class Draft {
  readonly #documents = new Map<string, Document>()

  constructor(private readonly read: (file: string) => string | undefined) {}

  text(file: string): string | undefined {
    return this.#open(file).text
  }

  setText(file: string, text: string | undefined): void {
    this.#open(file).text = text
  }

  /** The text of one member's value. A file is edited either by members that do not nest, or as a whole. */
  member(file: string, path: JsonPath): string | undefined {
    const { members, text } = this.#open(file)
    const node = this.#node(file, path)
    return members.get(JSON.stringify(path))?.text ?? (node && text?.slice(node.offset, endOf(node)))
  }

  setMember(file: string, path: JsonPath, text: string): void {
    this.#open(file).members.set(JSON.stringify(path), { path, text })
  }

  changes(): Change[] {
    return [...this.#documents]
      .map(([file, { before }]) => ({ file, before, after: this.#result(file) }))
      .filter(({ before, after }) => before !== after)
  }

  #result(file: string): string | undefined {
    const { members, text } = this.#open(file)
    const edits = [...members.values()].map((member) => ({ ...member, node: this.#node(file, member.path) }))
    // From the end, so that the offsets of the rest hold. Members that are new come last.
    edits.sort((a, b) => (b.node?.offset ?? -1) - (a.node?.offset ?? -1))
    return edits.reduce<string | undefined>(
      (whole = '', { node, path, text }) =>
        node
          ? whole.slice(0, node.offset) + text + whole.slice(endOf(node))
          : setMember(whole, path, new RawJson(text)),
      text,
    )
  }

  #node(file: string, path: JsonPath): Node | undefined {
    const document = this.#open(file)
    return attempt(file, () => {
      document.root ??= parseObject(document.text ?? '')
      return memberAt(document.root, path)?.value
    })
  }

  #open(file: string): Document {
    const known = this.#documents.get(file)
    if (known) return known
    const before = this.read(file)
    const document: Document = { before, text: before, members: new Map() }
    this.#documents.set(file, document)
    return document
  }
}
