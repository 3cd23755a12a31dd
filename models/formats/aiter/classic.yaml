doc: What the wrappers of the classic templates share.

tables:
  fields:
    doc: The parameter behind each field of the Python class, in lower case. One that is `none` changes no verdict.
    key: name
    columns: parameter
    rows:
      - {name: block_size, parameter: block_size}
      - {name: mperblock, parameter: m_per_block}
      - {name: nperblock, parameter: n_per_block}
      - {name: [pipeline_version, gemmpipelineversion], parameter: version_number}

  constants:
    key: pairs
    rows:
      - {pairs: layout=rcr a_arrange=1x0x2 a_access=1x0x2 a_vector_dim=2 b_arrange=1x0x2 b_access=1x0x2 b_vector_dim=2}

parameters:
  block_size: {range: 1..4096, doc: Threads in a workgroup.}
  n_per_block: {range: 1..4096, doc: Columns of the tile.}
  version_number: {range: 1..5, doc: The pipeline.}

derived:
  version:
    value: >
      'v1' if version_number == 1 else 'v2' if version_number == 2 else 'v3' if version_number == 3
      else 'v4' if version_number == 4 else 'v5'
    doc: the pipeline's name
  a_src_vector: {value: ak1, doc: A moves K1 at a time}
  a_dst_vector: {value: ak1, doc: likewise}
  b_src_vector: {value: bk1, doc: B moves K1 at a time}
  b_dst_vector: {value: bk1, doc: likewise}
