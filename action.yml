name: Musterbook
description: Builds Markdown books as PDFs and web editions, and annotates their faults.
branding:
  icon: book-open
  color: red

inputs:
  path:
    description: The books, one on each line. Each is a Markdown file or a folder of chapters.
    default: content
  out:
    description: The folder to write to.
    default: dist
  format:
    description: Any of html, pdf and print, with commas.
    default: html,pdf
  theme:
    description: classic, modern, ink or a CSS file, in place of the book's own.
  paper:
    description: letter, a4 or a5, in place of the book's own.
  root:
    description: A wider folder that the books may read from.
  strict:
    description: Whether warnings fail the build.
    default: "false"
  fetch-images:
    description: Whether to download the images that the books link to.
    default: "false"

outputs:
  files:
    description: Every file that was built, one on each line.
    value: ${{ steps.build.outputs.files }}
  pdf:
    description: The PDFs, one on each line.
    value: ${{ steps.build.outputs.pdf }}
  html:
    description: The web editions, one on each line.
    value: ${{ steps.build.outputs.html }}

runs:
  using: composite
  steps:
    - name: Install Musterbook
      shell: bash
      run: node "$GITHUB_ACTION_PATH/scripts/setup.mjs"
    - name: Build the books
      id: build
      shell: bash
      run: node "$GITHUB_ACTION_PATH/scripts/action.mjs"
      env:
        INPUT_PATH: ${{ inputs.path }}
        INPUT_OUT: ${{ inputs.out }}
        INPUT_FORMAT: ${{ inputs.format }}
        INPUT_THEME: ${{ inputs.theme }}
        INPUT_PAPER: ${{ inputs.paper }}
        INPUT_ROOT: ${{ inputs.root }}
        INPUT_STRICT: ${{ inputs.strict }}
        INPUT_FETCH_IMAGES: ${{ inputs.fetch-images }}
