interface HtmlNode {
  nodeName: string
  value?: string
  attrs?: { name: string; value: string }[]
  childNodes?: HtmlNode[]
}

export interface Reference {
  toHtml(markdown: string): string
  parseHtml(html: string): HtmlNode
}

const BLOCK = /^(?:p|div|li|[uo]l|h[1-6]|pre|blockquote|t[rdh]|table|br|hr|d[dt]|summary|details|sup)$/

/** What a browser shows, with the alt text of images. */
export function visibleText(node: HtmlNode): string {
  if (node.nodeName === 'script' || node.nodeName === 'style') return ''
  if (node.nodeName === 'img') return ` ${node.attrs?.find(({ name }) => name === 'alt')?.value ?? ''} `
  const text = node.value ?? node.childNodes?.map(visibleText).join('') ?? ''
  return BLOCK.test(node.nodeName) ? `\n${text}\n` : text
}

export function codeBlocks(node: HtmlNode): string[] {
  if (node.nodeName !== 'pre') return node.childNodes?.flatMap(codeBlocks) ?? []
  return [node.childNodes?.map(visibleText).join('').replace(/\n+$/, '') ?? '']
}
