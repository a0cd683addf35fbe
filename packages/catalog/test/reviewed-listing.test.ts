import { expect, test, vi } from 'vitest'
import { ReviewedListing } from '../src/upstream/review.js'

test('a new verdict on the same tools is announced once, whichever reader comes upon it', () => {
  const tools = [{ name: 'drop', inputSchema: {} }]
  let isAccepted = false
  const review = () => ({ tools: isAccepted ? structuredClone(tools) : [], instructions: undefined, withheld: [] })
  const onNewVerdict = vi.fn()
  const reviewed = new ReviewedListing(review, onNewVerdict)
  expect(reviewed.of({ tools }, 1).tools).toEqual([])

  isAccepted = true
  expect(reviewed.of({ tools }, 2).tools).toEqual(tools)
  reviewed.renew()
  expect(onNewVerdict).toHaveBeenCalledOnce()
})
