export { didYouMean, hint, nearNames } from './suggest.js'
