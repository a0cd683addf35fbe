export { withoutAccents } from './accents.js'
export { rarityAmong, termScore } from './bm25.js'
export { chunkReader } from './chunks.js'
export { isTerm, partsOf, stemOf, stemsOf, wordsOf } from './words.js'
