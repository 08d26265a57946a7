import {readFileSync} from 'node:fs'
import {Command, InvalidArgumentError, Option} from 'commander'
import {didYouMean} from '../diagnostics/suggest.js'
import {packageFile} from '../files/package-file.js'
import {papers} from '../pdf/paper.js'

/** Declares every command. Each loads its code only when it runs, so that a quick one starts quickly. */
export function createProgram(): Command {
  const program = new Command('musterbook')
    .description('Turns Markdown into a typeset fifth-edition supplement, with computed mass-combat units.')
    .version(JSON.parse(readFileSync(packageFile('package.json'), 'utf8')).version)
    .showHelpAfterError('Add --help to see how it is used.')
    .exitOverride()

  withLook(bookCommand(program, 'build', 'Build each book as a web edition and a PDF.'))
    .argument('[path...]', 'a Markdown file, or a folder of chapters', ['content'])
    .option('--out <dir>', 'the folder to write to', 'dist')
    .addOption(
      new Option('--format <list>', 'html, pdf or both').default(['html', 'pdf'], 'html,pdf').argParser(formatList)
    )
    .addOption(strictOption())
    .action(run(() => import('./build.js')))

  bookCommand(program, 'check', 'Report what is wrong with each book. It needs no browser.')
    .argument('[path...]', 'a Markdown file, or a folder of chapters', ['content'])
    .addOption(choiceOption('--format <format>', 'how to report', ['text', 'json', 'github']).default('text'))
    .addOption(strictOption())
    .action(run(() => import('./check.js')))

  program
    .command('unit')
    .description('Print one unit made of an SRD creature.')
    .argument('<creature...>', 'its name, such as guard or "adult red dragon"')
    .addOption(choiceOption('--rules <rules>', 'the rule set', ['mob', 'platoon']).default('mob'))
    .option('--count <number>', 'the head count (default: 10 for a mob, 50 for a platoon)')
    .addOption(choiceOption('--format <format>', 'how to print it', ['text', 'md', 'json']).default('text'))
    .option('--explain', 'show how each number is derived')
    .action(run(() => import('./unit.js')))

  return program
}

function bookCommand(program: Command, name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .option('--root <dir>', 'let the book read files from this wider folder')
}

/** The options of a command that makes pages. */
function withLook(command: Command): Command {
  return command
    .option('--theme <theme>', 'classic, modern, ink or a CSS file (default: the book’s, or classic)')
    .addOption(choiceOption('--paper <size>', 'the page size, in place of the book’s', Object.keys(papers)))
    .option('--browser <path>', 'the Chrome, Chromium or Edge to print with')
    .option('--fetch-images', 'download the images that the book links to')
    .option('--no-cache', 'fetch and scale images afresh')
}

function strictOption(): Option {
  return new Option('--strict', 'treat warnings as errors')
}

function choiceOption(flags: string, description: string, choices: string[]): Option {
  return new Option(flags, description).choices(choices).argParser((value) => choose(value, choices))
}

function formatList(value: string): string[] {
  return value.split(',').map((format) => choose(format, ['html', 'pdf']))
}

function choose(value: string, choices: string[]): string {
  const typed = value.trim().toLowerCase()
  if (choices.includes(typed)) return typed
  throw new InvalidArgumentError(`Expected one of ${choices.join(', ')}.${didYouMean(typed, choices)}`)
}

function run<Input extends unknown[]>(load: () => Promise<{default: (...input: Input) => number | Promise<number>}>) {
  return async (...input: Input) => {
    process.exitCode = await (await load()).default(...input)
  }
}
