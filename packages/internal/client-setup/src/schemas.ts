import * as z from 'zod'

export const names = z.array(z.string()).default([])
export const members = z.record(z.string(), z.unknown()).default({})
