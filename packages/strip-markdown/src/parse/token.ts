import type { Token } from 'markdown-it'

/** Rules only set fields, and a plain object is several times cheaper to make than the parser's own class. */
export const plainToken = (type: string, content: string, tag = '', nesting = 0): Token =>
  ({ type, tag, nesting, content, info: '', markup: '', attrs: null, map: null, children: null }) as Token
