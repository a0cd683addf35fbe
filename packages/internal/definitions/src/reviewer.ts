import { utimesSync } from 'node:fs'
import { isDeepStrictEqual } from 'node:util'
import { modifiedAt } from '@sluice-mcp/user-files'
import { messageOf, type Tool } from '@sluice-mcp/wire'
import { withAcceptedMarks } from './marks.js'
import {
  baselineFor,
  emptyMemory,
  INSTRUCTIONS,
  type Item,
  type Memory,
  pathFor,
  readMemory,
  writeMemory,
} from './memory.js'
import { type Offer, observe } from './observe.js'

const DAY_MS = 24 * 3600_000

/** What may be served of an offer. */
export interface Reviewed {
  tools: Tool[]
  instructions: string | undefined
  /** The tools that are left out until they are accepted. */
  withheld: string[]
  /** The tools whose definitions wait to be accepted. */
  changed: string[]
}

/** Compares what servers list with what is remembered of them, and remembers it. */
export class Reviewer {
  /** The files with something to accept, each with its time of change. */
  readonly #awaited = new Map<string, number | undefined>()
  /** What could not be written holds for this process at least. */
  readonly #unsaved = new Map<string, Memory>()

  constructor(
    private readonly stateFolder: string,
    private readonly warn: (message: string) => void,
  ) {}

  /** With `hold`, new and changed tools are withheld, and changed instructions are replaced by the accepted ones. */
  review(offer: Offer, hold: boolean): Reviewed {
    const path = pathFor(this.stateFolder, offer.server)
    const { tools, instructions } = offer
    // A server often lists no tools before a login, and all of them would then be new.
    if (tools.length === 0 && !instructions) return { tools, instructions, withheld: [], changed: [] }
    const changedAt = modifiedAt(path)
    let memory: Memory
    try {
      memory = this.#remember(path, offer)
    } catch (error) {
      this.warn(`No tool of ${offer.server} counts as accepted. ${messageOf(error)}`)
      this.#awaited.set(path, changedAt)
      return withNothingAccepted(offer, hold)
    }
    const reviewed = judge(memory, offer, hold)
    if (reviewed.changed.length > 0 || reviewed.instructions !== instructions) this.#awaited.set(path, changedAt)
    return reviewed
  }

  get awaitsAcceptance(): boolean {
    return this.#awaited.size > 0
  }

  /** Whether something may have been accepted. If so, every offer must be reviewed again. */
  takeNews(): boolean {
    const hasNews =
      this.awaitsAcceptance && [...this.#awaited].some(([path, changedAt]) => modifiedAt(path) !== changedAt)
    if (hasNews) this.#awaited.clear()
    return hasNews
  }

  #remember(path: string, offer: Offer): Memory {
    const stored = readMemory(path) ?? this.#unsaved.get(path) ?? emptyMemory(offer.server)
    const memory = observe(stored, offer)
    const setup = memory.setups.find(({ id }) => id === offer.setup)
    // A listing that was stored before the last change would undo that change.
    if (!setup || offer.readAt <= setup.readAt || offer.tools.length === 0) return memory
    try {
      if (!isDeepStrictEqual(memory, stored)) {
        setup.readAt = offer.readAt
        writeMemory(path, memory)
      } else if (Date.now() - (modifiedAt(path) ?? 0) > DAY_MS) {
        // The file's time tells that the server is still set up somewhere.
        utimesSync(path, new Date(), new Date())
      }
    } catch (error) {
      this.#unsaved.set(path, memory)
      this.warn(`The definitions of ${offer.server} could not be remembered: ${messageOf(error)}`)
    }
    return memory
  }
}

function judge(memory: Memory, { tools, instructions, setup }: Offer, hold: boolean): Reviewed {
  const isChanged = (item: Item): boolean => item.isNew || item.changed.some(({ setups }) => setups.includes(setup))
  const baselines = new Map(memory.items.filter(isChanged).map((item) => [item.name, baselineFor(item, setup)]))
  const changed = tools.map(({ name }) => name).filter((name) => baselines.has(name))
  const served = tools.flatMap((tool) => {
    const baseline = baselines.get(tool.name)
    if (baseline === undefined) return tool
    return hold ? [] : withAcceptedMarks(tool, baseline)
  })
  const heldInstructions = hold ? baselines.get(INSTRUCTIONS) : undefined
  return {
    tools: served,
    instructions: heldInstructions ? JSON.parse(heldInstructions).instructions || undefined : instructions,
    withheld: hold ? changed : [],
    changed,
  }
}

function withNothingAccepted({ tools, instructions }: Offer, hold: boolean): Reviewed {
  const changed = tools.map(({ name }) => name)
  if (hold) return { tools: [], instructions: undefined, withheld: changed, changed }
  return { tools: tools.map((tool) => withAcceptedMarks(tool, '{}')), instructions, withheld: [], changed }
}
