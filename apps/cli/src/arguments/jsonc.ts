// Imported by name here, so that loading these later does not bring along the rest of their packages.
export { parseValue } from '@sluice-mcp/user-files'
export { stripComments } from 'jsonc-parser'
