export { typeDeclarations } from './declarations.js'
export { describeTool } from './describe.js'
export { firstSentence } from './sentence.js'
export { signature, summaryLine } from './summary.js'
