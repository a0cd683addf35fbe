export { acceptChanges, type Change, listChanges, rememberedNames, serversSeenSince } from './changes.js'
export type { Offer } from './observe.js'
export { type Reviewed, Reviewer } from './reviewer.js'
