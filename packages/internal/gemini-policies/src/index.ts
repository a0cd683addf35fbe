export { type Policy, type PolicyRule, parsePolicy } from './policy.js'
export { policyFiles } from './policy-files.js'
