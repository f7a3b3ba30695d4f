#pragma once

#include <QLocale>

namespace tsumiki {

/// Translates Tsumiki's texts, and Qt's own, into `locale`'s language where there is a translation.
void useLanguage(const QLocale& locale);

} // namespace tsumiki
