export type { StripOptions } from './options.js'
export { stripMarkdown } from './strip.js'
