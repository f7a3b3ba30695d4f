#include "importers/check/TranslationAudit.h"

#include "project/texts/GameLanguages.h"
#include "project/texts/GameTexts.h"

#include <QRegularExpression>

namespace tsumiki {
namespace {

struct UntranslatedTexts {
    Problems warnings = {};
};

bool needsTranslating(const GameText& text)
{
    static const QRegularExpression wordOutsideBraces(R"(\{[^{}]*\}(*SKIP)(*FAIL)|\p{L})");
    const bool isName = text.sort == GameText::Sort::Speaker
        || (!text.owner && text.file == kSettingsFile
            && (text.path == "/title" || text.path.starts_with("/meta/opponents/")));
    return !isName && text.wording.leading().contains(wordOutsideBraces);
}

Reference referenceToText(const Project& project, const GameText& text)
{
    if (text.owner)
        return referenceTo(project, *text.owner, Json::json_pointer(text.part()));
    return {.file = text.file, .place = QString::fromStdString(text.path).mid(1).replace('/', '.')};
}

UntranslatedTexts untranslatedIn(const Project& project, const QString& file, const QStringList& languages)
{
    UntranslatedTexts found;
    const QString message = Text::tr("%1 has no %2 for \"%3\". Add it.");
    const QString& own = languages.front();
    const std::shared_ptr<const FileTexts> texts = textsOfFile(project, file);
    for (const QString& language : languages) {
        const QString name = translatedNameOfLanguage(language);
        for (const GameText& text : texts->texts) {
            if (text.wording.only(language, own).isEmpty() && needsTranslating(text))
                found.warnings.push_back(
                    {"translation", language, nullptr,
                     fill(message, text.where(), name, excerpt(text.wording.in(own, own).simplified())),
                     referenceToText(project, text)});
        }
    }
    return found;
}

} // namespace

Problems missingTranslations(const Project& project)
{
    const QStringList languages = languagesOf(project);
    if (languages.size() < 2)
        return {};
    Problems warnings = untranslatedIn(project, kSettingsFile, languages).warnings;
    for (const auto& [name, map] : project.maps) {
        const QString file = mapPath(name);
        const auto found = map.memo().get<UntranslatedTexts>(std::tuple(file, languages, studioLanguage()),
                                                             [&] { return untranslatedIn(project, file, languages); });
        warnings.insert(warnings.end(), found->warnings.begin(), found->warnings.end());
    }
    return warnings;
}

} // namespace tsumiki
