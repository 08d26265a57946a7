import type {Diagnostic} from '../../diagnostics/diagnostic.js'
import type {Settings} from '../../settings/schema.js'

/** What the pipeline has found in a book. Files are named by their paths from its folder. */
export interface Reading {
  title: string
  language: string
  settings: Settings
  chapters: string[]
  /** For a chapter in another dialect: the typed line behind each line that its pages and ratings count by. */
  origins: Map<string, number[] | undefined>
  diagnostics: Diagnostic[]
  /** Where the book links to pictures on the web: the sites that downloading them would ask. */
  pictureSites?: string[]
}

export interface Rating extends Figures {
  line: number
}

export interface Figures {
  /** As it prints: `1/4`, `11`. */
  measured: string
  /** `AC 16, 110 hit points, 700 XP` */
  figures: string
}

/** The folder that the pipeline reads. It is not the root, so that `..` leads outside here as it does on a disk. */
export const home = 'Untitled'

export function fromHome(file: string): string {
  return file.slice(home.length + 1)
}

export function inHome(path: string): string {
  return `${home}/${path}`
}

export function typedLine(reading: Reading | undefined, path: string, line: number): number {
  return reading?.origins.get(path)?.[line - 1] ?? line
}

/** The reverse of `typedLine`. A line that printed nothing gives the nearest one before it. */
export function translatedLine(reading: Reading | undefined, path: string, line: number): number {
  const origins = reading?.origins.get(path)
  return origins ? Math.max(1, origins.indexOf(line) + 1 || origins.findLastIndex((origin) => origin < line) + 1) : line
}
