doc: How the sequences of a batch are given.

inputs:
  usual: {values: [batch, group], default: batch, doc: The mode of a kernel that names none.}

kind: [mode]

parameters:
  mode: {values: [batch, group], role: fixed, default: = usual, doc: "Whether all sequences are as long (batch), or each has its length (group)."}
