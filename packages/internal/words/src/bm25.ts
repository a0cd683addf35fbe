/** BM25's k1: the count at which a term is worth half of what it can be. */
const HALF_COUNT = 1.1

/** BM25's inverse document frequency: how much a term says, if `holders` of `total` texts have it. */
export const rarityAmong = (holders: number, total: number): number => Math.log((total + 1) / (holders + 0.5))

/** What a term adds to a text's score. Each further occurrence adds less. */
export const termScore = (worth: number, count: number): number => (worth * count) / (count + HALF_COUNT)
