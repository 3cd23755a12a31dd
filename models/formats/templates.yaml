doc: >
  Every C++ kernel template that the reader knows, a file for each family. A table `signatures`, with the key [name, date] and the
  column `arguments`, holds the signature that a template has had since a date, where it differs from its row in `templates`.
include:
  - formats/templates/common
  - formats/templates/ck_tile
  - formats/templates/interfaces
  - formats/templates/classic_gemm
  - formats/templates/classic_conv
  - formats/templates/classic_quant
  - formats/templates/classic_dot
  - formats/templates/classic_reduction
  - formats/templates/classic_older
  - formats/templates/classic_fused
