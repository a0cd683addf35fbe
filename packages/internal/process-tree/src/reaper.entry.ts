import { text } from 'node:stream/consumers'
import { endTrees } from './end-trees.js'

const lastLine = (await text(process.stdin)).split('\n').at(-2)
const [roots, marks = '[]'] = lastLine?.split('|') ?? []
if (roots) await endTrees(roots.split(' ').map(Number), undefined, undefined, JSON.parse(marks))
