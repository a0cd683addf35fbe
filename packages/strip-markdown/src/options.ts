export interface StripOptions {
  /** `keep` writes `text (url)`. The URLs of images, and `data:` and `javascript:` URLs, always go. */
  links?: 'drop' | 'keep'
  /** `keep` starts each heading with its `#` marks. */
  headings?: 'drop' | 'keep'
  /** `keep` puts each code block between fences, with its language. */
  fences?: 'drop' | 'keep'
}
