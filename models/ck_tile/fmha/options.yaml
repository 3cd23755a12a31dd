doc: The options that forward and backward kernels share, in the generator's words. The dispatcher's words are aliases.

tables:
  attention_masks:
    doc: "`mask` is the simplified mask, which serves every window. `causal` and `generic` are the two older ones."
    key: name
    rows:
      - {name: "no", aliases: [s_no, no_mask]}
      - {name: mask, aliases: [s_mask, top_left, bottom_right]}
      - {name: causal}
      - {name: generic, aliases: [window_generic]}
  attention_biases:
    doc: "`bias` is a value for each score."
    key: name
    rows:
      - {name: "no", aliases: [no_bias]}
      - {name: bias, aliases: [elementwise, elementwise_bias]}
      - {name: alibi}

parameters:
  mask: {table: attention_masks, role: fixed, default: "no", doc: Which keys a query may see.}
  bias: {table: attention_biases, role: fixed, default: "no", doc: What is added to the scores.}
