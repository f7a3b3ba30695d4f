// The rules. Lengths are in rule units, 1,000 to a block.

/** Runs at the start of each round. @param {Game} g */
export function init(g) {
  g.state.presses = 0;
}

/** Runs 30 times a second. @param {Game} g */
export function tick(g) {
  if (g.input('player1').pressed('KeyE')) g.label('presses', `E × ${++g.state.presses}`, 'top');
}
