import process from 'node:process';
import { setImmediate } from 'node:timers';
import { constants, createContext, runInContext } from 'node:vm';
import type { Addon, Outcome } from './addon';
import { enterRealm } from './realm';

/** Makes this Worker the home of one script context, which gets a realm with nothing of Node's in it. */
export function serveContext(addon: Addon, onTaken: () => void): void {
  const context = createContext(constants.DONT_CONTEXTIFY);
  const enter = runInContext(`'use strict'; (${enterRealm})`, context, 'realm') as typeof enterRealm;
  const realm = enter(addon.call);
  const bundle = addon.offer(realm.Bytes);
  onTaken();
  process.on('unhandledRejection', realm.noteRejection);
  process.on('uncaughtException', realm.noteRejection);

  // Each order is a task of its own, so that its promise jobs have run, and its rejections are known, by the next.
  const obeyNext = (outcome: Outcome): void => {
    try {
      const order = addon.next(outcome);
      if (order === 'stop') process.exit();
      else setImmediate(obeyNext, order === 'resume' ? realm.resume() : realm.receive(order));
    } catch (error) {
      addon.endHost(String(error));
    }
  };
  setImmediate(obeyNext, realm.start(bundle));
}
