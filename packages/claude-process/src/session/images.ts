import { readFileSync } from 'node:fs'
import { extname, resolve } from 'node:path'
import { ClaudeError } from '../error.js'
import type { JsonObject } from './events.js'

/** The path of a file, or the image itself as bytes or base64. */
export type Image = string | { data: Uint8Array | string; mediaType: string }

const MEDIA_TYPES = ['image/png', 'image/jpeg', 'image/gif', 'image/webp']

export function imageBlock(image: Image, cwd: string): JsonObject {
  const mediaType = typeof image === 'string' ? mediaTypeOf(image) : image.mediaType
  if (!MEDIA_TYPES.includes(mediaType)) {
    throw new ClaudeError('BAD_OPTION', `An image must be one of ${MEDIA_TYPES.join(', ')}, not ${mediaType}.`)
  }
  const content = typeof image === 'string' ? readImage(resolve(cwd, image)) : image.data
  const data = typeof content === 'string' ? content : Buffer.from(content).toString('base64')
  return { type: 'image', source: { type: 'base64', media_type: mediaType, data } }
}

const mediaTypeOf = (path: string): string => `image/${extname(path).slice(1).toLowerCase().replace('jpg', 'jpeg')}`

function readImage(path: string): Buffer {
  try {
    return readFileSync(path)
  } catch (cause) {
    throw new ClaudeError('BAD_OPTION', `Cannot read the image: ${(cause as Error).message}`, { cause })
  }
}
