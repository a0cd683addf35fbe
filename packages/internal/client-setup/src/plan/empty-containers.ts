// Undo removes a list, an object or a file that it has emptied, unless the user had it that way before.
import type { JsonPath } from '@sluice-mcp/user-files'
import { isObject } from '@sluice-mcp/wire'
import type { Draft } from './draft.js'
import type { ClientRecord } from './record.js'

const isEmpty = (value: unknown): boolean =>
  (Array.isArray(value) || isObject(value)) && Object.keys(value).length === 0

const keyOf = (file: string, path: JsonPath): string => [file, ...path].join(' > ')

export const wasEmpty = (record: ClientRecord, file: string, path: JsonPath): boolean =>
  record.wasEmpty.includes(keyOf(file, path))

const pathsUpFrom = (path: JsonPath): JsonPath[] =>
  path.length === 0 ? [path] : [path, ...pathsUpFrom(path.slice(0, -1))]

/** Call it before writing at or below this path. */
export function rememberEmpty(draft: Draft, record: ClientRecord, file: string, path: JsonPath): void {
  if (draft.text(file) === undefined) return
  for (const place of pathsUpFrom(path)) {
    const value = draft.value(file, place) ?? (place.length === 0 ? {} : undefined)
    if (isEmpty(value) && !wasEmpty(record, file, place)) record.wasEmpty.push(keyOf(file, place))
  }
}

export function removeEmpty(draft: Draft, record: ClientRecord, file: string, path: JsonPath): void {
  for (const place of pathsUpFrom(path)) {
    if (!isEmpty(draft.value(file, place) ?? {}) || wasEmpty(record, file, place)) return
    if (place.length > 0) draft.edit(file, (text, format) => format.remove(text, place))
    else if (/^[\s{}]*$/.test(draft.text(file) ?? '')) draft.setText(file, undefined)
  }
}
