#pragma once

#include "project/model/Project.h"

namespace tsumiki {

/// A game's languages, the author's own first. There is one at least. Where `meta.languages` lists none, it goes
/// through the game's events: a game with texts in both English and Japanese has those two, and the author's own is
/// the one that most of its untranslated texts are in.
QStringList languagesOf(const Project& project);
/// Those that its players choose from. It reads no more maps than it must. A game that lists none has English and
/// Japanese, in that order, or else none to choose from.
QStringList languagesForPlayers(const Project& project);

/// Adds it to `meta.languages`, after all that the game has.
void listLanguage(Project& project, const QString& code);
/// Its texts stay, for when it is listed again. The author's own is not taken off.
void unlistLanguage(Project& project, const QString& code);
/// Puts it first. Plain texts are marked with the language that they are in.
void makeOwnLanguage(Project& project, const QString& code);
/// For texts that are really in another language. Any that the game has under `newCode` change places with them.
void renameLanguage(Project& project, const QString& code, const QString& newCode);

/// As `Wording::set`, but a text that is left with none of a game's `languages` is empty, since players would otherwise
/// read a translation that the studio does not show.
Wording withTypedText(Wording wording, const QString& language, const QString& text, const QStringList& languages);
/// Gives every text that players read to `change`, and writes back those that come out different.
void changeTexts(Project& project, const std::function<Wording(const Wording&)>& change);

} // namespace tsumiki
