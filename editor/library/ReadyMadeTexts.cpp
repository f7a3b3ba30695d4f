#include "editor/library/ReadyMadeTexts.h"

#include "common/JsonText.h"
#include "project/texts/GameLanguages.h"

#include <QDirIterator>
#include <QResource>

namespace tsumiki {
namespace {

/// By their English, and by their Japanese.
using ReadyMadePairs = QHash<QString, Wording>;

void gatherPairs(const Json& json, ReadyMadePairs& pairs)
{
    if (json.is_object() && json.contains("en") && json.contains("ja")) {
        const Wording pair = Wording::fromJson(json);
        for (const QString& text : pair.texts())
            pairs.insert(text, pairs.value(text, pair));
    } else if (json.is_structured()) {
        for (const Json& each : json)
            gatherPairs(each, pairs);
    }
}

ReadyMadePairs readyMadePairs()
{
    ReadyMadePairs pairs;
    for (const char* folder : {":/templates", ":/starters"}) {
        for (QDirIterator files(folder, {"*.json"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            if (const QByteArray bytes = QResource(files.next()).uncompressedData(); bytes.contains("\"ja\""))
                gatherPairs(parseJsonWithEvents(bytes).value_or(Json()), pairs);
        }
    }
    return pairs;
}

} // namespace

Wording wordingFor(const QStringList& languages, const Wording& readyMade)
{
    if (readyMade.isPlain())
        return readyMade;
    Wording wording;
    for (const QString& language : languages)
        wording.set(language, readyMade.only(language.section('-', 0, 0), {}), languages.front());
    return wording.isEmpty() ? readyMade.shown() : wording;
}

Wording wordingFor(const Project& project, const Wording& readyMade)
{
    return wordingFor(languagesOf(project), readyMade);
}

void addLanguage(Project& project, const QString& code)
{
    listLanguage(project, code);
    if (code != u"en" && code != u"ja")
        return;
    const ReadyMadePairs pairs = readyMadePairs();
    const QString own = project.settings.meta.languages.front();
    const QString other = code == u"en" ? "ja" : "en";
    changeTexts(project, [&](Wording text) {
        const auto pair = pairs.find(text.only(other, own));
        if (pair != pairs.end() && text.only(code, own).isEmpty())
            text.set(code, pair->only(code, own), own);
        return text;
    });
}

} // namespace tsumiki
