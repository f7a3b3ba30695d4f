/** The rules' context: the core and `game.js`, made anew for each match. */
import { installConsole } from '../shared/console';
import type { ToRules } from '../shared/messages';
import { Address, createPort, post } from '../shared/port';
import { syntaxFaultIn } from '../shared/script';
import { inspect } from './inspection';
import { makeDeterministic } from './determinism';
import { Match } from './match';
import { Runner } from './runner';

installConsole();
makeDeterministic();

let runner: Runner;

export const port = createPort<ToRules>('game.js', function* (message, blobs) {
  switch (message.type) {
    case 'load':
      runner = new Runner(new Match(message, blobs), message);
      break;
    case 'start':
      yield* runner.match.start();
      break;
    case 'advance':
      yield* runner.advance(message, blobs[0]);
      break;
    case 'patch':
      runner.match.terrain.patch(message.column, message.row, message.width, message.depth, blobs[0]);
      runner.forgetPictures();
      break;
    case 'things':
      runner.match.terrain.place(message.things);
      runner.forgetPictures();
      break;
    case 'inspect':
      inspect(runner.match, message);
      break;
    case 'newStage':
      runner?.resendPictures();
      break;
    case 'checkSyntax':
      post(Address.Window, { type: 'syntax', ...syntaxFaultIn(message.source) });
      break;
    case 'report':
      runner.report();
      break;
  }
});
