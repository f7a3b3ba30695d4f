#include "Language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

namespace tsumiki {

void useLanguage(const QLocale& locale)
{
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>());
    const auto install = [&](const QString& name, const QString& folder) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        return translator->load(locale, name, "_", folder) && QCoreApplication::installTranslator(translator);
    };
    // Qt's buttons in a language that the rest of the window lacks would be worse than English.
    if (install("tsumiki", ":/translations"))
        install("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

} // namespace tsumiki
