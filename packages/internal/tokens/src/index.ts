export { countTokens } from './count.js'
export { estimateTokens, measureTokens } from './estimate.js'
