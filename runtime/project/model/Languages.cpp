#include "project/model/Languages.h"

#include "common/Result.h"

#include <QLocale>
#include <QRegularExpression>

namespace tsumiki {
namespace {

/// Qt's names for these are those of one country, such as "American English", or do not tell them apart.
const std::vector<std::pair<QString, QString>> kCommonLanguages{
    {"en", "English"},          {"ja", "日本語"},   {"zh-Hans", "简体中文"},
    {"zh-Hant", "繁體中文"},    {"ko", "한국어"},   {"es", "Español"},
    {"fr", "Français"},         {"de", "Deutsch"},  {"pt-BR", "Português (Brasil)"},
    {"pt", "Português"},        {"it", "Italiano"}, {"ru", "Русский"},
    {"id", "Bahasa Indonesia"}, {"zh", "中文"}};

QString languagePartOf(const QString& code)
{
    return code.section('-', 0, 0).toLower();
}

bool isKnownToQt(const QString& code)
{
    return QLocale(code).language() != QLocale::C
        && QLocale(code).language() == QLocale::codeToLanguage(languagePartOf(code));
}

} // namespace

Language currentLanguage()
{
    return studioLanguage() == "ja" ? Language::Japanese : Language::English;
}

QString studioLanguage()
{
    //: The code of the language that this is a translation into.
    return Text::tr("en");
}

bool isLanguageCode(const QString& code)
{
    static const QRegularExpression shape(R"(\A[a-z]{2,3}(-[A-Za-z0-9]{2,8}){0,3}\z)");
    if (code == u"en" || code == u"ja")
        return true;
    // Qt knows all those of two letters, so a country's, such as "jp", is noticed.
    const QString language = languagePartOf(code);
    return shape.match(code).hasMatch()
        && (language.size() == 3 || QLocale::codeToLanguage(language) != QLocale::AnyLanguage);
}

QString nameOfLanguage(const QString& code)
{
    for (const auto& [common, name] : kCommonLanguages) {
        if (code == common)
            return name;
    }
    if (code.contains('-'))
        return fill("%1 (%2)", nameOfLanguage(languagePartOf(code)), code.section('-', 1));
    const QString name = isKnownToQt(code) ? QLocale(code).nativeLanguageName() : QString();
    return name.isEmpty() ? code : QLocale(code).toUpper(name.left(1)) + name.mid(1);
}

QStringList wellKnownLanguages()
{
    QStringList codes;
    for (int language = QLocale::C + 1; language <= QLocale::LastLanguage; ++language) {
        const QString code = QLocale::languageToCode(static_cast<QLocale::Language>(language));
        if (isLanguageCode(code) && isKnownToQt(code) && (code.size() == 2 || code == u"fil" || code == u"yue"))
            codes << code;
    }
    codes.sort();
    for (auto place = kCommonLanguages.size(); place > 0; --place)
        codes.prepend(kCommonLanguages[place - 1].first);
    codes.removeDuplicates();
    codes.removeAll("zh");
    return codes;
}

QString explainedNameOfLanguage(const QString& code)
{
    const QString name = nameOfLanguage(code);
    if (code == u"en" || code == studioLanguage() || !isKnownToQt(code))
        return name;
    return fill("%1 – %2", name, QLocale::languageToString(QLocale(code).language()));
}

QString bestLanguageFor(const QStringList& wanted, const QStringList& offered)
{
    for (const QString& code : wanted) {
        const auto likeness = [&](const QString& other) {
            if (languagePartOf(other) != languagePartOf(code))
                return 0;
            const bool isSameScript = QLocale(other).script() == QLocale(code).script();
            const bool isSameCountry = QLocale(other).territory() == QLocale(code).territory();
            return other == code ? 9
                                 : 1 + (isSameScript ? 4 : 0) + (isSameCountry ? 2 : 0) + (other.contains('-') ? 0 : 1);
        };
        if (const auto best = std::ranges::max_element(offered, {}, likeness);
            best != offered.end() && likeness(*best) > 0)
            return *best;
    }
    return offered.value(0);
}

} // namespace tsumiki
