import { visit } from 'jsonc-parser'

const MAX_DEPTH = 500

/** Throws for nesting that could overflow the stack of whoever parses the text or walks its value. */
export function checkDepth(text: string): void {
  let depth = 0
  const enter = (): void => {
    if (++depth > MAX_DEPTH) throw new SyntaxError(`it is nested over ${MAX_DEPTH} levels deep`)
  }
  const leave = (): void => void depth--
  visit(text, { onObjectBegin: enter, onArrayBegin: enter, onObjectEnd: leave, onArrayEnd: leave })
}
