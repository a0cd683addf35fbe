// Converters leave the `<` of a page's own text unescaped, so `List<String>` and "the <script> tag" parse as HTML.
import type { StateInline } from 'markdown-it'

/** Elements that HTML lets stand without a closing tag, or that pages leave open. */
const OFTEN_OPEN = new Set(
  `a area b base big blockquote body br caption center code col colgroup dd del details div dl dt em embed font h1 h2 h3
  h4 h5 h6 head hr html i img input ins li link meta ol optgroup option p param pre rp rt s small source span strong sub
  summary sup table tbody td tfoot th thead tr track u ul wbr`.split(/\s+/),
)
/** Left open, these would swallow the text after them. */
const RAW_TEXT = /<(?=(title|textarea|style|xmp|iframe|noembed|noframes|script|plaintext)>)/gi

/** A type parameter follows a word. A placeholder stands in the place of one, or of several: `<your API key>`. */
const BARE_TAG = /(?<=\w)<[a-z][\w-]*>|(?<!>)<[a-z][\w-]*>(?![\w(<])|<[a-z][\w-]*(?: [a-z][\w-]*){1,20}>/iy

/** Whether the document has a closing tag of this lower-case name. */
export type Closes = (tag: string) => boolean

export function closingTagsOf(text: string): Closes {
  let tags: Set<string> | undefined
  return (tag) => {
    tags ??= new Set(text.match(/<\/[a-z][\w-]*/gi)?.map((closing) => closing.slice(2).toLowerCase()))
    return tags.has(tag)
  }
}

/** An inline rule: a bare tag that nothing closes is part of the prose. `Foo<B>` and `a<b or c>d` are, `foo<BR>` is not. */
export function mentionedTag(state: StateInline, silent: boolean): boolean {
  if (state.src[state.pos] !== '<') return false
  BARE_TAG.lastIndex = state.pos
  const [tag] = BARE_TAG.exec(state.src) ?? []
  if (!tag) return false
  const name = tag.slice(1, tag.search(/[ >]/)).toLowerCase()
  if ((OFTEN_OPEN.has(name) && !/^<(?:[A-Z]>|[a-z] )/.test(tag)) || (state.env.closes as Closes)(name)) return false
  if (!silent) state.pending += tag
  state.pos += tag.length
  return true
}

export const escapeMentionedTags = (html: string, closes: Closes): string =>
  html.replace(RAW_TEXT, (bracket, name: string) => (closes(name.toLowerCase()) ? bracket : '&lt;'))
