import * as z from 'zod'
import {nameList, text} from './values.js'

export type NameKind = 'creature' | 'unit' | 'force' | 'effect' | 'picture' | 'target' | 'theme'

/** What each of the values below names, so that an editor can offer the names that a book has. */
export const nameKinds = z.registry<{kind: NameKind}>()

export const creatureName = naming(text, 'creature')
export const unitName = naming(text, 'unit')
export const unitNames = naming(nameList, 'unit')
export const effectNames = naming(nameList, 'effect')
export const pictureName = naming(text, 'picture')
export const targetName = naming(text, 'target')
export const themeName = naming(text, 'theme')

export function naming<Schema extends z.ZodType>(schema: Schema, kind: NameKind): Schema {
  const copy = schema.clone()
  nameKinds.add(copy, {kind})
  return copy
}
