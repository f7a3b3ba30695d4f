#include "project/texts/GameLanguages.h"

#include "project/texts/GameTexts.h"

#include <QRegularExpression>

#include <algorithm>
#include <variant>

namespace tsumiki {
namespace {

QStringList listedLanguagesOf(const Project& project)
{
    QStringList listed = project.settings.meta.languages;
    listed.removeDuplicates();
    return listed;
}

bool holdsTranslation(const Json& json)
{
    if (json.is_object() && json.contains("en") && json.contains("ja"))
        return true;
    return json.is_structured() && std::any_of(json.begin(), json.end(), holdsTranslation);
}

struct IsTranslated {
    bool value = false;
};

bool isTranslated(const Map& map)
{
    const auto find = [&] {
        IsTranslated found{holdsTranslation(map.title())};
        forEachOwnerOnMap({}, map,
                          [&](const EventOwner&, const Json& events) { found.value |= holdsTranslation(events); });
        return found;
    };
    return map.mayHaveString("ja") && map.memo().get<IsTranslated>(std::monostate(), find)->value;
}

/// A script is taken to have one if it names Japanese, or asks for the language.
bool hasTranslation(const Project& project)
{
    static const QRegularExpression inScript(R"(\b(ja|language)\b)");
    const auto findInSettings = [&] { return IsTranslated{holdsTranslation(toJson(project.settings))}; };
    bool isFound = project.memo.get<IsTranslated>(project.settings, findInSettings)->value;
    for (const auto& script : {kRulesFile, kVisualFile})
        isFound = isFound || QString::fromUtf8(project.file(script).value_or(QByteArray())).contains(inScript);
    return isFound || std::ranges::any_of(project.maps, [](const auto& map) { return isTranslated(map.second); });
}

/// A few hundred texts tell that as well as all of them would.
bool isWrittenInJapanese(const Project& project)
{
    static const QRegularExpression japanese(R"([\p{Hiragana}\p{Katakana}\p{Han}])");
    constexpr int enough = 300;
    int untranslated = 0;
    int inJapanese = 0;
    const auto count = [&](const QString& file) {
        const std::shared_ptr<const FileTexts> found = textsOfFile(project, file);
        for (const GameText& text : found->texts) {
            if (text.wording.texts().size() != 1)
                continue;
            ++untranslated;
            inJapanese += text.wording.leading().contains(japanese) ? 1 : 0;
        }
    };
    count(kSettingsFile);
    for (auto map = project.maps.begin(); map != project.maps.end() && untranslated < enough; ++map)
        count(mapPath(map->first));
    // Names and numbers look the same in both.
    return inJapanese > 0 && 3 * inJapanese >= untranslated;
}

} // namespace

QStringList languagesOf(const Project& project)
{
    if (!project.settings.meta.languages.isEmpty())
        return listedLanguagesOf(project);
    const QStringList both = isWrittenInJapanese(project) ? QStringList{"ja", "en"} : QStringList{"en", "ja"};
    return hasTranslation(project) ? both : both.first(1);
}

QStringList languagesForPlayers(const Project& project)
{
    if (!project.settings.meta.languages.isEmpty())
        return listedLanguagesOf(project);
    return hasTranslation(project) ? QStringList{"en", "ja"} : QStringList();
}

void listLanguage(Project& project, const QString& code)
{
    QStringList languages = languagesOf(project);
    if (!languages.contains(code))
        languages << code;
    project.settings.meta.languages = languages;
}

void unlistLanguage(Project& project, const QString& code)
{
    QStringList languages = languagesOf(project);
    if (code != languages.front())
        languages.removeAll(code);
    project.settings.meta.languages = languages;
}

void makeOwnLanguage(Project& project, const QString& code)
{
    QStringList languages = languagesOf(project);
    changeTexts(project, [&](const Wording& before) {
        Wording after;
        for (const QString& language : before.languages(languages.front()))
            after.set(language, before.only(language, languages.front()), code);
        return after;
    });
    languages.prepend(code);
    languages.removeDuplicates();
    project.settings.meta.languages = languages;
}

void renameLanguage(Project& project, const QString& code, const QString& newCode)
{
    const auto renamed = [&](const QString& each) { return each == code ? newCode : each == newCode ? code : each; };
    QStringList languages = languagesOf(project);
    const QString own = languages.front();
    changeTexts(project, [&](const Wording& before) {
        Wording after;
        for (const QString& language : before.languages(own))
            after.set(renamed(language), before.only(language, own), renamed(own));
        return after;
    });
    std::ranges::transform(languages, languages.begin(), renamed);
    project.settings.meta.languages = languages;
}

Wording withTypedText(Wording wording, const QString& language, const QString& text, const QStringList& languages)
{
    wording.set(language, text, languages.front());
    const auto isListed = [&](const QString& each) { return languages.contains(each); };
    return std::ranges::any_of(wording.languages(languages.front()), isListed) ? wording : Wording();
}

void changeTexts(Project& project, const std::function<Wording(const Wording&)>& change)
{
    std::vector<GameText> changed;
    for (const auto& [file, found] : textsByFile(project)) {
        for (const GameText& text : found->texts) {
            if (Wording after = change(text.wording); after != text.wording)
                changed.emplace_back(text).wording = std::move(after);
        }
    }
    putTexts(project, changed);
}

} // namespace tsumiki
