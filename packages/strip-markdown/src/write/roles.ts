const ELEMENTS = {
  block: `address article aside blockquote center details dialog div dl fieldset figure footer form header hgroup hr main
    nav p section title`,
  line: 'br caption dd dt figcaption legend summary',
  label: 'button label rt select text textarea',
  heading: 'h1 h2 h3 h4 h5 h6',
  list: 'menu ol ul',
  item: 'li',
  table: 'table',
  rowGroup: 'tbody tfoot thead',
  row: 'tr',
  cell: 'td th',
  image: 'img',
  input: 'input',
  option: 'option',
  link: 'a',
  struck: 'del s strike',
  superscript: 'sup',
  subscript: 'sub',
}

export type Role = keyof typeof ELEMENTS

const ROLES = new Map(
  Object.entries(ELEMENTS).flatMap(([role, tags]) => tags.split(/\s+/).map((tag) => [tag, role as Role] as const)),
)

/** The part that an element plays in plain text. Most play none: only their content counts. */
export const roleOf = (tag: string): Role | undefined => ROLES.get(tag)
