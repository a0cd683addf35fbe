import { cut } from '../../cut.js'
import { firstLines, type Kind, type PreviewEntry, sampleOf, shareMatching, spread, startOf } from '../sketch.js'

const CODE_LINE = /[;{}(]$|^\s*(?:[)}\]]|def |class |import |return\b|if .*:$|\/\/|\/?\* ?@|self\.|end$|[\w.]+ = )/
const MIN_CODE_SHARE = 0.3
const MIN_DECLARATIONS = 3
const MODIFIERS = '(?:(?:export|default|pub|public|private|protected|static|abstract|async|final) )*'
const KEYWORDS = 'function\\*?|class|interface|enum|struct|trait|impl|def|fn|func|sub|module|namespace|type|CREATE'
const DECLARATION = new RegExp(`^([ \\t]{0,4})${MODIFIERS}(?:${KEYWORDS}) `)
/** A method, a function in C, or a function that is kept in a constant. */
const SIGNATURE =
  /^([ \t]{0,4})(?!(?:if|unless|for|foreach|while|until|switch|catch|else|elsif|return)\b)[\w#][\w<>[\]*&:,.= ]{0,80}\(.*(?:\{|=>)$/
const FENCE = /^```/

/** Source code: what it declares, the outermost first. */
export const sourceCode: Kind = (lines) => {
  if (shareMatching(sampleOf(lines), CODE_LINE) < MIN_CODE_SHARE) return undefined
  // A manual may be mostly examples.
  if (lines.filter((line) => FENCE.test(line)).length > 2) return undefined
  const outer: number[] = []
  const inner: number[] = []
  lines.forEach((whole, at) => {
    if (whole.startsWith('     ')) return
    const line = startOf(whole)
    const indent = (DECLARATION.exec(line) ?? SIGNATURE.exec(line))?.[1]
    if (indent !== undefined) (indent ? inner : outer).push(at)
  })
  const total = outer.length + inner.length
  if (total < MIN_DECLARATIONS) return undefined
  const entryFor = (at: number): PreviewEntry => {
    const name = startOf(lines[at]).replace(/(?<=\w) ?\(.*| ?[{:]$/, '')
    return { at, text: cut(name.replace(/^\s+/, ' '), 60), isListed: true }
  }
  return {
    title: 'source code',
    entries: [...firstLines(lines, 1, 100), ...spread(outer).map(entryFor), ...spread(inner).map(entryFor)],
    listed: { noun: 'declarations', total },
  }
}
