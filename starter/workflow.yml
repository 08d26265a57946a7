# Builds the book at every push. The PDF is under "Artifacts" on the run's page.
name: Book
on: [push, pull_request]
permissions:
  contents: read
jobs:
  build:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: OWNER/musterbook@main
        id: book
        with:
          path: .
      - uses: actions/upload-artifact@v7
        with:
          name: book
          path: ${{ steps.book.outputs.files }}
