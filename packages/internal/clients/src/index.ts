export { exceedsLimit, shownAlone } from './result-limit.js'
export { type ClientTraits, type ResultLimit, traitsOf } from './table.js'
