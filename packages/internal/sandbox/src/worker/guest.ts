import type { QuickJSContext, QuickJSHandle } from 'quickjs-emscripten-core'
import { guestApi, type Inside, type Outside } from './guest-api.js'
import { guestJson } from './guest-json.js'
import { guestPromises } from './guest-promises.js'
import { MARK, markLossyNumbers } from './numbers.js'
import { functionSource, SCRIPT_FILE } from './source.js'

// Text crosses as JSON, both ways: a bare string would be cut at its first NUL.
const PRELUDE = `(bridge, markLossy, mark) => {
  const { parse, stringify } = JSON
  const outside = new Proxy({}, { get: (_, name) => (...args) => bridge(stringify([name, args])) })
  const inside = (${guestApi})(outside, (${guestJson})(mark, markLossy), (${guestPromises})())
  return {
    ...inside,
    take: (id) => stringify(inside.take(id)),
    reject: (id, message) => inside.reject(id, parse(message)),
    unreadErrors: () => stringify(inside.unreadErrors()),
    unhandledErrors: () => stringify(inside.unhandledErrors()),
  }
}`

export type Guest = Omit<Inside, 'run'> & { run(code: string): void }

/** Sets the sandbox up, and returns its functions as this thread's own. They throw what the sandbox throws. */
export function connectGuest(vm: QuickJSContext, outside: Outside): Guest {
  const bridge = vm.newFunction('bridge', (message) => {
    const [name, args]: [keyof Outside, unknown[]] = JSON.parse(vm.getString(message))
    Reflect.apply(outside[name], outside, args)
  })
  const markLossy = vm.newFunction('markLossy', (json) => {
    const marked = markLossyNumbers(vm.getString(json))
    return marked === undefined ? vm.undefined : vm.newString(marked)
  })
  const evaluate = (source: string, file: string): QuickJSHandle =>
    vm.evalCode(source, file, { type: 'global' }).unwrap()
  const inside = vm
    .callFunction(evaluate(PRELUDE, 'sandbox'), vm.undefined, bridge, markLossy, vm.newString(MARK))
    .unwrap()

  function invoke(name: keyof Inside, ...args: QuickJSHandle[]): string {
    const result = vm.callMethod(inside, name, args)
    for (const arg of args) arg.dispose()
    return result.unwrap().consume((handle) => vm.getString(handle))
  }

  return {
    run: (code) => void invoke('run', evaluate(functionSource(code), SCRIPT_FILE)),
    offerTools: () => void invoke('offerTools'),
    define: (name, json) => void invoke('define', vm.newString(name), vm.newString(json)),
    take: (id) => JSON.parse(invoke('take', vm.newNumber(id))),
    resolve: (id, json) => void invoke('resolve', vm.newNumber(id), vm.newString(json)),
    reject: (id, message) => void invoke('reject', vm.newNumber(id), vm.newString(JSON.stringify(message))),
    unreadErrors: () => JSON.parse(invoke('unreadErrors')),
    unhandledErrors: () => JSON.parse(invoke('unhandledErrors')),
  }
}
