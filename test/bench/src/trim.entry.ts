// Usage: node test/bench/dist/trim.js DATA
// DATA/markdown holds commonmark.json and gfm.json (the specs' examples), cases.json, and pages/{web,doc}-*.md.
// DATA/json holds replies of tools.
import { printTable } from './measure.js'
import { loadContenders } from './trim/contenders.js'
import { loadCorpus } from './trim/corpus.js'
import { qualityRow } from './trim/quality.js'
import { jsonRows, pagingRows } from './trim/results.js'
import { growthRows, speedRows } from './trim/speed.js'

const [, , folder] = process.argv
if (!folder) throw new Error('Give the data folder as an argument.')
const corpus = loadCorpus(folder)
const { strippers, reference } = await loadContenders()

const quality = []
for (const [name, strip] of Object.entries(strippers)) {
  quality.push({ stripper: name, ...(await qualityRow(strip, corpus, reference)) })
}
printTable('What is kept, and what is saved', quality)
printTable('Speed on all pages, in CPU time', await speedRows(strippers, corpus))
printTable("Sluice's cost per byte, in CPU time", await growthRows(corpus))
printTable('Tokens saved by `json: true`', await jsonRows(corpus))
printTable('Large results, in milliseconds', await pagingRows())
