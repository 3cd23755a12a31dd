- id: ckconstraints
  name: ckconstraints
  description: Stop Composable Kernel instances that do not build, or that compute wrong results.
  entry: ckconstraints lint --changed
  language: python
  files: '(?i)\.(csv|tsv|json|jsonl|txt|conf|py|hpp|cpp|h|hh|hxx|h\+\+|cc|cxx|c\+\+|hip|cu|cuh|inc|inl|ipp|tpp|tcc|def|in)$'
  require_serial: true
