doc: >
  The generator of attention kernels, example/ck_tile/01_fmha/codegen: its names, its tile tables, and the kernels
  that it makes of a table's row.
include: [hardware/targets]

tables:
  kernels:
    doc: >
      A name is the model's, `_dHEAD_TYPE`, and then words. `numbers` are the words of a letter and numbers, in their order;
      `?` marks one that may be left out. The letters in `pads` make one word, as in `psskddv`, or `npad` for none.
      A name that does not give the parameters in `said` is cut off. A flag x of the model is the word `x` or `nx`.
    key: model
    columns: [numbers, pads, said]
    defaults: {pads: "s:spad sk:skpad d:dpad dv:dvpad"}
    rows:
      - model: fmha_fwd
        numbers: d:hdim b:bm0,bn0,bk0,bn1,bk1,bk0max r:rm0,rn0,rk0 r:rm1,rn1,rk1 w:wm0,wn0,wk0 w:wm1,wn1,wk1 o?:occupancy
        said: mode pipeline spad bias mask lse dropout
      - {model: [fmha_fwd_splitkv, fmha_fwd_pagedkv], like: fmha_fwd, said: mode pipeline spad bias mask lse pagedkv}
      - model: fmha_batch_prefill
        like: fmha_fwd
        numbers: >
          d:hdim ps?:page_block_size b:bm0,bn0,bk0,bn1,bk1,bk0max r:rm0,rn0,rk0 r:rm1,rn1,rk1 w:wm0,wn0,wk0 w:wm1,wn1,wk1 o?:occupancy
      - {model: fmha_fwd_splitkv_combine, numbers: "d:hdim b:bn1 o?:occupancy", pads: "s:spad dv:dvpad", said: mode spad lse}
      - {model: fmha_fwd_appendkv, numbers: "d:hdim b:bs,bsk,bd,bdv o?:occupancy", said: vlayout}
      - model: fmha_bwd
        numbers: >
          d:_ b:bm0,bn0,bk0,bk1,bk2,bk3,bk4,bhdq,bhdv r:rm0,rn0,rk0 r:rm1,rn1,rk1 r:rm2,rn2,rk2 w:wm0,wn0,wk0 w:wm1,wn1,wk1
          o?:occupancy maxq?:max_seq_q
        pads: "d:dpad dv:dvpad"
        said: mode dpad bias mask dropout deterministic
      - {model: fmha_bwd_dot_do_o, numbers: "d:hdim b:bm0 o?:occupancy", pads: "s:spad dv:dvpad", said: mode spad}
      - {model: fmha_bwd_convert_dq, numbers: "d:hdim b:bm0,bn0 o?:occupancy", pads: "s:spad d:dpad", said: mode spad deterministic}

  words:
    doc: >
      The other words of a name, for each model that has the parameter and the value. The values of `mode`, `pipeline`, `bias`,
      `qscale`, `dropout`, `kv_layout` and `kv_lookup` are words too. A word with several values only has to agree with the rest.
    key: [word, parameter]
    columns: [values]
    rows:
      - {word: vr, parameter: vlayout, values: row}
      - {word: vc, parameter: vlayout, values: col}
      - {word: nbias, parameter: bias, values: "no"}
      - {word: nmask, parameter: mask, values: "no"}
      - {word: mask, parameter: mask, values: mask}
      - {word: mc, parameter: mask, values: causal}
      - {word: mg, parameter: mask, values: generic}
      - {word: [nqscale, nsquant], parameter: qscale, values: "no"}
      - {word: squant, parameter: qscale, values: pertensor}
      - {word: inter, parameter: rope, values: inter}
      - {word: half, parameter: rope, values: half}
      - {word: ndropout, parameter: dropout, values: "no"}
      - {word: dropout_w16, parameter: dropout, values: dropout_wg16}
      - {word: dropout_w16_srv, parameter: dropout, values: dropout_wg16_storerandval}
      - {word: dropout_w32, parameter: dropout, values: dropout_wg32}
      - {word: dropout_w32_srv, parameter: dropout, values: dropout_wg32_storerandval}
      - {word: tl, parameter: trload, values: "true"}
      - {word: ntl, parameter: trload, values: "false"}
      - {word: trload, parameter: pipeline, values: "qr_async_trload,qr_async_trload_v3,qr_tdm,qr_tdm_sched,qr_tdm_fp8_sched"}
      - {word: ntrload, parameter: pipeline, values: "qr,qr_async,qs,qr_hpad,qr_whole_k_prefetch,qr_fp8,qr_tdm,qr_tdm_sched,qr_tdm_fp8_sched"}

  worded:
    doc: The parameters whose values are words of a name as they are.
    key: parameter
    rows:
      - {parameter: [mode, pipeline, bias, qscale, dropout, kv_layout, kv_lookup]}

  idle_words:
    doc: Words that leave the kernel as it is modelled.
    key: word
    rows:
      - {word: [unused, nkvlp, nplk, bload]}

  families:
    doc: >
      The end of a name, and of a factory class's name, says which targets build the kernel. `inherited` are the families
      that also get the rows of its tables. The models in `wide` have no kernels of their own for those.
    key: name
    columns: [targets, inherited, wide]
    defaults: {inherited: "", wide: ""}
    rows:
      - name: gfx9
        targets: gfx9(?!50).*
        inherited: gfx950
        wide: fmha_fwd_splitkv fmha_fwd_splitkv_combine fmha_fwd_pagedkv fmha_fwd_appendkv fmha_batch_prefill
      - {name: gfx950, targets: gfx950}
      - {name: gfx11, targets: gfx11.*}
      - {name: gfx115, targets: gfx115.*}
      - {name: gfx12, targets: gfx12(?!5).*}
      - {name: gfx125, targets: gfx125.*}

  tile_classes:
    doc: >
      The classes of a table's rows. `file` tells apart the models that share one: it is the file's name, unless the file
      writes the names of the model's kernels. `fields` serve a file that does not define the class. The rows of a
      factory that names no family are for `family`, or else for all.
    key: model
    columns: [name, file, fields, family]
    defaults: {file: "", family: ""}
    rows:
      - model: fmha_fwd
        name: FmhaFwdTileSize
        fields: bm0 bn0 bk0 bn1 bk1 bk0max rm0 rn0 rk0 rm1 rn1 rk1 wm0 wn0 wk0 wm1 wn1 wk1 occupancy
      - {model: fmha_fwd_splitkv, like: fmha_fwd, file: fmha_fwd_splitkv}
      - {model: fmha_fwd_pagedkv, like: fmha_fwd, file: fmha_pagedkv_prefill}
      - {model: fmha_batch_prefill, like: fmha_fwd, file: fmha_batch_prefill, family: gfx9}
      - {model: fmha_fwd_splitkv_combine, name: FmhaFwdSplitKVCombineTileSize, fields: bn1 occupancy}
      - {model: fmha_fwd_appendkv, name: FmhaFwdAppendKVTileSize, fields: bs bsk bd bdv occupancy}
      - model: fmha_bwd
        name: FmhaBwdDQDKDVTileSize
        fields: bm0 bn0 bk0 bk1 bk2 bk3 bk4 bhdq bhdv rm0 rn0 rk0 rm1 rn1 rk1 rm2 rn2 rk2 wm0 wn0 wk0 wm1 wn1 wk1 occupancy max_seq_q

  row_kernels:
    doc: >
      The kernels that a row stands for, as far as they differ in validity or in the sizes that they serve. `when` names
      a value below. A row of which the generator makes none is judged as the model's first.
    key: [model, values]
    columns: [when]
    defaults: {when: always}
    rows:
      - {model: fmha_fwd, values: pipeline=qr, when: takes_qr}
      - {model: fmha_fwd, values: pipeline=qr dpad=false dvpad=false, when: takes_unpadded_qr}
      - {model: fmha_fwd, values: pipeline=qr_async, when: takes_async}
      - {model: fmha_fwd, values: pipeline=qr bias=bias, when: takes_qr_for_bias}
      - {model: fmha_fwd, values: pipeline=qr bias=bias dpad=false dvpad=false, when: takes_qr_for_bias}
      - {model: fmha_fwd, values: pipeline=qr_async_trload, when: takes_trload}
      - {model: fmha_fwd, values: pipeline=qr_async_trload_v3 dpad=false dvpad=false, when: takes_v3}
      - {model: fmha_fwd_splitkv, values: pipeline=qr dpad=false dvpad=false}
      - {model: fmha_fwd_splitkv, values: pipeline=qr, when: is_wide}
      - {model: fmha_fwd_pagedkv, values: dpad=false dvpad=false}
      - {model: [fmha_batch_prefill, fmha_fwd_splitkv_combine], values: mode=group}
      - {model: fmha_fwd_appendkv, values: rope=no}
      - {model: fmha_fwd_appendkv, values: rope=inter, when: is_wide}
      - {model: fmha_bwd, values: dpad=8 dvpad=8}
      - {model: fmha_bwd, values: dpad=1 dvpad=1, when: is_staged}

  advice:
    doc: What the reader says of a row that the generator makes nothing of.
    key: rule
    columns: [message, help, source]
    rows:
      - rule: fmha-row-filtered-out
        message: The generator's filter pairs this row with no pipeline, so no kernel is made of it. It is judged with qr.
        help: On gfx9, qr and qr_async get only rows with bn0=128 at a head of 128, and with bm0=128 at any other.
        source: "example/ck_tile/01_fmha/codegen/ops/fmha_fwd.py: check_hdim_tile"

  generator_types:
    doc: The types that the generator asks its tables for.
    key: name
    rows:
      - {name: [fp32, fp16, bf16, fp8, fp8fp16, fp8bf16, fp8fp32, mxfp8, mxfp4]}

parameters:
  family: {table: families, doc: The targets that the factory is for.}
  dtype: {table: generator_types, default: fp16, doc: "The type that the table is asked for. A row under no test of it is paired as for fp16."}
  trload: {type: bool, default: false, doc: Whether a backward table is asked for transposed loads.}
  hdim: {range: 1..4096, doc: "The row's key, the head size of Q and K."}
  bn1: {range: 1..4096, doc: The head size of V.}
  bm0: {range: 1..4096, doc: Queries for a workgroup.}
  bn0: {range: 1..4096, doc: Keys in one pass.}
  rm0: {range: 1..64, doc: Waves along the queries.}

derived:
  always: true
  is_wide: dtype in [fp32, fp16, bf16]
  is_staged: not trload
  is_16_bit: dtype in [fp16, bf16]
  is_cdna: family in [gfx9, gfx950]
  is_128: hdim == 128 and bn1 == 128
  takes_v3:
    value: family == gfx950 and dtype != fp32 and is_128 and bm0 == 256 and rm0 == 8
    source: "example/ck_tile/01_fmha/codegen/ops/fmha_fwd.py: check_tile_pipeline"
  takes_trload: >
    family == gfx950 and is_16_bit and not takes_v3
    and (is_128 and bn0 != 128 or hdim == bn1 and (hdim == 64 or hdim == 256 and fmha_trload_256))
  takes_usual:
    value: not is_cdna or dtype == fp32 or (bn0 if is_128 else bm0) == 128 and not takes_v3
    source: "example/ck_tile/01_fmha/codegen/ops/fmha_fwd.py: check_hdim_tile"
  takes_async:
    value: takes_usual and is_cdna and dtype != fp32 and hdim != (256 if is_16_bit else 64)
    source: "example/ck_tile/01_fmha/codegen/ops/fmha_fwd.py: get_pipelines"
  is_unpaired:
    value: is_cdna and dtype == fp8
    doc: whether the generator has no pipeline for the type yet, so that no padding is asked of the row
    source: "example/ck_tile/01_fmha/codegen/ops/fmha_fwd.py: get_pipelines"
  takes_qr: takes_usual and not takes_async and not is_unpaired
  takes_unpadded_qr: takes_usual and not takes_async and (is_wide or not is_cdna or is_unpaired)
  takes_qr_for_bias: takes_usual and is_wide
