// The validator lists the faults of every branch of a union. Those of a branch that the caller did not mean would have
// a right value mended, or reported as wrong.
import type { OutputUnit } from '@cfworker/json-schema'

/** A wrong constant, as in `kind: "text"`, rules a branch out sooner than any number of other faults. */
const CONSTANT_WEIGHT = 1000

/** The faults, with only the likeliest branch's for each union. They come depth first, as the validator gives them. */
export function likeliestFaults(faults: OutputUnit[]): OutputUnit[] {
  const kept: OutputUnit[][] = []
  for (let at = 0; at < faults.length; at++) {
    const fault = faults[at] as OutputUnit
    const branches = fault.keyword === 'anyOf' ? branchesAfter(faults, at) : []
    kept.push([fault], likeliest(branches.map(likeliestFaults), fault.instanceLocation))
    at += branches.flat().length
  }
  return kept.flat()
}

function branchesAfter(faults: OutputUnit[], unionAt: number): OutputUnit[][] {
  const prefix = `${faults[unionAt]?.keywordLocation}/`
  const branches: OutputUnit[][] = []
  for (let at = unionAt + 1; at < faults.length; at++) {
    const fault = faults[at] as OutputUnit
    const isInside = fault.keywordLocation.startsWith(prefix)
    // The fault of an unknown key has no location in the schema.
    if (!isInside && fault.keyword !== 'false') break
    const index = isInside ? Number.parseInt(fault.keywordLocation.slice(prefix.length), 10) : branches.length - 1
    branches[index] ??= []
    branches[index].push(fault)
  }
  return branches
}

/** If the value is of no branch's type, all their faults say what it should be. */
function likeliest(branches: OutputUnit[][], location: string): OutputUnit[] {
  const refusesValue = ({ keyword, instanceLocation }: OutputUnit): boolean =>
    instanceLocation === location && (keyword === 'type' || keyword === 'enum')
  const [best] = branches.filter((branch) => !branch.some(refusesValue)).sort((a, b) => weightOf(a) - weightOf(b))
  return best ?? branches.flat()
}

const weightOf = (branch: OutputUnit[]): number =>
  branch.reduce((sum, { keyword }) => sum + (keyword === 'enum' ? CONSTANT_WEIGHT : 1), 0)
