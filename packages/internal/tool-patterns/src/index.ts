export { type Denial, readDenial } from './denial.js'
export { coversServer, hasWildcard, matchesTool, reachesServer, type ToolRef } from './pattern.js'
