export interface StripOptions {
  /** `keep` writes `text (url)`. The URLs of images, and `data:` and `javascript:` URLs, always go. */
  links?: 'drop' | 'keep'
  /** `keep` starts each heading with its `#` marks. */
  headings?: 'drop' | 'keep'
  /** `keep` puts each code block between fences, with its language. */
  fences?: 'drop' | 'keep'
}

const NAMES: string[] = ['links', 'headings', 'fences'] satisfies (keyof StripOptions)[]

export function checkOptions(options: unknown): void {
  if (typeof options !== 'object' || options === null || Array.isArray(options)) {
    throw new TypeError(`stripMarkdown takes its options as an object, not ${JSON.stringify(options)}`)
  }
  for (const [name, value] of Object.entries(options)) {
    if (!NAMES.includes(name)) {
      throw new TypeError(`stripMarkdown has no option "${name}". Its options are ${NAMES.join(', ')}`)
    }
    if (value !== undefined && value !== 'drop' && value !== 'keep') {
      throw new TypeError(`stripMarkdown's option "${name}" is "drop" or "keep", not ${JSON.stringify(value)}`)
    }
  }
}
