- id: ckconstraints
  name: ckconstraints
  description: Stop Composable Kernel instances that do not build, or that compute wrong results.
  entry: ckconstraints lint --changed
  language: python
  files: '(?i)\.(csv|tsv|json|jsonl|txt|conf|py|hpp|cpp|h|hh|cc|cxx|hip|cu|cuh|inc|in)$'
  require_serial: true
