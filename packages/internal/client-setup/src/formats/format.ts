import type { JsonPath } from '@sluice-mcp/user-files'

export interface Span {
  start: number
  end: number
}

export interface ListSpan extends Span {
  items: Span[]
}

/** An edit within the object at `path`. `apply` gets a text, and the path of that object in it. */
export interface ObjectEdit {
  path: JsonPath
  apply(text: string, path: JsonPath): string
}

/** Reads and edits one kind of settings file. An edit leaves every other byte as it is. */
export interface Format {
  parse(text: string): unknown
  /** A value as it is written on one line. */
  render(value: unknown): string
  set(text: string, path: JsonPath, value: unknown): string
  remove(text: string, path: JsonPath): string
  listAt(text: string, path: JsonPath): ListSpan | undefined
  /** The objects must not hold each other. */
  editObjects(text: string, edits: ObjectEdit[]): string
}

export const replaceSpan = (text: string, { start, end }: Span, added = ''): string =>
  text.slice(0, start) + added + text.slice(end)

export const insertAt = (text: string, offset: number, added: string): string =>
  replaceSpan(text, { start: offset, end: offset }, added)
