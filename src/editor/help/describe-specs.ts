import * as z from 'zod'
import {type ExportFormat, exporters} from '../../formats/export.js'
import {creatureShape} from '../../formats/keys/creature.js'
import {nameKinds} from '../../input/names.js'
import {directives} from '../../remark/directives/index.js'
import {settingsShape} from '../../settings/schema.js'
import type {OptionHelp, Vocabulary} from './vocabulary.js'

/** Every directive and setting that the pipeline knows, from the specs that it reads itself. */
export function describeSpecs(): Vocabulary {
  return {
    directives: directives.map(({name, form, summary, example, options}) => {
      return {name, form, summary, example, options: describeShape(options)}
    }),
    settings: describeShape(settingsShape),
    exports: Object.entries(exporters).map(([id, {label}]) => ({id: id as ExportFormat, label}))
  }
}

function describeShape(shape: z.ZodRawShape): OptionHelp[] {
  return Object.entries(shape).map(([key, schema]) => describeOption(key, schema))
}

function describeOption(key: string, schema: z.core.$ZodType): OptionHelp {
  const value = schema instanceof z.ZodOptional ? schema.unwrap() : schema
  const json = z.globalRegistry.get(value)
  const choices = Array.isArray(json?.enum) ? json.enum.map(String) : []
  return {
    key,
    description: z.globalRegistry.get(schema)?.description ?? '',
    choices: [...new Set(choices)],
    isFlag: z.safeParse(schema, '').data === true,
    isList: Array.isArray(z.safeParse(schema, []).data),
    isCreatureKey: schema === (creatureShape as z.ZodRawShape)[key],
    names: nameKinds.get(value)?.kind,
    inner: value instanceof z.ZodObject ? describeShape(value.shape) : []
  }
}
