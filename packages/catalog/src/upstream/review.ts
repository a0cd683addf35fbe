import { isDeepStrictEqual } from 'node:util'
import type { Listing, Tool } from '@sluice-mcp/wire'

/** What a server lists. */
export interface Offer extends Pick<Listing, 'tools' | 'instructions' | 'info'> {
  server: string
  /** Stands for the command line and the client that it was listed for. */
  setup: string
  /** When the server gave it. 0 for a listing that was borrowed from another folder. */
  readAt: number
}

export interface Reviewed extends Pick<Listing, 'tools' | 'instructions'> {
  /** The names of the tools that are left out until the user accepts them. */
  withheld: string[]
}

export type Review = (offer: Offer) => Reviewed

/** A server's listing as its review leaves it. Every reader gets this one, so none can act on a mark that was not accepted. */
export class ReviewedListing {
  #last: { listed: Listing; readAt: number; reviewed: Reviewed; listing: Listing } | undefined
  #isDue = false

  constructor(
    private readonly review: (listed: Listing, readAt: number) => Reviewed,
    /** The server's tools are as they were, but the review now leaves others, as after the user has accepted a change. */
    private readonly onNewVerdict: () => void,
  ) {}

  get withheld(): string[] {
    return this.#last?.reviewed.withheld ?? []
  }

  of(listed: Listing, readAt: number): Listing {
    const last = this.#isDue ? undefined : this.#last
    if (last?.listed === listed) return last.listing
    // Reading the prompts or the resources leaves the tools as they were.
    const isSameOffer = last?.readAt === readAt && last.listed.tools === listed.tools
    const reviewed = isSameOffer ? last.reviewed : this.review(listed, readAt)
    const before = this.#last
    const tools = keptIfSame(before?.listing.tools, reviewed.tools)
    const listing = { ...listed, tools, instructions: reviewed.instructions }
    this.#last = { listed, readAt, reviewed, listing }
    this.#isDue = false
    if (before?.listed.tools === listed.tools && before.listing.tools !== tools) this.onNewVerdict()
    return listing
  }

  /** For when the review would now come out differently. */
  renew(): void {
    this.#isDue = true
    if (this.#last) this.of(this.#last.listed, this.#last.readAt)
  }
}

/** What is built on a list of tools lasts as long as that very list. */
const keptIfSame = (before: Tool[] | undefined, now: Tool[]): Tool[] =>
  before && isDeepStrictEqual(before, now) ? before : now
