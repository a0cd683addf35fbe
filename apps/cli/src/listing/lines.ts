import { oneLine } from '@sluice-mcp/wire'
import { styled, type Text } from '../shell/output.js'

/** One item of a listing. Whatever a server wrote stays on the line, so that grep finds it and it cannot fake another. */
export const itemLine = (name: string, ...details: unknown[]): Text => [
  styled('cyan', oneLine(name)),
  ...details.map((detail) => (detail ? `  ${oneLine(`${detail}`)}` : '')),
]
