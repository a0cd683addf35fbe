import type { Token } from 'markdown-it'
import { checkOptions, type StripOptions } from './options.js'
import { splitAtCutFence } from './parse/cut-fence.js'
import { readHtml } from './parse/html.js'
import { MarkdownSource } from './parse/source.js'
import { Layout } from './write/layout.js'

/** The text without its markup. A mark that may be part of what the text says is kept. */
export function stripMarkdown(markdown: string, options: StripOptions = {}): string {
  if (typeof markdown !== 'string') throw new TypeError(`stripMarkdown takes a string, not ${typeof markdown}`)
  checkOptions(options)
  const { code, fence, rest } = splitAtCutFence(markdown.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n'))
  const layout = new Layout(options)
  layout.verbatim(options.fences === 'keep' ? code + fence : code)
  const source = new MarkdownSource(rest)
  source.eachBlock((token) => write(token, source, layout))
  return layout.toString()
}

function write(token: Token, source: MarkdownSource, layout: Layout): void {
  const { type, tag, content } = token
  if (type === 'text') layout.prose(content)
  else if (type === 'code_inline' && !content.trim()) layout.literal(`\`${content}\``)
  else if (type === 'code_inline' || type === 'text_special') layout.literal(content)
  else if (type === 'inline') writeInline(token, source, layout)
  else if (type === 'fence') layout.code(content, token.info.trim())
  else if (type === 'code_block') layout.verbatim(content)
  else if (type === 'no_blank_line') layout.noBlankLine()
  else if (type === 'link_tail') layout.linkTail(content, token.info)
  else if (type === 'list_item_open') layout.item(token.info + token.markup)
  else if (type === 'html_inline') readHtml(content, layout)
  else if (type === 'html_block') writeHtmlBlock(content, layout)
  else if (type === 'reference_definition') layout.definition(String(token.meta?.label), content)
  else if (token.nesting < 0) layout.close(tag)
  else {
    if (token.meta?.label) layout.useDefinition(String(token.meta.label))
    layout.open(tag, token.attrs ?? [])
    for (const child of token.children ?? []) write(child, source, layout)
    if (token.nesting === 0) layout.close(tag)
  }
}

function writeInline({ content, markup: indentation }: Token, source: MarkdownSource, layout: Layout): void {
  if (indentation) layout.indent(indentation)
  layout.contain(() => {
    for (const token of source.inline(content, layout.inCell)) write(token, source, layout)
  })
}

function writeHtmlBlock(html: string, layout: Layout): void {
  layout.open('div', [])
  readHtml(html, layout)
}
