/** Each is a picture, row by row. `n` is a normal brick, `H` a hard one and `S` a special one. */
export const SHAPES = {
  heart: `
    .nn..nn.
    nnnnnnnn
    nSnHHnSn
    nnHnnHnn
    .nHnnHn.
    .nnHHnn.
    ..HnnH..
    ...HH...`,
  alien: `
    .S....S.
    ..H..H..
    .nnnnnn.
    nnHnnHnn
    nn.nn.nn
    nnnnnnnn
    H.nHHn.H
    H......H
    .HH..HH.`,
  mug: `
    .S..S...
    ..S..S..
    HHHHHH..
    nnnnnnHH
    nnnnnn.H
    nnnnnn.H
    nnnnnnHH
    .nnnn...`,
  tree: `
    ...SS...
    ...nn...
    ..nnnn..
    ..nHnn..
    .nnnnHn.
    .HnnSnn.
    nnnHnnnn
    HnnnnnnH
    ...HH...
    ...HH...`,
  rocket: `
    ...HH...
    ..HnnH..
    ..nnnn..
    ..nSSn..
    ..nnnn..
    ..nnnn..
    .HnnnnH.
    HHnnnnHH
    H.nnnn.H
    ...SS...`,
  ghost: `
    ..HHHH..
    .HnnnnH.
    .n.nn.n.
    .n.nn.n.
    .nnnnnn.
    .nnSSnn.
    .nnnnnn.
    .nnnnnn.
    .H.HH.H.
    .H....H.`,
  cat: `
    .H....H.
    .HH..HH.
    .nnnnnn.
    .n.nn.n.
    .n.nn.n.
    HnnSSnnH
    .nnnnnn.
    HnnHHnnH
    ..nnnn..`,
  fish: `
    ...HH...
    ..nnn..H
    .nnnnn.H
    .SnHnn.H
    nnnHnnnH
    nnnHnnnH
    ..nHnn.H
    .nnnnn.H
    ..nSn..H
    ...HH...`,
  crown: `
    S..SS..S
    n..nn..n
    n..nn..n
    nn.nn.nn
    nnnnnnnn
    nHnHHnHn
    nnnnnnnn
    HHHHHHHH`,
  house: `
    ...HH...
    ..HHHH..
    .HnnnnH.
    HnnnnnnH
    .nnnnnn.
    .SnnnnS.
    .nnnnnn.
    .nn..nn.
    .nn..nn.`,
  umbrella: `
    ...SS...
    ..nnnn..
    .nnHHnn.
    nnHnnHnn
    nnnnnnnn
    nHnnnnHn
    ....H...
    ....H...
    ..H.H...
    ..HHH...`,
  mushroom: `
    ..nnnn..
    .nSnnnn.
    nnnnnSnn
    nnnSnnnn
    nnnnnnnn
    n..HH..n
    ...HH...
    ...HH...
    ..HHHH..`,
  anchor: `
    ..nSSn..
    ..n..n..
    ...nn...
    .HHnnHH.
    ...nn...
    H..nn..H
    nn.nn.nn
    nn.nn.nn
    .nnnnnn.
    ..HHHH..`,
  skull: `
    ..HHHH..
    .HnnnnH.
    .nnnnnn.
    .S.nn.S.
    .n.nn.n.
    .nnnnnn.
    .nn..nn.
    ..nnnn..
    ..HHHH..
    ..nnnn..`,
  trophy: `
    .HHHHHH.
    nnnnnnnn
    n.nSSn.n
    n.nnnn.n
    .nnnnnn.
    ..nnnn..
    ...nn...
    ...nn...
    ..HHHH..`,
  sailboat: `
    ...HSS..
    ...Hn...
    ..nHnn..
    ..nHnn..
    .nnHnnn.
    nnnHnnnn
    ...H....
    nnnnnnnn
    .nnnnnn.
    ..HHHH..`,
  butterfly: `
    ..H..H..
    nn.HH.nn
    nnnHHnnn
    nSnHHnSn
    .nnHHnn.
    ..nHHn..
    .nn..nn.
    nSn..nSn
    nn....nn`,
  robot: `
    ...SS...
    .nnnnnn.
    .nSnnSn.
    .nnHHnn.
    ...HH...
    HnnnnnnH
    H.nnnn.H
    H.nnnn.H
    ..n..n..
    .HH..HH.`,
  gem: `
    ..HHHH..
    .nSnnnn.
    nnnnnnSn
    HnHnnHnH
    nnnnnnnn
    .nnnnnn.
    ..nHHn..
    ...nn...`,
  hourglass: `
    HHHHHHHH
    .nnnnnn.
    .nnnnnn.
    ..nnnn..
    ...SS...
    ...nn...
    ..n..n..
    .n.nn.n.
    .nnnnnn.
    .HHHHHH.`,
  flower: `
    .n.SS.n.
    .nnnnnn.
    .nnnnnn.
    .nnnnnn.
    ..nnnn..
    ...HH...
    n..HH..n
    nn.HH.nn
    .nnHHnn.
    ...HH...`,
  cactus: `
    ...SS...
    ...nn..n
    n..nn..n
    n..nn.nn
    nn.nnnn.
    .nnnn...
    ...nn...
    .HHHHHH.
    ..HnnH..
    ..HnnH..`,
  bell: `
    ...HH...
    ..nnnn..
    .nnnnnn.
    .nnnnnn.
    .nnnnnn.
    .nnnnnn.
    HHHHHHHH
    nn....nn
    ...SS...`,
  cone: `
    ...SS...
    ..nnnn..
    .nnnnnn.
    .nnnnnn.
    .nnnnnn.
    .n.nn.n.
    ..HHHH..
    ..HHHH..
    ...HH...
    ...HH...`,
} as const;

export type Shape = keyof typeof SHAPES;
