#include "translations/Language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QSettings>

namespace tsumiki {
namespace {

constexpr auto kLanguageSetting = "language";

std::unique_ptr<QTranslator> loadTranslator(const QLocale& locale, const QString& name, const QString& folder)
{
    auto translator = std::make_unique<QTranslator>();
    return translator->load(locale, name, "_", folder) ? std::move(translator) : std::make_unique<QTranslator>();
}

void install(std::unique_ptr<QTranslator> translator)
{
    translator->setParent(QCoreApplication::instance());
    QCoreApplication::installTranslator(translator.release());
}

} // namespace

std::unique_ptr<QTranslator> translatorFor(const QLocale& locale)
{
    return loadTranslator(locale, "tsumiki", ":/translations");
}

void useLanguage(const QLocale& locale)
{
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>());
    // Qt's buttons in a language that the rest of the window lacks would be worse than English.
    const QLocale spoken = translatorFor(locale)->isEmpty() ? QLocale(QLocale::English) : locale;
    install(translatorFor(spoken));
    install(loadTranslator(spoken, "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath)));
}

QString chosenLanguage()
{
    return QSettings().value(kLanguageSetting).toString();
}

void chooseLanguage(const QString& code)
{
    QSettings().setValue(kLanguageSetting, code);
    useChosenLanguage();
}

void useChosenLanguage()
{
    useLanguage(chosenLanguage().isEmpty() ? QLocale() : QLocale(chosenLanguage()));
}

} // namespace tsumiki
