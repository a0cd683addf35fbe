export { didYouMean, hint, nearNames } from './suggest.js'
export { unknownOption } from './unknown-keys.js'
