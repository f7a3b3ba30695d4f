#include "project/model/Languages.h"

#include "common/Result.h"

#include <QLocale>
#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace tsumiki {
namespace {

struct CommonLanguage {
    const char* code;
    const char* ownName;
    const char* englishName;
};

/// Qt's own names for some are those of one country, such as "American English", and it translates none.
constexpr auto kCommonLanguages = std::to_array<CommonLanguage>({
    {"en", "English", QT_TRANSLATE_NOOP("Text", "English")},
    {"ja", "日本語", QT_TRANSLATE_NOOP("Text", "Japanese")},
    {"zh-Hans", "简体中文", QT_TRANSLATE_NOOP("Text", "Simplified Chinese")},
    {"zh-Hant", "繁體中文", QT_TRANSLATE_NOOP("Text", "Traditional Chinese")},
    {"ko", "한국어", QT_TRANSLATE_NOOP("Text", "Korean")},
    {"es", "Español", QT_TRANSLATE_NOOP("Text", "Spanish")},
    {"fr", "Français", QT_TRANSLATE_NOOP("Text", "French")},
    {"de", "Deutsch", QT_TRANSLATE_NOOP("Text", "German")},
    {"pt-BR", "Português (Brasil)", QT_TRANSLATE_NOOP("Text", "Brazilian Portuguese")},
    {"pt", "Português", QT_TRANSLATE_NOOP("Text", "Portuguese")},
    {"it", "Italiano", QT_TRANSLATE_NOOP("Text", "Italian")},
    {"ru", "Русский", QT_TRANSLATE_NOOP("Text", "Russian")},
    {"id", "Bahasa Indonesia", QT_TRANSLATE_NOOP("Text", "Indonesian")},
    {"th", "ไทย", QT_TRANSLATE_NOOP("Text", "Thai")},
    {"vi", "Tiếng Việt", QT_TRANSLATE_NOOP("Text", "Vietnamese")},
    {"zh", "中文", QT_TRANSLATE_NOOP("Text", "Chinese")},
});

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
    for (const CommonLanguage& common : kCommonLanguages) {
        if (code == common.code)
            return common.ownName;
    }
    if (code.contains('-'))
        return fill("%1 (%2)", nameOfLanguage(languagePartOf(code)), code.section('-', 1));
    const QString name = isKnownToQt(code) ? QLocale(code).nativeLanguageName() : QString();
    return name.isEmpty() ? translatedNameOfLanguage(code) : QLocale(code).toUpper(name.left(1)) + name.mid(1);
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
        codes.prepend(kCommonLanguages[place - 1].code);
    codes.removeDuplicates();
    codes.removeAll("zh");
    return codes;
}

QString translatedNameOfLanguage(const QString& code)
{
    for (const CommonLanguage& common : kCommonLanguages) {
        if (code == common.code)
            return Text::tr(common.englishName);
    }
    if (code.contains('-'))
        return fill("%1 (%2)", translatedNameOfLanguage(languagePartOf(code)), code.section('-', 1));
    const QLocale::Language language = QLocale::codeToLanguage(code);
    return language == QLocale::AnyLanguage ? code : QLocale::languageToString(language);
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
