import type {ExportFormat} from '../../formats/export.js'
import type {NameKind} from '../../input/names.js'
import type {Directive} from '../../remark/directive.js'

/** The specs as plain data. The build describes them, so that the page need not load the rules to start. */
export interface Vocabulary {
  directives: DirectiveHelp[]
  settings: OptionHelp[]
  exports: {id: ExportFormat; label: string}[]
}

export interface DirectiveHelp extends Pick<Directive, 'name' | 'form' | 'summary' | 'example'> {
  options: OptionHelp[]
}

export interface OptionHelp {
  key: string
  description: string
  choices: string[]
  /** It may stand alone in braces, as `wide` does. */
  isFlag: boolean
  isList: boolean
  /** It is one of the many keys of a stat block, and not the directive's own. */
  isCreatureKey: boolean
  names?: NameKind
  /** The keys that go under it in YAML. */
  inner: OptionHelp[]
}

/** Something that the book can name. */
export interface Name {
  name: string
  detail?: string
}

/** What completion knows. */
export interface Help {
  vocabulary: Vocabulary
  /** Pictures are named from the folder of the file that is open. */
  names(kind: NameKind): Promise<Name[]>
}

export function choicesOf({isFlag, choices}: OptionHelp): string[] {
  return isFlag ? ['true', 'false'] : choices
}

export function findDirective({directives}: Vocabulary, name: string | undefined): DirectiveHelp | undefined {
  return directives.find((directive) => directive.name === name)
}
