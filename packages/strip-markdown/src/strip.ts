import type { Token } from 'markdown-it'
import type { StripOptions } from './options.js'
import { readHtml } from './parse/html.js'
import { MarkdownSource } from './parse/source.js'
import { Layout } from './write/layout.js'

const INLINE_MARKUP = /[\\`*_~\]<&]/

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
  else if (type === 'inline') writeInline(content, source, layout)
  else if (type === 'fence' || type === 'code_block') layout.code(content, token.info.trim())
  else if (type === 'link_tail') layout.linkTail(content, token.info)
  else if (type === 'list_item_open') layout.item(token.info, token.markup)
  else if (type === 'html_inline') readHtml(content, source.closes, layout)
  else if (type === 'html_block') writeHtmlBlock(content, source, layout)
  else if (token.nesting < 0) layout.close(tag)
  else {
    layout.open(tag, token.attrs ?? [])
    for (const child of token.children ?? []) write(child, source, layout)
    if (token.nesting === 0) layout.close(tag)
  }
}

function writeInline(text: string, source: MarkdownSource, layout: Layout): void {
  layout.contain(() => {
    if (!INLINE_MARKUP.test(text)) layout.words(text)
    else for (const token of source.inline(text)) write(token, source, layout)
  })
}

function writeHtmlBlock(html: string, source: MarkdownSource, layout: Layout): void {
  layout.open('div', [])
  readHtml(html, source.closes, layout)
}
