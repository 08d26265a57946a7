export const settingsFileNames = ['musterbook.yaml', 'musterbook.yml'] as const

/** In any letter case. */
export function isSettingsFile(name: string): boolean {
  return settingsFileNames.some((usual) => usual === name.toLowerCase())
}

/** The one of a folder's files that its settings are read from. */
export function settingsFileAmong(names: string[]): string | undefined {
  return settingsFileNames.find((usual) => names.includes(usual)) ?? names.filter(isSettingsFile).sort()[0]
}
