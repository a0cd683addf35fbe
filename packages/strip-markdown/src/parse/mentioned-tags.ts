// Converters leave the `<` of a page's own text unescaped, so `List<String>` and "the <script> tag" parse as HTML.
import type { MarkdownSource } from './source.js'

/** Elements that HTML lets stand without a closing tag, or that pages leave open. */
const OFTEN_OPEN = new Set(
  `a area b base big blockquote body br caption center code col colgroup dd del details div dl dt em embed font h1 h2 h3
  h4 h5 h6 head hr html i img input ins li link meta ol optgroup option p param pre rp rt s small source span strong sub
  summary sup table tbody td tfoot th thead tr track u ul wbr`.split(/\s+/),
)
/** Left open, these would swallow the text after them. */
const RAW_TEXT = /<(?=(title|textarea|style|xmp|iframe|noembed|noframes|script|plaintext)>)/gi

/** A bare tag that nothing closes is part of the prose. `Foo<B>` is, `foo<BR>` is not. */
export function isMentionedTag(html: string, source: MarkdownSource): boolean {
  const name = /^<([a-z][\w-]*)>$/i.exec(html)?.[1]
  if (!name) return false
  const tag = name.toLowerCase()
  return (!OFTEN_OPEN.has(tag) || /^[ABISU]$/.test(name)) && !source.closes(tag)
}

export const escapeMentionedTags = (html: string, source: MarkdownSource): string =>
  html.replace(RAW_TEXT, (bracket, name: string) => (source.closes(name.toLowerCase()) ? bracket : '&lt;'))
