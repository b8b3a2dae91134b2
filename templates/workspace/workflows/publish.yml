# Publishes the site to GitHub Pages. In the repository's settings, set Pages → Source to "GitHub Actions".
name: Publish

on:
  push:
    branches: [main, master]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          # A page says whether the code has changed since each recorded result, which takes the history.
          fetch-depth: 0
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      # From version 12, npm fetches Wrenchbench from a git URL only if it is allowed to.
      - run: npm install --allow-git=all
      - run: npx wrenchbench build --out dist
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
