import type { Token } from 'markdown-it'
import type { StripOptions } from './options.js'
import { readHtml } from './parse/html.js'
import { isMentionedTag } from './parse/mentioned-tags.js'
import { MarkdownSource } from './parse/source.js'
import { Layout } from './write/layout.js'

/** The text that a reader of this Markdown would see. */
export function stripMarkdown(markdown: string, options: StripOptions = {}): string {
  if (typeof markdown !== 'string') throw new TypeError(`stripMarkdown takes a string, not ${typeof markdown}`)
  const source = new MarkdownSource(markdown)
  const layout = new Layout(options)
  source.eachBlock((token) => write(token, source, layout))
  return layout.toString()
}

function write(token: Token, source: MarkdownSource, layout: Layout): void {
  const { type, tag, content } = token
  if (type === 'text') layout.words(content)
  else if (type === 'code_inline' || type === 'text_special') layout.literal(content)
  else if (type === 'inline') for (const child of source.inline(content)) write(child, source, layout)
  else if (type === 'fence' || type === 'code_block') layout.code(content, token.info.trim())
  else if (type === 'link_tail') layout.linkTail(content, token.info)
  else if (type === 'list_item_open') layout.item(token.info, token.markup)
  else if (type === 'html_inline' && isMentionedTag(content, source)) layout.literal(content)
  else if (type === 'html_inline' || type === 'html_block') readHtml(content, source, layout)
  else if (token.nesting < 0) layout.close(tag)
  else {
    layout.open(tag, token.attrs ?? [])
    for (const child of token.children ?? []) write(child, source, layout)
    if (token.nesting === 0) layout.close(tag)
  }
}
