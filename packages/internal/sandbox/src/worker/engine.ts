import variant from '@jitl/quickjs-singlefile-mjs-release-sync'
import { newQuickJSWASMModuleFromVariant, newVariant, type QuickJSContext } from 'quickjs-emscripten-core'

// Node's types leave WebAssembly out.
declare const WebAssembly: {
  Memory: new (pages: { initial: number; maximum: number }) => { buffer: ArrayBuffer; grow(pages: number): number }
}

const PAGES_PER_MB = 16
const INITIAL_MB = 16
const STACK_BYTES = 1024 * 1024

/** QuickJS's own memory limit misses large strings, so the limit is the size of its WebAssembly memory. */
class BoundedMemory extends WebAssembly.Memory {
  grown = false
  /** The allocator retries with smaller steps, so only the last attempt counts. */
  exhausted = false

  override grow(pages: number): number {
    this.grown = true
    this.exhausted = true
    const before = super.grow(pages)
    this.exhausted = false
    return before
  }
}

export interface Engine {
  vm: QuickJSContext
  memory: { readonly grown: boolean; readonly exhausted: boolean }
}

/** An engine has a memory to itself and is dropped whole, so nothing in it needs disposing of at the end. */
export async function createEngine(memoryMb: number): Promise<Engine> {
  const memory = new BoundedMemory({ initial: INITIAL_MB * PAGES_PER_MB, maximum: memoryMb * PAGES_PER_MB })
  const quickjs = await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmMemory: memory }))
  return { vm: quickjs.newRuntime({ maxStackSizeBytes: STACK_BYTES }).newContext(), memory }
}
