doc: >
  What estimates need to know of the hardware. No verdict depends on it. The figures are AMD's published ones. There are none for
  gfx1250, which borrows gfx950's rates.

tables:
  devices:
    doc: "`units` are compute units, `mhz` is the peak clock and `gbps` the memory's GB/s. A name is also an alias of its target."
    key: name
    columns: [units, mhz, gbps]
    rows:
      - {name: mi100, units: 120, mhz: 1502, gbps: 1229}
      - {name: [mi210, mi250], units: 104, mhz: 1700, gbps: 1638}
      - {name: mi250x, units: 110, mhz: 1700, gbps: 1638}
      - {name: mi300a, units: 228, mhz: 2100, gbps: 5300}
      - {name: mi300x, units: 304, mhz: 2100, gbps: 5300}
      - {name: mi308x, units: 80, mhz: 1420, gbps: 5300}
      - {name: [mi325, mi325x], units: 304, mhz: 2100, gbps: 6000}
      - {name: [mi350, mi350x], units: 256, mhz: 2200, gbps: 8000}
      - {name: mi355x, units: 256, mhz: 2400, gbps: 8000}
      - {name: rx7900xt, units: 84, mhz: 2400, gbps: 800}
      - {name: rx7900xtx, units: 96, mhz: 2500, gbps: 960}
      - {name: w7900, units: 96, mhz: 2500, gbps: 864}
      - {name: rx7800xt, units: 60, mhz: 2430, gbps: 624}
      - {name: rx7600, units: 32, mhz: 2655, gbps: 288}
      - {name: radeon8060s, units: 40, mhz: 2900, gbps: 256}
      - {name: radeon890m, units: 16, mhz: 2900, gbps: 128}
      - {name: rx9060xt, units: 32, mhz: 3130, gbps: 320}
      - {name: rx9070, units: 56, mhz: 2520, gbps: 640}
      - {name: [rx9070xt, r9700], units: 64, mhz: 2970, gbps: 640}

  compute_units:
    doc: >
      A SIMD has `vgprs` registers a lane for up to `waves` waves, of which one wave may take `wave_vgprs`. It multiplies and adds
      `macs` pairs of 16-bit values a clock, and `macs_8bit` of 8-bit ones. `lds_rate` is the bytes that LDS moves in a clock.
      `largest` is the device that the target stands for.
    key: isa
    columns: [simds, vgprs, wave_vgprs, waves, macs, macs_8bit, lds_rate, largest]
    defaults: {simds: 4, vgprs: 512, wave_vgprs: 512, waves: 8, lds_rate: 128}
    rows:
      - {isa: gfx908, macs: 128, macs_8bit: 128, largest: mi100}
      - {isa: gfx90a, macs: 128, macs_8bit: 128, largest: mi250x}
      - {isa: gfx942, macs: 256, macs_8bit: 512, largest: mi300x}
      - {isa: gfx950, macs: 512, macs_8bit: 1024, lds_rate: 256, largest: mi355x}
      - {isa: gfx11, simds: 2, vgprs: 1536, wave_vgprs: 256, waves: 16, macs: 128, macs_8bit: 128, largest: rx7900xtx}
      - {isa: gfx120, like: gfx11, macs: 256, macs_8bit: 512, largest: rx9070xt}
      - {isa: gfx125, like: gfx950, vgprs: 1024, wave_vgprs: 1024, waves: 16}

  smaller_devices:
    doc: Targets whose largest device is not that of their instruction set.
    key: target
    columns: [largest]
    rows:
      - {target: gfx1101, largest: rx7800xt}
      - {target: gfx1102, largest: rx7600}
      - {target: gfx1151, largest: radeon8060s}
      - {target: [gfx1103, gfx1150, gfx1152, gfx1153], largest: radeon890m}
      - {target: gfx1200, largest: rx9060xt}

estimates:
  unit: {value: "compute_units[arch.isa].isa", doc: the row of the target's compute unit}
  device:
    value: devices[smaller_devices[arch].largest if arch in smaller_devices else unit.largest].name
    doc: the device that times are for; naming one as the target replaces it
