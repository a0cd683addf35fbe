import { messageOf } from '@sluice-mcp/wire'
import * as z from 'zod'
import { toDotPath } from 'zod/v4/core'

/** What is wrong with a file's content, in one line. */
export function reasonOf(cause: unknown): string {
  const [issue] = cause instanceof z.ZodError ? cause.issues : []
  return issue
    ? [toDotPath(issue.path), issue.message].filter(Boolean).join(': ')
    : messageOf(cause).replace(/\n.*/s, '')
}
