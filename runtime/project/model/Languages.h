#pragma once

#include <QStringList>

// A game's language is known by its code, as in `fr`, `pt-BR` or `zh-Hant`.

namespace tsumiki {

/// Those that Tsumiki's own texts come in.
enum class Language { English, Japanese };

/// The one that they are in now, and its code.
Language currentLanguage();
QString studioLanguage();

bool isLanguageCode(const QString& code);
/// In itself, as in "Français". One that has no known name goes by its code.
QString nameOfLanguage(const QString& code);
/// For an author to choose from, the most used first.
QStringList wellKnownLanguages();
/// In the studio's language, as in "French". A rare one is in English.
QString translatedNameOfLanguage(const QString& code);

/// The one among `offered` that suits somebody who reads `wanted`, the best first: "zh-TW" gets "zh-Hant", and "fr-CA"
/// gets "fr". Failing that, the first that is offered. The page's `language.ts` chooses likewise.
QString bestLanguageFor(const QStringList& wanted, const QStringList& offered);

} // namespace tsumiki
