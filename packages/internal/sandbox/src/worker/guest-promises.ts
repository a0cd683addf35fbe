export interface GuestPromises {
  watch<Value>(promise: Promise<Value>): Promise<Value>
  /** The errors of the watched promises that nothing has awaited or caught so far. */
  unhandledErrors(): unknown[]
}

/**
 * Runs inside QuickJS, from its source text, so it can use nothing outside itself.
 * QuickJS does not report a rejection that nobody handles, so this notes them.
 */
export function guestPromises(): GuestPromises {
  const { then } = Promise.prototype
  const withoutHandler = new WeakSet<object>()
  const unhandled = new Map<object, unknown>()

  // By the standard, both `await` and `then` read the constructor of the promise that they take over.
  Object.defineProperty(Promise.prototype, 'constructor', {
    get() {
      withoutHandler.delete(this)
      unhandled.delete(this)
      return Promise
    },
  })

  function watch<Value>(promise: Promise<Value>): Promise<Value> {
    then.call(promise, undefined, (error) => {
      if (withoutHandler.has(promise)) unhandled.set(promise, error)
    })
    // A subclass has a constructor of its own, so its handlers would go unseen.
    if (Object.getPrototypeOf(promise) === Promise.prototype) withoutHandler.add(promise)
    return promise
  }

  function watchMethod(holder: object, name: string): void {
    const method = Reflect.get(holder, name)
    Reflect.set(holder, name, function (this: unknown, ...args: unknown[]) {
      return watch(method.apply(this, args))
    })
  }

  watchMethod(Promise.prototype, 'then')
  for (const name of ['all', 'any', 'race', 'reject']) watchMethod(Promise, name)

  return { watch, unhandledErrors: () => [...unhandled.values()] }
}
