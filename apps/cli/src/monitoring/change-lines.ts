import type { Change } from '@sluice-mcp/definitions'
import { isObject } from '@sluice-mcp/wire'
import { diffArrays } from 'diff'
import { styled, type Text } from '../shell/output.js'

/** Beyond this, finding the shortest diff takes longer than reading both texts. */
const MAX_EDITS = 2000
/** A model reads these, and a person cannot see them. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cf}\p{Zl}\p{Zp}\p{Cc}]/gu

const spelledOut = (text: string): string =>
  text.replace(INVISIBLE, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`)

export function changeLines({ server, tool, before, after, relaxesMarks }: Change): Text[] {
  const [old, now] = [before ? valueLines(before, '') : [], valueLines(after, '')]
  const parts = diffArrays(old, now, { maxEditLength: MAX_EDITS })
  const edits = parts ?? [
    { value: old, removed: true, added: false },
    { value: now, removed: false, added: true },
  ]
  return [
    [
      styled('bold', spelledOut(tool === undefined ? `${server} (its instructions)` : `${server}/${tool}`)),
      before ? '' : '  is new',
      relaxesMarks ? styled('yellow', '  now claims to be safer') : '',
    ],
    ...edits
      .filter(({ added, removed }) => added || removed)
      .flatMap(({ value, added }) =>
        value.map((line) => styled(added ? 'green' : 'red', `  ${added ? '+' : '-'} ${spelledOut(line)}`)),
      ),
    '',
  ]
}

/** A line for each value, and for each line of a text. Each starts with its path, so that a diff needs no context. */
function valueLines(value: unknown, path: string): string[] {
  if (typeof value === 'string') return value.split('\n').map((line) => `${path}: ${JSON.stringify(line)}`)
  const hasParts = isObject(value) || (Array.isArray(value) && value.some(isObject))
  const parts = hasParts ? Object.entries(value) : []
  if (parts.length === 0) return [`${path}: ${JSON.stringify(value)}`]
  return parts.flatMap(([key, part]) => valueLines(part, path ? `${path}.${key}` : key))
}
