export { endTrees } from './end-trees.js'
export { type OwnedTree, ownTree, treeSpawnOptions } from './own-tree.js'
