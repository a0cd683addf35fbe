import type { Settings } from '@sluice-mcp/gateway-mcp'
import { CliError } from '../error.js'
import type { Environment } from '../shell/shell.js'
import type { Backend } from './backend.js'

export interface Delegate {
  backend: Backend
  /** Unset leaves it to the backend, which takes a cheap one. */
  model: string | undefined
}

export interface Wishes {
  via: string | undefined
  model: string | undefined
  hasBudget: boolean
  settings: Settings['delegates']
}

/** The delegates to try, in order. */
export function chooseDelegates(all: Backend[], wishes: Wishes, env: Environment): Delegate[] {
  const { via, model, hasBudget, settings } = wishes
  // Left to the backend, this would pass for a reason to fall back.
  if (model !== undefined && !/^\w\S*$/.test(model)) {
    throw new CliError('BAD_USAGE', `--model takes a name such as flash or haiku, not "${model}".`)
  }
  const names = via === undefined ? settings?.order : [via]
  const allowed = names ? [...new Set(names)].map((name) => named(all, name)) : all
  const usable = names ? allowed : presentOrAll(all, env)
  const owner = [...usable, ...allowed].find(({ models }) => model !== undefined && models.test(model))
  const chain = owner ? startingWith(owner, usable, allowed) : usable
  // A model that was asked for must not pass to another delegate because of the budget.
  if (hasBudget && model !== undefined) enforcingBudget(chain.slice(0, 1))
  return (hasBudget ? enforcingBudget(chain) : chain).map((backend, at) => ({
    backend,
    model: (at === 0 ? model : undefined) ?? settings?.models?.[backend.name],
  }))
}

function named(all: Backend[], name: string): Backend {
  const backend = all.find((backend) => backend.name === name)
  if (backend) return backend
  throw new CliError('BAD_USAGE', `--via takes one of ${namesOf(all)}, not "${name}".`)
}

/** One whose variable is set is tried even if that names no program. With none present, each says how to install it. */
function presentOrAll(all: Backend[], env: Environment): Backend[] {
  const present = all.filter((backend) => env[backend.binVariable] || backend.isInstalled(env))
  return present.length > 0 ? present : all
}

function startingWith(first: Backend, usable: Backend[], order: Backend[]): Backend[] {
  return [first, ...usable.filter((backend) => order.indexOf(backend) > order.indexOf(first))]
}

function enforcingBudget(chain: Backend[]): Backend[] {
  const able = chain.filter((backend) => backend.enforcesBudget)
  if (able.length > 0) return able
  throw new CliError('BAD_USAGE', `--max-budget-usd cannot be enforced by ${namesOf(chain)}. Use --via claude.`)
}

const namesOf = (backends: Backend[]): string => backends.map(({ name }) => name).join(', ')
