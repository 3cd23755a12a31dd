doc: CK Tile's config structs, and the helpers that its examples and tests call. formats/tile_types has its kernel types.
include: [formats/templates/common]

tables:
  structs:
    doc: >
      A struct is a config if its name matches and it has the members in `marks`; the first row counts. It is for the first of
      `models`, unless its member Model names another. `members` have rows in `arguments`; one that the model lacks must have its
      default. Any other parameter may be a member in CamelCase. `guesses` are tried for what the struct does not say. A written
      struct has the first row for its model that has a `stem`.
    key: [name, marks]
    columns: [models, members, guesses, stem]
    rows:
      - {name: "(?i)a16w4", marks: M_Tile M_Warp_Tile, models: flatmm, members: "@flat_config", guesses: dtype=bf16 b_dtype=fp4, stem: ""}
      - {name: "^MX.*Flatmm", marks: M_Tile M_Warp_Tile, models: mx_flatmm, members: "@flat_config", guesses: "dtype=fp4,fp8", stem: "MXFlatmmConfig_{tile_m}x{tile_n}x{tile_k}"}
      - name: "(?i)flatmm"
        marks: M_Tile M_Warp_Tile
        models: flatmm moe_flatmm
        members: "@flat_config"
        guesses: dtype=fp16,fp8
        stem: "FlatmmConfig_{tile_m}x{tile_n}x{tile_k}"
      - name: "."
        marks: M_Tile M_Warp_Tile VectorSizeA
        models: conv_fwd conv_bwd_data conv_bwd_weight
        members: >
          ADataType @tile_config VectorSizeA VectorSizeB VectorSizeC Pipeline Scheduler DoubleSmemBuffer NumWaveGroups NumGroupsToMerge
        guesses: dtype=fp16,fp32 pipeline=compv3 scheduler=intrawave
        stem: "ConvConfig_{tile_m}x{tile_n}x{tile_k}"
      - name: "."
        marks: M_Tile M_Warp_Tile PreshuffleQuant
        models: quant_gemm
        members: >
          @tile_config kPadM kPadN kPadK Scheduler TransposeC PreshuffleQuant PreshuffleB TiledMMAPermuteN PermuteA=false PermuteB=false
          UseStructuredSparsity=false
        guesses: dtype=fp8 quant=aquant,bquant,abquant,rowcol
        stem: "GemmConfigQuant_{tile_m}x{tile_n}x{tile_k}"
      - name: "."
        marks: M_Tile M_Warp_Tile
        models: gemm mx_gemm
        members: >
          ADataType ALayout BLayout CLayout @tile_config kPadM kPadN kPadK Pipeline Scheduler NumWaveGroups TiledMMAPermuteN
          PermuteA=false PermuteB=false TransposeC=false UseStructuredSparsity=false
        guesses: dtype=fp16,fp8,int8,fp32 layout=rcr pipeline=compv3,compv1 scheduler=intrawave,default epilogue=cshuffle
        stem: "GemmConfig_{tile_m}x{tile_n}x{tile_k}"

  shapes:
    doc: What is written for an attention kernel, whose other arguments CK's generator supplies. Braces hold expressions.
    key: model
    columns: text
    rows:
      - model: [fmha_fwd, fmha_fwd_splitkv, fmha_fwd_pagedkv, fmha_batch_prefill]
        text: >-
          ck_tile::TileFmhaShape<ck_tile::sequence<{bm0}, {bn0}, {bk0}, {bn1}, {bk1}, {bk0max}>,
          ck_tile::sequence<{rm0}, {rn0}, {rk0}>, ck_tile::sequence<{wm0}, {wn0}, {wk0}>,
          ck_tile::sequence<{rm1}, {rn1}, {rk1}>, ck_tile::sequence<{wm1}, {wn1}, {wk1}>, {vlayout == row}>
      - model: fmha_bwd
        text: >-
          ck_tile::TileFmhaBwdShape<ck_tile::sequence<{bm0}, {bn0}, {bk0}, {bk1}, {bk2}, {bk3}, {bk4}, {bhdq}, {bhdv}>,
          ck_tile::sequence<{rm0}, {rn0}, {rk0}>, ck_tile::sequence<{wm0}, {wn0}, {wk0}>,
          ck_tile::sequence<{rm1}, {rn1}, {rk1}>, ck_tile::sequence<{wm1}, {wn1}, {wk1}>,
          ck_tile::sequence<{rm0}, {rn0}, {rk0}>, ck_tile::sequence<{wm0}, {wn0}, {wk0}>,
          ck_tile::sequence<{rm1}, {rn1}, {rk1}>, ck_tile::sequence<{wm1}, {wn1}, {wk1}>,
          ck_tile::sequence<{rm2}, {rn2}, {rk2}>, ck_tile::sequence<{wm0}, {wn0}, {min(wk0, bk4)}>, {max_seq_q}>

  struct_names:
    doc: >
      A struct is for these `isa` groups if its name matches. With `alone`, those of its neighbours that no kernel uses are for the
      other targets.
    key: pattern
    columns: [targets, alone]
    rows:
      - {pattern: "(?i)wmma", targets: "gfx1[12].*", alone: true}
      - {pattern: "^MX|_950$", targets: gfx950, alone: false}

  groups:
    rows:
      - {name: tile_config, arguments: M_Tile N_Tile K_Tile M_Warp N_Warp K_Warp M_Warp_Tile N_Warp_Tile K_Warp_Tile}
      - name: flat_config
        arguments: >
          ADataType M_Tile N_Tile K_Tile M_Warp N_Warp K_Warp M_Warp_Tile N_Warp_Tile K_Warp_Tile kPadM kPadN kPadK TransposeC=false
          UseStructuredSparsity=false

  arguments:
    rows:
      - {argument: M_Tile, model: any, parameter: tile_m}
      - {argument: N_Tile, model: any, parameter: tile_n}
      - {argument: K_Tile, model: any, parameter: tile_k}
      - {argument: M_Warp, model: any, parameter: warp_m}
      - {argument: N_Warp, model: any, parameter: warp_n}
      - {argument: K_Warp, model: any, parameter: warp_k}
      - {argument: M_Warp_Tile, model: any, parameter: warp_tile_m}
      - {argument: N_Warp_Tile, model: any, parameter: warp_tile_n}
      - {argument: K_Warp_Tile, model: any, parameter: warp_tile_k}
      - {argument: kPadM, model: any, parameter: pad_m}
      - {argument: kPadN, model: any, parameter: pad_n}
      - {argument: kPadK, model: any, parameter: pad_k}
      - {argument: Pipeline, model: any, parameter: pipeline}
      - {argument: Scheduler, model: any, parameter: scheduler}
      - {argument: NumWaveGroups, model: any, parameter: num_wave_groups}
      - {argument: TiledMMAPermuteN, model: any, parameter: permute_n}
      - {argument: DoubleSmemBuffer, model: any, parameter: double_smem_buffer}
      - {argument: VectorSizeA, model: any, parameter: vector_size_a}
      - {argument: VectorSizeB, model: any, parameter: vector_size_b}
      - {argument: VectorSizeC, model: any, parameter: vector_size_c}
      - {argument: TransposeC, model: quant_gemm, parameter: transpose_c}
      - {argument: PreshuffleQuant, model: quant_gemm, parameter: preshuffle_quant}
      - {argument: PreshuffleB, model: quant_gemm, parameter: preshuffle_b}
      - {argument: ALayout, model: [gemm, mx_gemm], parameter: layout_a}
      - {argument: BLayout, model: [gemm, mx_gemm], parameter: layout_b}
      - {argument: CLayout, model: [gemm, mx_gemm], parameter: layout_c}

  spellings:
    rows:
      - {parameter: [Scheduler, scheduler], value: any, text: "ck_tile::GemmPipelineScheduler::*"}
      - {parameter: Pipeline, value: mem, text: "ck_tile::GemmPipeline::MEMORY"}
      - {parameter: Pipeline, value: compv1, text: "ck_tile::GemmPipeline::BASIC_V1"}
      - {parameter: Pipeline, value: compv2, text: "ck_tile::GemmPipeline::BASIC_V2"}
      - {parameter: Pipeline, value: compv3, text: "ck_tile::GemmPipeline::COMPUTE_V3"}
      - {parameter: Pipeline, value: compv4, text: "ck_tile::GemmPipeline::COMPUTE_V4"}
      - {parameter: Pipeline, value: compv5, text: "ck_tile::GemmPipeline::COMPUTE_V5"}
      - {parameter: Pipeline, value: compv6, text: "ck_tile::GemmPipeline::COMPUTE_V6"}
      - {parameter: Pipeline, value: comp_async, text: "ck_tile::GemmPipeline::COMPUTE_ASYNC"}
      - {parameter: Pipeline, value: preshufflev2, text: "ck_tile::GemmPipeline::PRESHUFFLE_V2"}
      - {parameter: Pipeline, value: any, text: "ck_tile::GemmPipeline::^"}
      - {parameter: struct.type, value: fp32, text: float}
      - {parameter: struct.type, value: fp64, text: double}
      - {parameter: struct.type, value: int4, text: "ck_tile::pk_int4_t"}
      - {parameter: struct.type, value: fp4, text: "ck_tile::pk_fp4_t"}
      - {parameter: struct.type, value: any, text: "ck_tile::~_t"}
      - {parameter: [struct.layout_a, struct.layout_b, struct.layout_c], value: r, text: "ck_tile::tensor_layout::gemm::RowMajor"}
      - {parameter: [struct.layout_a, struct.layout_b, struct.layout_c], value: c, text: "ck_tile::tensor_layout::gemm::ColumnMajor"}

  declarations:
    doc: What CK's helpers evaluate to, said in C++. A name that the files declare themselves comes first.
    key: name
    columns: text
    rows:
      - name: get_k_warp_tile
        text: |
          template <class T, int M, bool Flat = false> constexpr int get_k_warp_tile() {
          #if CK_TILE_USE_WMMA
            return 16;
          #elif defined(CK_GFX950_SUPPORT)
            return (M == 32 ? 16 : 32) * (std::is_same_v<T, fp8_t> || std::is_same_v<T, bf8_t> ? 4 : 1);
          #else
            return (M == 32 ? 16 : 32) * (Flat && sizeof(T) != 2 ? 2 : 1);
          #endif
          }
      - name: tuple_element_or_default_t
        text: >
          template <class T, int I, class D>
          using tuple_element_or_default_t = std::conditional_t<(I < std::tuple_size_v<T>), std::tuple_element_t<I, T>, D>;
      - name: is_any_of
        text: "template <class T, class... Ts> using is_any_of = std::bool_constant<(std::is_same_v<T, Ts> || ...)>;"
      - name: PersistentTileGemmUniversalTraits
        text: >
          template <bool M, bool N, bool K, bool Two, class A, class B, class C, bool T = false, bool Sparse = false>
          using PersistentTileGemmUniversalTraits = ck_tile::TileGemmUniversalTraits<M, N, K, Two, A, B, C, T, Sparse, true>;
      - name: QuantGroupShape
        text: "template <class S> struct QuantGroupShape { static constexpr int kM = S::at(0), kN = S::at(1), kK = S::at(2); };"
      - name: GroupedConvTraits
        text: >
          template <int Rank, auto Filter, class In, class Wei, class Ds, class Out, int A = 1, int B = 1, int C = 1, int Merged = 1,
                    bool Split = false, bool Explicit = false>
          struct GroupedConvTraits {
            static constexpr int VectorSizeA = A, VectorSizeB = B, VectorSizeC = C, NumGroupsToMerge = Merged;
            struct FixedGemmParams {
              static constexpr bool kPadM = true, kPadN = true, kPadK = true, FixedVectorSize = true;
              static constexpr bool TransposeC = false, UseStructuredSparsity = false, Persistent = false;
            };
          };
