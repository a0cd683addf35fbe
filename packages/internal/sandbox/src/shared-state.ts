const HEADER_BYTES = 16
const [OUTPUT_LENGTH, DEADLINE] = [0, 1]

/** Memory that both threads see, so that a stuck script can be noticed, and its output outlives its thread. */
export class SharedState {
  readonly #header: BigInt64Array
  readonly #output: Buffer

  static allocate(outputBytes: number): SharedState {
    return new SharedState(new SharedArrayBuffer(HEADER_BYTES + outputBytes))
  }

  constructor(readonly memory: SharedArrayBuffer) {
    this.#header = new BigInt64Array(memory, 0, 2)
    this.#output = Buffer.from(memory, HEADER_BYTES)
  }

  /** Adds a line to the output, or returns false if it does not fit. */
  print(line: string): boolean {
    const start = this.#outputLength
    if (start + Buffer.byteLength(line) + 1 > this.#output.length) return false
    Atomics.add(this.#header, OUTPUT_LENGTH, BigInt(this.#output.write(`${line}\n`, start)))
    return true
  }

  get output(): string {
    return this.#output.toString('utf8', 0, Math.max(0, this.#outputLength - 1))
  }

  /** Runs `work`, which is due to end within `ms`. */
  timed(ms: number, work: () => void): void {
    Atomics.store(this.#header, DEADLINE, process.hrtime.bigint() + BigInt(Math.round(ms * 1e6)))
    work()
    Atomics.store(this.#header, DEADLINE, 0n)
  }

  /** How far the running work is past its time. Zero or less if it is not, or if none runs. */
  get overdueMs(): number {
    const deadline = Atomics.load(this.#header, DEADLINE)
    return deadline === 0n ? 0 : Number(process.hrtime.bigint() - deadline) / 1e6
  }

  get #outputLength(): number {
    return Number(Atomics.load(this.#header, OUTPUT_LENGTH))
  }
}
