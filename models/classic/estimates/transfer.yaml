doc: >
  How an expert writes a block transfer, as percentages of time lost. The weights are judgement, checked against the lines that CK
  ships and not against measurements. Those of 1 only choose between equals.

inputs:
  label: {type: word, doc: "What messages call the operand, such as A."}
  dtype: {table: types, doc: Its type.}
  grid: {table: grids, doc: The gridwise kernel.}
  block_size: {type: int, doc: Threads in a workgroup.}
  k_major: {type: bool, doc: Whether K is contiguous in memory.}
  k0: {type: int, doc: K0 of its tile.}
  k1: {type: int, doc: K1 of its tile.}
  cluster: {type: shape, doc: "Threads along K0, M or N, and K1."}
  arrange: {type: shape, doc: The order in which threads fill the cluster.}
  access: {type: shape, doc: The order in which a thread reads its slice.}
  dim: {type: int, doc: "The dimension along which a load runs: 1 for M or N, 2 for K1."}
  src_vector: {type: int, doc: Elements in one load.}
  dst_vector: {type: int, doc: Elements in one store to LDS.}
  lds_extra: {type: int, doc: Padding in LDS.}

estimates:
  widest: {value: 16 * dtype.pack / dtype.bytes, doc: "elements of {label} in 16 bytes"}
  k1_flaw:
    value: (widest / k1 - 1 if k1 <= widest else 4) * (2 if k_major else 1) if k1 != widest else 0
    doc: K1 of {label} is not 16 bytes
  idle_flaw:
    value: 6 * max(0, block_size - product(cluster)) / block_size + (0 if product(cluster) == block_size else 1)
    doc: some threads load no {label}
  row_flaw:
    value: 3 if k_major and cluster[-3] * cluster[-1] < k0 else 1 if cluster[-3] > k0 or cluster[-1] > 1 and grid.dims == 3 else 0
    doc: adjacent threads do not load adjacent {label}
  axis_flaw: {value: 0 if dim == (2 if k_major else 1) else 20, doc: "{label} is not loaded along its contiguous axis"}
  load_flaw: {value: "2 * max(0, widest / src_vector - 1) + (2 if src_vector > widest else 0)", doc: "loads of {label} are not 16 bytes"}
  store_flaw: {value: "max(0, min(k1, widest) / dst_vector - 1) + (1 if dst_vector > k1 else 0)", doc: "stores of {label} to LDS are narrow"}
  arrange_flaw:
    value: 0 if grid.dims > 3 or arrange[-1] == (2 if k_major else 1) and arrange[-3] == (1 if k_major else 0) else 2
    doc: threads do not fill the cluster of {label} along its contiguous axis
  access_flaw:
    value: 0 if grid.dims > 3 or access[-1] == (2 if k_major else 1) and access[-3] == (1 if k_major else 0) else 1
    doc: a thread does not read {label} along its contiguous axis
  padding_flaw:
    value: 0 if (lds_extra > 0) == (grid.lds == rows or grid.lds == banks) else 1
    doc: LDS for {label} is padded though it is swizzled, or is neither
  flaws:
    value: k1_flaw + idle_flaw + row_flaw + axis_flaw + load_flaw + store_flaw + arrange_flaw + access_flaw + padding_flaw
    doc: what the transfer of {label} loses, in percent
