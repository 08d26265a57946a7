import {existsSync, readdirSync, readFileSync} from 'node:fs'
import {Argument, Command, CommanderError, InvalidArgumentError, Option} from 'commander'
import {chartFormats, chartTypes} from '../charts/types.js'
import {didYouMean} from '../diagnostics/suggest.js'
import {papers} from '../layout/paper.js'
import {editionNames} from '../model/edition.js'
import {ruleSetNames} from '../model/unit.js'
import {formatEndings} from '../node/formats.js'
import {packageFile} from '../node/package-file.js'
import {isSettingsFile} from '../settings/file-names.js'
import {exitCodes, sayFailure} from './failure.js'
import {tolerant} from './tolerant.js'

const aBook = 'a Markdown file, or a folder of chapters'

/** Runs the command that these words name, and sets the exit code. */
export async function runCommand(words: string[]): Promise<void> {
  try {
    await createProgram().parseAsync(words, {from: 'user'})
  } catch (error) {
    const isCommander = error instanceof CommanderError
    if (!isCommander) sayFailure(error)
    process.exitCode = isCommander && error.exitCode === 0 ? exitCodes.done : exitCodes.cannotRun
  }
}

/** Declares every command. Each loads its code only when it runs, so that a quick one starts quickly. */
export function createProgram(): Command {
  const program = new Command('musterbook')
    .description('Turns Markdown into a typeset fifth-edition supplement, with computed mass-combat units.')
    .version(JSON.parse(readFileSync(packageFile('package.json'), 'utf8')).version)
    .showHelpAfterError('Add --help to see how it is used.')
    .exitOverride()
  const usualBook = findUsualBook()

  program
    .command('editor')
    .description('Open the editor in your browser. It is one HTML file, which works offline.')
    .option('--out <file>', 'write that file here, in place of opening it')
    .action(run(() => import('./editor.js')))

  program
    .command('init')
    .description('Write a small book to start from. It overwrites nothing.')
    .argument('<dir>', 'the folder to put it in')
    .option('--action <owner/repo@ref>', 'where its GitHub workflow finds Musterbook')
    .action(run(() => import('./init.js')))

  withLook(bookCommand(program, 'serve', 'Show a book in your browser, and update it at each save.'))
    .argument('[path]', aBook, usualBook)
    .option('--port <number>', 'the port to listen on, or 0 for any free one', '4520')
    .option('--open', 'open it in your browser')
    .action(run(() => import('./serve.js')))

  withLook(bookCommand(program, 'build', 'Build each book as a web edition and a PDF.'))
    .argument('[path...]', aBook, [usualBook])
    .option('--out <dir>', 'the folder to write to', 'dist')
    .addOption(
      new Option('--format <list>', 'any of html, pdf and print (an interior and a cover)')
        .default(['html', 'pdf'], 'html,pdf')
        .argParser(formatList)
    )
    .addOption(strictOption())
    .addOption(choiceOption('--report <format>', 'how to give diagnostics', ['text', 'github']).default('text'))
    .option('--watch', 'build again at each save')
    .action(run(() => import('./build.js')))

  bookCommand(program, 'check', 'Report what is wrong with each book. It needs no browser.')
    .argument('[path...]', aBook, [usualBook])
    .addOption(formatOption('how to report', ['text', 'json', 'github']))
    .addOption(strictOption())
    .action(run(() => import('./check.js')))

  program
    .command('unit')
    .description('Print one unit made of an SRD creature.')
    .argument('<creature...>', 'its name, such as guard or "adult red dragon"')
    .addOption(choiceOption('--rules <rules>', 'the rule set', ruleSetNames).default('mob'))
    .option('--count <number>', 'the head count (default: 10 for a mob, 50 for a platoon)')
    .option('--mount <creature>', 'what each member rides')
    .option('--leader <creature>', 'who leads it')
    .option('--crew <number>', 'how many members work each weapon')
    .option('--multiattack <number>', 'how many attacks a mob splits its damage over')
    .option('--fit <rating>', 'scale its hit points and damage until it measures this rating')
    .addOption(choiceOption('--cr <kind>', 'print the measured rating alone', ['measured']))
    .addOption(formatOption('how to print it', ['text', 'md', 'json']))
    .addOption(editionOption('the SRD to try first, and the wording'))
    .option('--explain', 'show how each number is derived')
    .action(run(() => import('./unit.js')))

  bookCommand(program, 'rate', 'List the printed and the measured rating of every stat block of a book.')
    .argument('[path]', 'a Markdown file, a folder of chapters, or a bestiary', usualBook)
    .addOption(formatOption('how to print them', ['text', 'json']))
    .option('--explain', 'show how each is measured')
    .action(run(() => import('./rate.js')))

  bookCommand(program, 'battle', 'Play two sides against each other many times, and give the odds.')
    .argument('<side>', 'creatures and units, with commas: "20 guard, knight"')
    .argument('<other-side>', 'the same. A platoon may take a formation: "Pikes in shield wall"')
    .option('--book <path>', 'a book whose units and creatures can fight too')
    .option('--distance <feet>', 'how far apart the sides start (default: 30)')
    .option('--fights <number>', 'how many fights to play (default: 10,000)')
    .option('--seed <number>', 'starts the dice (default: 1)')
    .addOption(formatOption('how to print the result', ['text', 'json']))
    .addOption(editionOption('the SRD to try first, where there is no --book').conflicts('book'))
    .action(run(() => import('./battle.js')))

  const lists = ['creatures', 'effects', 'themes']
  program
    .command('list')
    .description('Find the names of the SRD’s creatures and effects, and of the themes.')
    .addArgument(new Argument('<kind>', 'what to list').choices(lists).argParser((value) => choose(value, lists)))
    .argument('[text...]', 'words that a line must have')
    .addOption(editionOption('whose SRD to list'))
    .action(run(() => import('./list.js')))

  program
    .command('import')
    .description('Write a Homebrewery, GM Binder or Obsidian book as Musterbook source.')
    .argument('<path>', 'a Markdown or text file, or a folder of chapters')
    .option('--out <dir>', 'the folder to write to', 'imported')
    .option('--force', 'replace files that are already there')
    .option('--fetch-images', 'save the images that the book links to beside it')
    .action(run(() => import('./import.js')))

  bookCommand(program, 'export', 'Write a book’s creatures and units for another tool.')
    .argument('[path]', aBook, usualBook)
    .addOption(formatOption('what to write', ['json', 'md', 'homebrewery', 'obsidian', 'foundry', '5etools']))
    .option('--out <path>', 'the file to write, in place of standard output, or the folder of a Foundry module')
    .action(run(() => import('./export.js')))

  withLook(bookCommand(program, 'chart', 'Chart every unit of a book against area effects, or against each other.'))
    .argument('[path]', aBook, usualBook)
    .option('--effects <list>', 'names, or groups such as "level 3", wizard, cone, fire or all')
    .option('--units <list>', 'units of the book, by name (default: all)')
    .addOption(choiceOption('--type <type>', 'what to draw', chartTypes).default('matrix'))
    .addOption(choiceOption('--format <format>', 'what to write (default: as --out ends, or csv)', chartFormats))
    .option('--out <file>', 'the file to write (default: standard output, or dist/NAME-chart.pdf)')
    .action(run(() => import('./chart.js')))

  return program
}

function findUsualBook(): string {
  if (existsSync('content')) return 'content'
  const names = tolerant(() => readdirSync('.')) ?? []
  return names.some(isSettingsFile) ? '.' : 'content'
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
    .option('--no-cache', 'fetch and scale images, and play battles, afresh')
}

/** The first is the default. */
function formatOption(description: string, formats: string[]): Option {
  return choiceOption('--format <format>', description, formats).default(formats[0])
}

function strictOption(): Option {
  return new Option('--strict', 'treat warnings as errors')
}

function editionOption(description: string): Option {
  return choiceOption('--edition <year>', description, editionNames).default('2014')
}

function choiceOption(flags: string, description: string, choices: readonly string[]): Option {
  return new Option(flags, description).choices(choices).argParser((value) => choose(value, choices))
}

function formatList(value: string): string[] {
  return value.split(',').map((format) => choose(format, Object.keys(formatEndings)))
}

function choose(value: string, choices: readonly string[]): string {
  const typed = value.trim().toLowerCase()
  if (choices.includes(typed)) return typed
  throw new InvalidArgumentError(`Expected one of ${choices.join(', ')}.${didYouMean(typed, choices)}`)
}

function run<Input extends unknown[]>(load: () => Promise<{default: (...input: Input) => number | Promise<number>}>) {
  return async (...input: Input) => {
    process.exitCode = await (await load()).default(...input)
  }
}
