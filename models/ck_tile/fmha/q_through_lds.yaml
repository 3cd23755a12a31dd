doc: Q in the pipelines that pass it through LDS.
include:
  - file: ck_tile/fmha/row_load
    as: q
    bind: {operand: Q, rows: bm0, columns: q_lds_columns, vector: q_vector, used: q_through_lds and built}
    ids: {load-empty: fmha-q-load-empty, load-not-covered: fmha-q-load-not-covered}

needs:
  q_through_lds: {type: bool, doc: whether Q passes through LDS}

derived:
  q_lds_columns: {value: q_columns if q_in_registers else bk0, doc: values of a query that are in LDS at once}
  q_vector: {value: "min(pack, bm0 * q_lds_columns / block_size)", doc: values of Q that a lane loads at once}
  q_pack: {value: q_vector if q_in_registers else pack, doc: values of Q that lie together in LDS}
  k_lds_bytes:
    value: k_lds_values * dtype.bytes
    doc: LDS for a tile of K
  q_lds_bytes:
    value: (q_lds_columns / q_pack * (bm0 + 1) - 1) * q_pack * dtype.bytes
    doc: LDS for Q in a staged pipeline
    source: "include/ck_tile/ops/fmha/pipeline/block_fmha_pipeline_qx_ks_vs_custom_policy.hpp: MakeQLdsBlockDescriptor"
