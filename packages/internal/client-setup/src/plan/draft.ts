import { type JsonPath, readFileText, readOrExplain, realPath } from '@sluice-mcp/user-files'
import { isObject } from '@sluice-mcp/wire'
import type { Format } from '../formats/format.js'
import { formatOf } from '../formats/index.js'

export interface FileChange {
  file: string
  /** Undefined for a file that is not there. */
  before: string | undefined
  after: string | undefined
}

interface OpenFile extends FileChange {
  parsed?: { value: unknown }
}

/** Files as they would be after a plan. Nothing is written. */
export class Draft {
  readonly #files = new Map<string, OpenFile>()

  text(file: string): string | undefined {
    return this.#open(file).after
  }

  setText(file: string, text: string | undefined): void {
    Object.assign(this.#open(file), { after: text, parsed: undefined })
  }

  edit(file: string, change: (text: string, format: Format) => string): void {
    const edited = readOrExplain(file, () => change(this.text(file) ?? '', formatOf(file)))
    this.setText(file, edited)
  }

  value(file: string, path: JsonPath): unknown {
    const open = this.#open(file)
    open.parsed ??= { value: readOrExplain(file, () => formatOf(file).parse(open.after ?? '')) }
    const memberOf = (parent: unknown, key: string): unknown =>
      isObject(parent) && Object.hasOwn(parent, key) ? parent[key] : undefined
    return path.reduce(memberOf, open.parsed.value)
  }

  changes(): FileChange[] {
    return [...this.#files.values()]
      .filter(({ before, after }) => before !== after)
      .map(({ file, before, after }) => ({ file, before, after }))
  }

  /** Two paths can lead to one file. */
  #open(file: string): OpenFile {
    const key = realPath(file)
    const known = this.#files.get(key)
    if (known) return known
    const before = readFileText(file)
    const opened = { file, before, after: before }
    this.#files.set(key, opened)
    return opened
  }
}
