import type { Caller } from '@sluice-mcp/gateway-mcp'

type View = Caller['view']

const made = new WeakMap<View, { revision: number; values: Map<string, unknown> }>()

/** Keeps what the daemon made from a scope's tools until a list or the config changes. */
export function perListing<Value>(view: View, key: string, make: () => Value): Value {
  const { revision } = view.catalog
  const known = made.get(view)
  const values = known?.revision === revision ? known.values : new Map<string, unknown>()
  made.set(view, { revision, values })
  if (!values.has(key)) values.set(key, make())
  return values.get(key) as Value
}
