doc: >
  aiter's lists of CK kernels (at e4048607). A family is a C++ wrapper around one of CK's kernels. Its file in aiter/ takes the
  fields that aiter writes as parameters, and derives the rest: whatever has the name of a parameter of the family's model is
  passed on, and a shape may be derived length by length, as NAME_0, NAME_1 and so on. Its table `fields` names the fields of
  the Python class, and `constants` holds what the wrapper never varies.
include: [hardware/targets]

tables:
  families:
    doc: >
      `fixed` adds to the wrapper's constants. `dtypes` are tried where a name and its row state none. Where the wrapper picks
      a padding for each problem, `unsized` is the one that runs every problem that any of them runs. `call` is its row of `calls`.
    key: name
    columns: [model, wrapper, fixed, dtypes, unsized, call]
    defaults: {fixed: "", dtypes: "", unsized: "", call: ""}
    rows:
      - {name: a8w8, model: xdl_gemm, call: rowwise, wrapper: rowwise, fixed: variant=multi_d_v3 given_bk1=16, dtypes: int8 fp8,
         unsized: gemm_spec=mnk_padding}
      - {name: batched_a8w8, like: a8w8, fixed: variant=batched_multi_d_v3 given_bk1=16 dtype=int8 takes_split=false}
      - {name: batched_bf16, like: a8w8, fixed: variant=batched_multi_d_v3 dtype=bf16 takes_split=false}
      - {name: a8w8_bpreshuffle, like: a8w8, call: preshuffle, fixed: variant=multi_d_preshuffle, dtypes: fp8}
      - {name: a8w8_blockscale, model: xdl_quant_gemm, call: blockscale, wrapper: blockscale, fixed: variant=ab_scale dtype=fp8, unsized: gemm_spec=mnk_padding}
      - {name: a8w8_blockscale_bpreshuffle, like: a8w8_blockscale, call: blockscale_preshuffle, wrapper: rowwise,
         fixed: variant=blockscale_preshuffle dtype=fp8 takes_split=false}
      - {name: a4w4_blockscale, model: xdl_quant_gemm, call: mx, wrapper: classic_gemm,
         fixed: variant=mx dtype=fp4 layout=rfr shuffle_dtype=bf16 a_lds_extra=1 b_lds_extra=1}
      - {name: moe, model: xdl_moe, call: moe, wrapper: moe_rowwise, fixed: variant=moe scaling=row}
      - {name: moe_blockscale, model: xdl_moe, call: moe, wrapper: moe_blockscale, fixed: variant=moe_blockscale scaling=block}
      - {name: moe_mxfp4, model: xdl_moe, call: moe, wrapper: moe_mx, fixed: variant=moe_mx_preshuffle a_lds_extra=1 b_lds_extra=1 shuffled=true}
      - {name: moe_mxfp4_bns, model: xdl_moe, call: moe, wrapper: moe_mx, fixed: variant=moe_mx_bns shuffled=false}
      - {name: tile_blockscale, model: quant_gemm, wrapper: tile_blockscale, unsized: pad_n=true pad_k=true}
      - {name: tile_bpreshuffle, model: flatmm, wrapper: tile_flatmm, fixed: dtype=fp8, unsized: pad_m=true pad_n=true pad_k=true}
      - {name: tile_deepgemm, model: flatmm, wrapper: tile_grouped}
      - {name: tile_moe, model: moe_flatmm, wrapper: tile_moe}
      - {name: tile_moe_choice, model: moe_flatmm, wrapper: tile_moe_choice}

  calls:
    doc: >
      How `suggest --format aiter` writes a row: the class, then its arguments in their order. One is a field, or `field=text` in which
      {x} is the kernel's x.
    key: name
    columns: text
    rows:
      - name: rowwise
        text: >
          kernelInstance block_size m_per_block n_per_block k_per_block m_per_xdl n_per_xdl m_xdl_per_wave n_xdl_per_wave a_cluster
          b_cluster c_cluster c_vectors={c_vector}x{c_vector}x1 shuffle_m shuffle_n scheduler version_number={version}
      - name: preshuffle
        text: >
          kernelInstance block_size m_per_block n_per_block k_per_block given_ak1={ak1} given_bk1={bk1} m_per_xdl n_per_xdl m_xdl_per_wave
          n_xdl_per_wave a_cluster b_cluster shuffle_m shuffle_n c_cluster c_vectors={c_vector}x{c_vector}x1 scheduler version_number={version}
      - name: mx
        text: >
          kernelInstance block_size m_per_block n_per_block k_per_block given_ak1={ak1} given_bk1={bk1} m_per_xdl n_per_xdl m_xdl_per_wave
          n_xdl_per_wave a_cluster b_cluster shuffle_m shuffle_n c_cluster c_vectors={c_vector} scheduler version_number={version}
      - name: blockscale
        text: >
          KernelInstance block_size scale_block_m scale_block_n scale_block_k m_per_block n_per_block k_per_block given_ak1={ak1}
          given_bk1={bk1} m_per_xdl n_per_xdl m_xdl_per_wave n_xdl_per_wave a_cluster b_cluster shuffle_m shuffle_n c_cluster
          c_vectors=[{c_vector}] scheduler version_number={version}
      - name: blockscale_preshuffle
        text: >
          kernelInstance block_size scale_block_m scale_block_n scale_block_k m_per_block n_per_block k_per_block given_ak1={ak1}
          given_bk1={bk1} m_per_xdl n_per_xdl m_xdl_per_wave n_xdl_per_wave a_cluster b_cluster shuffle_m shuffle_n c_cluster
          c_vectors=[{c_vector}] scheduler version_number={version}
      - name: moe
        text: kernelInstanceGEMM block_size m_per_block n_per_block given_k_per_block={k_per_block} m_waves n_waves version_number={version}

  candidates:
    doc: >
      The Python tables, by their folder in csrc/, or by `file` if that was moved. `table` is a pattern for the start of
      CLASS:VARIABLE, and the first row that fits is taken. Each of `cases` is instantiated.
    key: [folder, table]
    columns: [file, family, fixed, cases, targets]
    defaults: {fixed: "", cases: "", targets: ".*"}
    rows:
      - {folder: ck_gemm_a8w8, table: kernel, file: gemm_a8w8_common, family: a8w8, cases: "dtype=int8, dtype=fp8"}
      - {folder: ck_batched_gemm_a8w8, table: kernel, file: batched_gemm_a8w8_common, family: batched_a8w8}
      - {folder: ck_batched_gemm_bf16, table: kernel, file: batched_gemm_bf16_common, family: batched_bf16}
      - {folder: ck_gemm_a8w8_bpreshuffle, table: kernel, file: gemm_a8w8_bpreshuffle_common, family: a8w8_bpreshuffle, fixed: dtype=fp8}
      - {folder: ck_gemm_a8w8_blockscale, table: kernel, file: gemm_a8w8_blockscale_instance, family: a8w8_blockscale}
      - {folder: ck_gemm_a8w8_blockscale_bpreshuffle, table: kernel, file: gemm_a8w8_blockscale_bpreshuffle_common,
         family: a8w8_blockscale_bpreshuffle}
      - {folder: ck_gemm_a4w4_blockscale, table: kernel, file: gemm_a4w4_blockscale_common, family: a4w4_blockscale, targets: gfx950}
      - {folder: ck_gemm_moe_2stages_codegen, table: "\\w+:a16w16.*gfx950", file: gemm_moe_ck2stages_common, family: moe,
         cases: "dtype=bf16, dtype=fp16 c_dtype=fp16"}
      - {folder: ck_gemm_moe_2stages_codegen, table: "\\w+:a16w16", file: gemm_moe_ck2stages_common, family: moe,
         cases: "dtype=bf16, dtype=fp16 c_dtype=fp16", targets: "(?!gfx950).*"}
      - {folder: ck_gemm_moe_2stages_codegen, table: "\\w+:a8w8.*blockscale", file: gemm_moe_ck2stages_common, family: moe_blockscale,
         fixed: dtype=fp8}
      - {folder: ck_gemm_moe_2stages_codegen, table: "\\w+:a8w8.*gfx950", file: gemm_moe_ck2stages_common, family: moe,
         cases: "dtype=fp8, dtype=int8"}
      - {folder: ck_gemm_moe_2stages_codegen, table: "\\w+:a8w8", file: gemm_moe_ck2stages_common, family: moe,
         cases: "dtype=fp8, dtype=int8", targets: "(?!gfx950).*"}
      - {folder: ck_gemm_moe_2stages_codegen, table: "\\w+:a8w4", file: gemm_moe_ck2stages_common, family: moe, fixed: dtype=fp8 b_dtype=int4}
      - {folder: ck_gemm_moe_2stages_codegen, table: "\\w+:a4w4_bns", file: gemm_moe_ck2stages_common, family: moe_mxfp4_bns, targets: gfx950}
      - {folder: ck_gemm_moe_2stages_codegen, table: "\\w+:a4w4", file: gemm_moe_ck2stages_common, family: moe_mxfp4, targets: gfx950}
      - {folder: ck_gemm_a8w8_blockscale, table: tilekernel, file: gemm_a8w8_blockscale_cktile_instance, family: tile_blockscale,
         cases: "preshuffle_b=false, preshuffle_b=true"}
      - {folder: cktile_gemm_a8w8_bpreshuffle, table: kernel, file: gemm_a8w8_bpreshuffle_cktile_common, family: tile_bpreshuffle}
      - {folder: ck_deepgemm, table: kernel, file: deepgemm_common, family: tile_deepgemm, cases: "dtype=bf16, dtype=fp8"}
      - {folder: ck_tile_gemm_moe_2stages, table: "\\w+:a8w8.*gfx950", file: moe_cktile2stages_common, family: tile_moe,
         fixed: dtype=fp8}
      - {folder: ck_tile_gemm_moe_2stages, table: "\\w+:a8w8", file: moe_cktile2stages_common, family: tile_moe,
         fixed: dtype=fp8, targets: "(?!gfx950).*"}
      - {folder: ck_tile_gemm_moe_2stages, table: "\\w+:a16w4.*gfx950", file: moe_cktile2stages_common, family: tile_moe,
         fixed: dtype=bf16 b_dtype=fp4}
      - {folder: ck_tile_gemm_moe_2stages, table: "\\w+:a16w4", file: moe_cktile2stages_common, family: tile_moe,
         fixed: dtype=bf16 b_dtype=fp4, targets: "(?!gfx950).*"}
      - {folder: ck_tile_gemm_moe_2stages, table: "\\w+:a8w4", file: moe_cktile2stages_common, family: tile_moe,
         fixed: dtype=fp8 b_dtype=fp4}

  expansions:
    doc: Functions that add, to the table that they are given, each kernel with every other value of a field from 1 up.
    key: function
    columns: [parameter, most]
    rows:
      - {function: expand_blockpercu, parameter: block_per_cu, most: 4}

  names:
    doc: >
      Kernel names, in lower case. A pattern is a regular expression, without its white space, in which {x} is the field x.
      The first row that fits is taken.
    key: [prefix, pattern]
    columns: [family, fixed]
    defaults: {fixed: ""}
    rows:
      - {prefix: a8w8_rowwise, family: a8w8, pattern: "@tile _@xdl _@repeats _@transfers"}
      - {prefix: a8w8_batched_rowwise, family: batched_a8w8, pattern: "@tile _@xdl _@repeats _@transfers"}
      - {prefix: bf16_batched, family: batched_bf16, pattern: "@tile _@xdl _@repeats _@transfers"}
      - {prefix: a8w8_bpreshuffle, family: a8w8_bpreshuffle, pattern: "@tile _@k1 _@xdl _@transfers"}
      - {prefix: a8w8_blockscale, family: a8w8_blockscale, pattern: "@scales _@tile _@k1 _@xdl (_@repeats )? _@transfers"}
      - {prefix: a8w8_blockscale_bpreshuffle, family: a8w8_blockscale_bpreshuffle, pattern: "@scales _@tile _@k1 _@xdl _@transfers"}
      - {prefix: a4w4_blockscale, family: a4w4_blockscale, pattern: "@tile _@k1 _@xdl _@transfers"}
      - {prefix: moe_ck2stages, family: moe_blockscale, fixed: split_k=true c_dtype=fp32, pattern: "@moe _[a-z0-9]+splitk _@moe_end"}
      - {prefix: moe_ck2stages, family: moe_blockscale, pattern: "@moe _[a-z0-9]+blkscale _@moe_end"}
      - {prefix: moe_ck2stages, family: moe_mxfp4, pattern: "@moe _[a-z]+shuffled _@moe_end"}
      - {prefix: moe_ck2stages, family: moe_mxfp4_bns, pattern: "@moe _[a-z]+ _(?=.*_fp4x2_fp4x2_) @moe_end"}
      - {prefix: moe_ck2stages, family: moe, pattern: "@moe _[a-z0-9]+ _@moe_end"}
      - {prefix: a8w8_blockscale_cktile, family: tile_blockscale, fixed: aq_row_major=true, pattern: "@waves _@traits _aqrm"}
      - {prefix: a8w8_blockscale_cktile, family: tile_blockscale, fixed: aq_row_major=false, pattern: "@waves _@traits"}
      - prefix: a8w8_bpreshuffle_cktile
        family: tile_bpreshuffle
        pattern: >
          {transposes}x{sparse}x{partition_groups}x{partition_rows}x{wave_groups}x[01]x{always_pad_m}x{always_pad_n}x{always_pad_k}
          x{block_per_cu} _@waves _(default|intrawave|interwave)
      - {prefix: moe_cktile2stages, family: tile_moe, fixed: dtype=bf16 b_dtype=fp4 warp_tile_k=32, pattern: "@tile_moe x32 _@per_cu _1x32 @flags"}
      - {prefix: moe_cktile2stages, family: tile_moe, fixed: dtype=fp8 b_dtype=fp4, pattern: "@tile_moe x{warp_tile_k} _@per_cu _1x32 @flags"}
      - {prefix: moe_cktile2stages, family: tile_moe, fixed: dtype=fp8, pattern: "@tile_moe x{warp_tile_k} _@per_cu _per_(tensor|token) @flags"}
      - {prefix: cktile_a8w4, family: tile_moe_choice, fixed: dtype=fp8, pattern: "bm\\d+"}
      - {prefix: swiglu_mxfp4_bf16, family: tile_moe_choice, fixed: dtype=bf16, pattern: cktile}

  runs:
    doc: Parts that several names share. `@name` in a pattern stands for one.
    key: name
    columns: pattern
    rows:
      - {name: tile, pattern: "{block_size}x{m_per_block}x{n_per_block}x{k_per_block}"}
      - {name: scales, pattern: "{scale_block_m}x{scale_block_n}x{scale_block_k}"}
      - {name: k1, pattern: "{given_ak1}x{given_bk1}"}
      - {name: xdl, pattern: "{m_per_xdl}x{n_per_xdl}"}
      - {name: repeats, pattern: "{m_xdl_per_wave}x{n_xdl_per_wave}"}
      - {name: transfers, pattern: "{a_cluster}_{b_cluster}_{c_cluster}_{c_vectors}_{shuffle_m}x{shuffle_n}_{scheduler}_v{version_number}"}
      - {name: moe, pattern: "gemm{stage}_{block_size}x{m_per_block}x{n_per_block}x{given_k_per_block}_{m_waves}x{n_waves}"}
      - {name: moe_end, pattern: "v{version_number}_nswizzle{swizzles}_quant\\w+?_mulroutedweight[01](_[a-z]+lu)?_{dtype}_{b_dtype}_{c_dtype}"}
      - {name: waves, pattern: "{tile_m}x{tile_n}x{tile_k}_{warp_m}x{warp_n}x{warp_k}_{warp_tile_m}x{warp_tile_n}x{warp_tile_k}"}
      - {name: traits, pattern: "{scheduler}_{asks_permute_n}x[01]x[01]_{block_per_cu}"}
      - {name: tile_moe, pattern: "gemm{stage}_\\d+x{m_per_block}x{tile_n}x{tile_k}_{warp_m}x{warp_n}_{warp_tile_m}x{warp_tile_n}"}
      - {name: per_cu, pattern: "{block_per_cu}percu"}
      - {name: flags, pattern: "(_mulroutedweight)? (_hasbias)? (_(no|silu|swiglu))? (_(?P<splits>splitk))?"}

  list_files:
    doc: Where one name stands for two kernels, `fixed` is what a tuned list adds if its file's name holds `word`.
    key: [family, word]
    columns: fixed
    rows:
      - {family: tile_blockscale, word: bpreshuffle, fixed: preshuffle_b=true takes_split=false}

  back_ends:
    doc: Patterns for the start of a name that is not CK's. A row's libtype says the same, unless it is in `ck_libraries`.
    key: pattern
    columns: name
    rows:
      - {pattern: "_ZN|fmoe_", name: asm}
      - {pattern: "flydsl_|grouped_gemm[12]_", name: flydsl}
      - {pattern: opus_, name: opus}
      - {pattern: "triton|gluon", name: triton}

  ck_libraries:
    key: name
    rows:
      - {name: [ck, cktile, ck_tile]}

  lists:
    doc: The two kinds of CSV. A tuned one has `sizes` and `kernels`, a column for each stage; an untuned one has no kernels.
    key: operation
    columns: [sizes, kernels]
    rows:
      - {operation: moe, sizes: token model_dim inter_dim expert topk, kernels: kernelname1 kernelname2}
      - {operation: gemm, sizes: m n k, kernels: kernelname}

  columns:
    doc: What a column is to the wrapper of a `tuned` row, and to a `problem`. Any other column is not used.
    key: [operation, column]
    columns: [tuned, problem]
    defaults: {tuned: none, problem: none}
    rows:
      - {operation: gemm, column: m, tuned: m, problem: m}
      - {operation: gemm, column: n, tuned: n, problem: n}
      - {operation: gemm, column: k, tuned: k, problem: k}
      - {operation: gemm, column: splitk, tuned: split_log2}
      - {operation: gemm, column: q_dtype_w, tuned: dtype, problem: dtype}
      - {operation: gemm, column: dtype, problem: dtype}
      - {operation: gemm, column: [b, bias, outdtype, scaleab, bpreshuffle, cu_num, gfx, kernelname]}
      - {operation: moe, column: token, tuned: tokens, problem: tokens}
      - {operation: moe, column: model_dim, tuned: model_dim, problem: model_dim}
      - {operation: moe, column: inter_dim, tuned: inter_dim, problem: inter_dim}
      - {operation: moe, column: expert, tuned: experts, problem: experts}
      - {operation: moe, column: topk, tuned: topk, problem: topk}
      - {operation: moe, column: block_m, tuned: block_m}
      - {operation: moe, column: ksplit, tuned: ksplit}
      - {operation: moe, column: q_dtype_a, problem: dtype}
      - {operation: moe, column: q_dtype_w, problem: b_dtype}
      - {operation: moe, column: q_type, problem: scaling}

  words:
    key: name
    columns: meaning
    rows:
      - {name: torch.int8, meaning: int8}
      - {name: [torch.float8_e4m3fn, torch.float8_e4m3fnuz], meaning: fp8}
      - {name: [torch.float8_e5m2, torch.float8_e5m2fnuz], meaning: bf8}
      - {name: torch.bfloat16, meaning: bf16}
      - {name: torch.float16, meaning: fp16}
      - {name: torch.float32, meaning: fp32}
      - {name: [torch.int4, torch.uint32], meaning: int4}
      - {name: [torch.float4_e2m1fn_x2, fp4x2], meaning: fp4}
      - {name: [quanttype.no, quanttype.per_tensor, quanttype.per_token], meaning: row}
      - {name: [quanttype.per_1x128, quanttype.per_128x128], meaning: block}
      - {name: quanttype.per_1x32, meaning: mx}
      - {name: splitk, meaning: "true"}

  compute_units:
    doc: The target of a row that names none. gfx1250 also has 256, and is always named.
    key: count
    columns: arch
    rows:
      - {count: [80, 228, 304], arch: gfx942}
      - {count: 256, arch: gfx950}
