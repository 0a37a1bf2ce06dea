# What `ops` covers. Usual inputs are drawn evenly from `domain`, or from its logarithms with `log: true`.
# Each also gets the edge values that all share, and its own `edges`. `finite: true` keeps huge and
# infinite ones out, where correct kernels disagree about them.
shared_edges: [0.0, -0.0, 1.0, -1.0, 0.5, -0.5, .nan, 0.00006103515625, -0.00006103515625]
huge_edges: [.inf, -.inf, 1.0e+30, -1.0e+30, 1.0e-30, -1.0e-30]
operators:
  hardswish: {domain: [-5, 5], edges: [3, -3, 1000, -1000], finite: true}
  hardswish_composed: {domain: [-5, 5], edges: [3, -3, 1000, -1000], finite: true}
  sigmoid: {domain: [-10, 10], edges: [90, -90, 104, -104]}
  reciprocal: {domain: [0.01, 100], log: true, edges: [-3, -100]}
  neg: {domain: [-10, 10]}
  relu: {domain: [-10, 10]}
  isnan: {domain: [-10, 10], nan_share: 0.1}
  log: {domain: [0.001, 1000], log: true}
  log10: {domain: [0.001, 1000], log: true, edges: [10, 100]}
  log1p: {domain: [-0.9, 10], edges: [-2]}
  log2: {domain: [0.001, 1000], log: true, edges: [2, 1024]}
  exp: {domain: [-5, 5], edges: [80, -80, 90, -110]}
  expm1: {domain: [-5, 5], edges: [80, -80, 90, -110]}
  erf: {domain: [-3, 3], edges: [6, -6]}
  erfc: {domain: [-3, 3], edges: [6, -6, 12]}
  cos: {domain: [-10, 10], edges: [3.140625, 1.5703125, 1000, -8192, .inf], finite: true}
  sin: {domain: [-10, 10], edges: [3.140625, 1.5703125, 1000, -8192, .inf], finite: true}
  tan: {domain: [-1.5, 1.5], edges: [3.140625, 1.5625, 1000, -8192, .inf], finite: true}
  acos: {domain: [-1, 1], edges: [1.5, -1.5]}
  asin: {domain: [-1, 1], edges: [1.5, -1.5]}
  cosh: {domain: [-5, 5], edges: [80, -80, 91, -91]}
  sinh: {domain: [-5, 5], edges: [80, -80, 91, -91]}
  atan: {domain: [-10, 10]}
  tanh: {domain: [-5, 5], edges: [45, -45, 90, -90]}
  sqrt: {domain: [0.001, 1000], log: true, edges: [4]}
  rsqrt: {domain: [0.001, 1000], log: true, edges: [4]}
  abs: {domain: [-10, 10]}
  ceil: {domain: [-10, 10], edges: &steps [1.5, -1.5, 2.5, -2.5, 0.49609375, 8388609, 4294967296, -4294967296]}
  floor: {domain: [-10, 10], edges: *steps}
  round: {domain: [-10, 10], edges: *steps}
  trunc: {domain: [-10, 10], edges: *steps}
  lgamma: {domain: [0.1, 20], edges: [2, -2, -2.5, 1000]}
