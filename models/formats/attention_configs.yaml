doc: The attention configs of Tile Engine and of the dispatcher, which came after the reference tree.

tables:
  keys:
    doc: >
      The parameter that a key sets, in the models that have it. A key that is not here is named as its parameter is.
      `default` is what the dispatcher takes for a key that is left out, where that is not the model's default.
    key: name
    columns: [parameter, default]
    defaults: {default: ""}
    rows:
      - {name: data_type, parameter: dtype, default: fp16}
      - {name: mode, parameter: mode, default: batch}
      - {name: pipeline, parameter: pipeline, default: qr}
      - {name: paged_kv, parameter: pagedkv, default: "false"}
      - {name: fp8_static_quant, parameter: squant}
      - {name: skip_min_seqlen_q, parameter: skip}
      - {name: kv_memory_layout, parameter: kv_layout}
      - {name: kv_lookup_table, parameter: kv_lookup}
      - {name: page_size, parameter: page_block_size, default: "1"}
      - {name: block_per_cu, parameter: occupancy, default: "1"}
      - {name: use_trload, parameter: trload}
      - {name: max_seq_len_q, parameter: max_seq_q}
      - {name: hdim_q, parameter: hdim_q, default: "128"}
      - {name: tile, parameter: "", default: 128 64 32 128 32 128}
      - {name: wave, parameter: "", default: 2 2 1 2 2 1 1 1 1}
      - {name: warp, parameter: "", default: 32 32 16 32 32 16 16 16 16}
      - {name: padding, parameter: "", default: 1 1 1 1}
      - name: [family, hdim_v, store_randval, dropout_variant, hdim_q_alignment, hdim_v_alignment, num_wave_groups, max_splits_log2,
               selection_rank, constraint_tag]
        parameter: ""

  spellings:
    doc: Values that the configs spell in a way of their own.
    key: [model, parameter, spelling]
    columns: [value]
    rows:
      - {model: fmha_bwd, parameter: dropout, spelling: "false", value: "no"}
      - {model: fmha_bwd, parameter: dropout, spelling: "true", value: dropout_wg32}
      - {model: fmha_bwd, parameter: [dpad, dvpad], spelling: "true", value: "1"}
      - {model: fmha_bwd, parameter: [dpad, dvpad], spelling: "false", value: "0"}
      - {model: fmha_fwd_pagedkv, parameter: pipeline, spelling: qr, value: qr_pagedkv}
      - {model: fmha_batch_prefill, parameter: pipeline, spelling: [qr, batch_prefill_async], value: qr_async}

  generic_masks:
    doc: The pipelines for which the dispatcher takes the causal mask in place of the simplified one.
    key: [pipeline, mask]
    columns: [instead]
    rows:
      - {pipeline: qr_async_trload_v3, mask: mask, instead: causal}

  other_pipelines:
    doc: Pipelines of the dispatcher that no model has.
    key: name
    rows:
      - {name: batch_prefill_gfx11}

  families:
    doc: >
      `variant` is Tile Engine's name for the kernel. `tile`, `wave`, `warp` and `padding` name the parameter at each place of
      that list, or `_` for none. `short_tile` is for a backward kernel with a forward tile. `heads` are set from the head sizes.
    key: name
    columns: [model, variant, tile, short_tile, wave, warp, padding, heads]
    defaults: {variant: "", short_tile: "", wave: "", warp: "", padding: spad skpad dpad dvpad, heads: hdim=hdim_q}
    rows:
      - name: fwd
        model: fmha_fwd
        variant: fwd
        tile: bm0 bn0 bk0 bn1 bk1 bk0max
        wave: rm0 rn0 rk0 rm1 rn1 rk1
        warp: wm0 wn0 wk0 wm1 wn1 wk1
      - {name: fwd_splitkv, like: fwd, model: fmha_fwd_splitkv, variant: splitkv}
      - {name: fwd_pagedkv, like: fwd, model: fmha_fwd_pagedkv, variant: pagedkv}
      - {name: batch_prefill, like: fwd, model: fmha_batch_prefill, variant: batch_prefill}
      - {name: fwd_splitkv_combine, model: fmha_fwd_splitkv_combine, tile: _ _ _ bn1, padding: spad _ _ dvpad, heads: hdim=hdim_v}
      - {name: fwd_appendkv, model: fmha_fwd_appendkv, variant: appendkv, tile: bs bsk bd bdv}
      - name: bwd_dq_dk_dv
        like: fwd
        model: fmha_bwd
        variant: bwd
        tile: bm0 bn0 bk0 bk1 bk2 bk3 bk4 bhdq bhdv
        short_tile: bm0 bn0 bk0 bk1,bk3 bk2 bk4
        wave: rm0 rn0 rk0 rm1 rn1 rk1 rm2 rn2 rk2
        padding: _ _ dpad dvpad
        heads: bhdq=hdim_q bhdv=hdim_v
      - {name: bwd_dot_do_o, model: fmha_bwd_dot_do_o, tile: bm0, padding: spad _ _ dvpad, heads: hdim=hdim_v}
      - {name: bwd_convert_dq, model: fmha_bwd_convert_dq, tile: bm0 bn0, padding: spad _ dpad}
