# yaml-language-server: $schema=./.musterbook.schema.json
title: Trouble at the Toll Bridge
author: Your name
theme: classic # or modern, or ink
paper: letter # or a4, or a5
