export interface GuestPromises {
  /** Takes a function that returns a promise. */
  watchFunction<Callable extends CallableFunction>(callable: Callable): Callable
  watchMethods<Holder extends object>(holder: Holder): Holder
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

  function watch(promise: Promise<unknown>): Promise<unknown> {
    then.call(promise, undefined, (error) => {
      if (withoutHandler.has(promise)) unhandled.set(promise, error)
    })
    withoutHandler.add(promise)
    return promise
  }

  const watchFunction: GuestPromises['watchFunction'] = (callable) =>
    new Proxy(callable, { apply: (target, self, args) => watch(Reflect.apply(target, self, args)) })

  function watchMethod(holder: object, name: string): void {
    Reflect.set(holder, name, watchFunction(Reflect.get(holder, name)))
  }

  watchMethod(Promise.prototype, 'then')
  for (const name of ['all', 'any', 'race', 'reject']) watchMethod(Promise, name)

  return {
    watchFunction,
    watchMethods(holder) {
      for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(holder))) {
        if (value?.[Symbol.toStringTag] === 'AsyncFunction') watchMethod(holder, name)
      }
      return holder
    },
    unhandledErrors: () => [...unhandled.values()],
  }
}
