export { endTrees } from './end-trees.js'
export { type OwnedTree, ownTree, treeSpawnOptions } from './own-tree.js'
export { newTreeMark, TREE_MARK_VARIABLE } from './tree.js'
export { readWindowsProcesses } from './windows/process-table.js'
