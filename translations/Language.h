#pragma once

#include <QLocale>
#include <QTranslator>

#include <memory>

namespace tsumiki {

/// Tsumiki's own texts in `locale`'s language. It is empty where there is no translation.
std::unique_ptr<QTranslator> translatorFor(const QLocale& locale);

/// Translates Tsumiki's texts, and Qt's own, into `locale`'s language where there is a translation.
void useLanguage(const QLocale& locale);

/// `en`, `ja`, or empty for the system's.
QString chosenLanguage();
/// Remembers it for every program, and uses it from now on. What is already on the screen stays as it is.
void chooseLanguage(const QString& code);
void useChosenLanguage();

} // namespace tsumiki
