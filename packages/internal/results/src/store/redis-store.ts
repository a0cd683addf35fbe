import { messageOf } from '@sluice-mcp/wire'
import { Redis } from 'ioredis'
import { ResultsError } from '../error.js'
import { createFileStore } from './create-file-store.js'
import { DEFAULT_LIMITS } from './limits.js'
import type { ResultStore, Slice } from './result-store.js'
import { keyOf, UNIT_BYTES } from './stored-text.js'

const TIMEOUT_MS = 10_000

/** Results that replicas share, in Redis or Valkey. While that fails, this replica's own files take them. */
export class RedisStore implements ResultStore {
  readonly #files = createFileStore()

  /** Throws if the server cannot be reached now. No message holds the URL, which may hold a password. */
  static async open(url: string, warn: (message: string) => void): Promise<RedisStore> {
    if (!/^rediss?:\/\//.test(url) || !URL.canParse(url)) {
      throw new ResultsError('BAD_STORE', 'The Redis URL must look like redis://host:6379, or rediss:// for TLS.')
    }
    // Without the queue, a call never waits for Redis to come back.
    const options = {
      lazyConnect: true,
      enableOfflineQueue: false,
      maxRetriesPerRequest: 0,
      commandTimeout: TIMEOUT_MS,
    }
    const redis = new Redis(url, options)
    let cause: unknown
    redis.on('error', (error) => {
      cause ??= error
    })
    try {
      await redis.connect()
      await redis.ping()
    } catch (error) {
      redis.disconnect()
      throw new ResultsError('BAD_STORE', `Cannot use Redis at ${new URL(url).host}: ${messageOf(cause ?? error)}`)
    }
    return new RedisStore(redis, warn)
  }

  private constructor(
    private readonly redis: Redis,
    private readonly warn: (message: string) => void,
  ) {}

  async put(owner: string, id: string, text: string, source?: string): Promise<void> {
    try {
      await this.redis.set(`sluice:${keyOf(owner, id)}`, Buffer.from(text, 'utf16le'), 'PX', DEFAULT_LIMITS.maxAgeMs)
    } catch (error) {
      this.warn(`Redis did not take a result, so only this replica has it: ${messageOf(error)}`)
      await this.#files.put(owner, id, text, source)
    }
  }

  async slice(owner: string, id: string, start: number, end: number): Promise<Slice | undefined> {
    const own = await this.#files.slice(owner, id, start, end)
    if (own) return own
    return this.#read(`sluice:${keyOf(owner, id)}`, start, end).catch((cause) => {
      throw new Error(`Redis, which holds the stored results, failed: ${messageOf(cause)}. Try again.`, { cause })
    })
  }

  async #read(key: string, start: number, end: number): Promise<Slice | undefined> {
    const total = (await this.redis.strlen(key)) / UNIT_BYTES
    if (total === 0) return (await this.redis.exists(key)) ? { text: '', total } : undefined
    const stop = Math.min(end, total)
    if (start >= stop) return { text: '', total }
    const bytes = await this.redis.getrangeBuffer(key, start * UNIT_BYTES, stop * UNIT_BYTES - 1)
    // It may have expired since its length was read.
    return bytes.length === 0 ? undefined : { text: bytes.toString('utf16le'), total }
  }
}
