/** The rules' context: the core and `game.js`, made anew for each match. */
import { installConsole } from '../shared/console';
import type { ToRules } from '../shared/messages';
import { Address, createPort, post } from '../shared/port';
import type { Syntax } from '../shared/replies';
import { syntaxFaultIn } from '../shared/script';
import { core, pass } from './core';
import { makeDeterministic } from './determinism';
import { Display } from './display';
import { inspect } from './inspection';
import { Match } from './match';
import { Runner } from './runner';

installConsole();
makeDeterministic();

let match: Match;
let display: Display;
let runner: Runner;

function edit(bytes: Uint8Array, apply: () => void): void {
  pass(bytes);
  apply();
  display.moveOn();
}

export const port = createPort<ToRules>(function* (message, blobs) {
  switch (message.type) {
    case 'load':
      match = new Match(message, blobs);
      display = new Display(match, message);
      runner = new Runner(match, display);
      break;
    case 'start':
      yield* match.start();
      break;
    case 'advance':
      yield* runner.advance(message, blobs[0]);
      break;
    case 'runBehind':
      yield* runner.runBehind(message, blobs[0]);
      break;
    case 'approach':
      runner.approach(message.step);
      break;
    case 'forget':
      runner.forgetAfter(message.after);
      break;
    case 'patch':
      edit(blobs[0], () => core.patchMap(message.layer, message.column, message.row, message.width, message.depth));
      break;
    case 'things':
      edit(blobs[0], () => core.placeThings());
      break;
    case 'thing':
      edit(blobs[0], () => core.replaceThing(message.index));
      break;
    case 'inspect':
      inspect(match, display.present, message);
      break;
    case 'newScene':
      display?.resendPictures();
      break;
    case 'checkSyntax':
      post<Syntax>(Address.Window, { type: 'syntax', ...syntaxFaultIn(message.source) });
      break;
    case 'report':
      display.report();
      break;
  }
});
