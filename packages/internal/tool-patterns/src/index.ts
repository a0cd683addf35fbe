export { type Denial, readDenial } from './denial.js'
export { type Grant, readGrant } from './grant.js'
export { coversServer, hasWildcard, matchesTool, reachesServer, type ToolRef } from './pattern.js'
