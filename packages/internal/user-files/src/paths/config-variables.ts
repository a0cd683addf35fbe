/** The names of the variables that a config reads. */
export const variablesIn = (configText: string): string[] => configText.match(/(?<=\$\{(?:env:)?)\w+(?=\}|:-)/g) ?? []
