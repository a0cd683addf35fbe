import { text } from 'node:stream/consumers'
import { endKnownTrees } from './end-trees.js'
import { GRACE_MS } from './tree.js'

const lastLine = (await text(process.stdin)).split('\n').at(-2)
const [roots, trees = '[]'] = lastLine?.split('|') ?? []
if (roots) await endKnownTrees(JSON.parse(trees), { graceMs: GRACE_MS, quietMs: 0 })
