const names = (list: string): Set<string> => new Set(list.split(/\s+/))

/** Elements that Markdown holds inside a line. */
export const PHRASING = names(`a abbr b bdi bdo big br cite code del dfn em font i img ins kbd mark picture q rp rt ruby
  s samp small source span strike strong sub sup time tt u var wbr`)

/** Elements that start a block of HTML in Markdown. The others, such as `<head>` or `<script>`, start a sample. */
export const BLOCKS = names(`address article aside blockquote caption center dd details div dl dt figcaption figure
  footer h1 h2 h3 h4 h5 h6 header hr li main nav ol p pre section summary table tbody td tfoot th thead tr ul`)

const NESTED = names(`area audio button canvas circle col colgroup defs dialog fieldset form g hgroup iframe input label
  legend line link map menu meta nobr noscript optgroup option path polygon polyline rect script select style svg
  template text textarea title track use video`)

/** A name with a hyphen is a custom element. */
export const isHtmlElement = (name: string): boolean =>
  PHRASING.has(name) || BLOCKS.has(name) || NESTED.has(name) || name.includes('-')
