import { text } from 'node:stream/consumers'
import { endTrees } from './end-trees.js'

const lastLine = (await text(process.stdin)).split('\n').at(-2)
if (lastLine) await endTrees(lastLine.split(' ').map(Number))
