import { isDeepStrictEqual } from 'node:util'
import { UserFileError } from '@sluice-mcp/user-files'
import type { Addition } from '../client.js'
import { prependItems, removeItems } from '../formats/lists.js'
import type { Draft } from './draft.js'
import { rememberEmpty, removeEmpty } from './empty-containers.js'
import type { ClientRecord } from './record.js'

export function describeAddition(addition: Addition): string {
  if (addition.kind === 'file') return 'a file of rules'
  if (addition.kind === 'item' && addition.says) return addition.says
  const { kind, path, value } = addition
  return kind === 'item' && typeof value === 'string' ? `${value} in ${path.join('.')}` : path.join('.')
}

function indexIn(list: unknown, value: unknown): number {
  return Array.isArray(list) ? list.findIndex((item) => isDeepStrictEqual(item, value)) : -1
}

/** Whether it changed anything. A member that is there keeps the value that the user gave it. */
export function add(addition: Addition, draft: Draft, record: ClientRecord): boolean {
  const { file } = addition
  if (addition.kind === 'file') {
    const before = draft.text(file)
    draft.setText(file, addition.text || undefined)
    return draft.text(file) !== before
  }

  const { kind, path, value } = addition
  const present = draft.value(file, path)
  if (kind === 'member' ? present !== undefined : indexIn(present, value) >= 0) return false
  if (present !== undefined && !Array.isArray(present)) {
    throw new UserFileError('BAD_CONFIG', `Cannot read ${file}: ${path.join('.')} is not a list.`)
  }
  rememberEmpty(draft, record, file, path)
  draft.edit(file, (text, format) => {
    const list = format.listAt(text, path)
    if (list) return prependItems(text, list, [format.render(value)])
    return format.set(text, path, kind === 'item' ? [value] : value)
  })
  return true
}

/** Whether it changed anything. What the user has edited since is theirs, and stays. */
export function remove(addition: Addition, draft: Draft, record: ClientRecord): boolean {
  const { file } = addition
  if (addition.kind === 'file') return add({ ...addition, text: '' }, draft, record)

  const { kind, path, value } = addition
  const present = draft.value(file, path)
  const index = indexIn(present, value)
  if (kind === 'member' ? !isDeepStrictEqual(present, value) : index < 0) return false
  draft.edit(file, (text, format) => {
    const list = kind === 'item' && format.listAt(text, path)
    return list ? removeItems(text, list, index, 1) : format.remove(text, path)
  })
  removeEmpty(draft, record, file, path)
  return true
}
