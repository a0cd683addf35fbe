import { Tokenizer } from 'htmlparser2'
import type { Attributes } from '../write/attributes.js'
import type { Layout } from '../write/layout.js'

const ignore = (): void => {}
/** Left open, these would swallow the text after them. */
const RAW_TEXT = /<(?=(title|textarea|style|iframe|script)[\s>]|!--)/gi

function escapeUnclosed(html: string): string {
  const closings = new Set(html.match(/<\/[a-z]+|-->/gi)?.map((closing) => closing.toLowerCase()))
  return html.replace(RAW_TEXT, (bracket, name?: string) =>
    closings.has(name ? `</${name.toLowerCase()}` : '-->') ? bracket : '&lt;',
  )
}

/** Lays out a piece of HTML. Tags need not pair up: Markdown hands them over in fragments. */
export function readHtml(fragment: string, layout: Layout): void {
  const html = escapeUnclosed(fragment)
  let tag = ''
  let attributes: Attributes = []
  let hidden = false
  let preformatted: string | undefined

  const text = (content: string): void => {
    if (hidden) return
    if (preformatted === undefined) layout.words(content)
    else preformatted += content
  }
  const attributeText = (content: string): void => {
    const attribute = attributes.at(-1)
    if (attribute) attribute[1] += content
  }
  const open = (): void => {
    hidden = tag === 'script' || tag === 'style'
    if (tag === 'pre') preformatted ??= ''
    else if (preformatted === undefined) layout.open(tag, attributes)
    else if (tag === 'br') preformatted += '\n'
  }
  const endPreformatted = (): void => {
    if (preformatted !== undefined) layout.code(preformatted.replace(/^\n/, ''), '')
    preformatted = undefined
  }

  const tokenizer = new Tokenizer(
    {},
    {
      ontext: (start, end) => text(html.slice(start, end)),
      oncdata: (start, end, closingLength) => text(html.slice(start, end - closingLength)),
      ontextentity: (codePoint) => text(String.fromCodePoint(codePoint)),
      onopentagname(start: number, end: number): void {
        tag = html.slice(start, end).toLowerCase()
        attributes = []
      },
      onattribname: (start, end) => attributes.push([html.slice(start, end).toLowerCase(), '']),
      onattribdata: (start, end) => attributeText(html.slice(start, end)),
      onattribentity: (codePoint) => attributeText(String.fromCodePoint(codePoint)),
      onopentagend: open,
      onselfclosingtag: open,
      onclosetag(start: number, end: number): void {
        const closed = html.slice(start, end).toLowerCase()
        hidden = false
        if (closed === 'pre') endPreformatted()
        else if (preformatted === undefined) layout.close(closed)
      },
      onend: endPreformatted,
      onattribend: ignore,
      oncomment: ignore,
      ondeclaration: ignore,
      onprocessinginstruction: ignore,
    },
  )
  tokenizer.write(html)
  tokenizer.end()
}
