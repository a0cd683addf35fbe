import type { CatalogTool } from './types.js'

export const isReadOnly = ({ definition }: CatalogTool): boolean => definition.annotations?.readOnlyHint === true
