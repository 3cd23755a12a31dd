doc: The arguments that only some of the classic GEMM templates have, with or without scales.
include: [classic/parts/core]

needs:
  batches_wmma: {type: bool, doc: Whether the template is a batched one with WMMA instructions.}

parameters:
  shuffle_vectors:
    range: 0..128
    role: fixed
    default: = d_tensors + 1
    doc: The length of CDEShuffleBlockTransferScalarPerVectors, which has a number for C and one for each D.
  permute_a: {type: bool, role: fixed, default: false, doc: Whether the host has reordered A. It is read only where a template refuses that.}
  permute_b: {type: bool, role: fixed, default: false, doc: The same for B.}

rules:
  - id: shuffle-vectors-too-few
    effect: compile-error
    when: shuffled
    require: shuffle_vectors > d_tensors
    message: The sequence of store vectors has {shuffle_vectors} numbers, and needs one for C and one for each of {d_tensors} Ds.
    help: Add a number for each D, as in S<8, 8, 1>.
    source: "include/ck/tensor_operation/gpu/thread/threadwise_tensor_slice_transfer_v7r3.hpp: SrcScalarPerVectors"
    evidence: compiled
    fails: xdl_gemm variant=multi_d_v3 d_tensors=2 shuffle_vectors=2
    passes: xdl_gemm variant=multi_d_v3 d_tensors=2 shuffle_vectors=3

  - id: batched-permute-absent
    effect: compile-error
    when: batches_wmma
    require: not permute_a and not permute_b
    message: The batched WMMA templates take no reordered A or B.
    help: Leave PermuteA and PermuteB false.
    source: "include/ck/tensor_operation/gpu/device/impl/device_batched_gemm_wmma_cshuffle_v3.hpp: PermuteA"
    evidence: compiled
    fails: xdl_gemm variant=wmma_batched permute_b=true arch=gfx1201 m_per_xdl=16 n_per_xdl=16 m_xdl_per_wave=4
    passes: xdl_gemm variant=wmma_batched permute_b=false arch=gfx1201 m_per_xdl=16 n_per_xdl=16 m_xdl_per_wave=4
