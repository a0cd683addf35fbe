// Windows ignores the case of a variable's name. `process.env` does so too, but a copy of it does not.
export type Environment = Record<string, string | undefined>

const keyOf = (name: string): string => (process.platform === 'win32' ? name.toUpperCase() : name)

export function variableIn(env: Environment, name: string): string | undefined {
  return env[name] ?? Object.entries(env).find(([other]) => keyOf(other) === keyOf(name))?.[1]
}

/** A later value replaces an earlier one, also where Windows has it as `PATH` and a config as `Path`. */
export function mergeEnvironments(...environments: Environment[]): Environment {
  const variables = environments.flatMap((env) => Object.entries(env))
  const lastOfEach = new Map(variables.map((variable) => [keyOf(variable[0]), variable]))
  return Object.fromEntries(lastOfEach.values())
}
