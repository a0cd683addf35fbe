export { countTokens } from './count.js'
export { estimateFromSamples, estimateTokens, measureTokens } from './estimate.js'
