#include "project/model/FileReferences.h"

#include "project/expressions/ExpressionNames.h"
#include "project/model/VariableNames.h"

#include <variant>

namespace tsumiki {
namespace {

class ReferenceCollector {
public:
    ReferenceCollector(const Project& project, const VariableNames& names) : m_project(project), m_names(names) {}

    FileReferences ofSettings() &&
    {
        Json settings = toJson(m_project.settings);
        visitNamesOfSettings(settings, [this](const Json& name, Named what, const QString& path) {
            if (path != "startMap" || !name.get<QString>().isEmpty())
                add({what, name.get<QString>(), kSettingsFile, path});
        });
        for (const QString& name : m_project.settings.meta.counters.names())
            add({Named::Variable, name, kSettingsFile, "meta.counters." + name});
        forEachOwnerInSettings(m_project.settings, std::bind_front(&ReferenceCollector::addEvents, this));
        return std::move(m_found);
    }

    FileReferences ofMap(const QString& name, const Map& map) &&
    {
        for (std::size_t layer = 0; layer < map.tiles().size(); ++layer) {
            for (const Tileset& tileset : map.tiles()[layer].tilesets)
                add({Named::Sprite, tileset.sprite, mapPath(name), fill("tiles.%1.tilesets", layer)});
        }
        if (map.music().is_string())
            add({Named::Asset, map.music().get<QString>(), mapPath(name), "music"});
        for (const auto& [side, neighbour] : map.neighbours())
            add({Named::Map, neighbour.map, mapPath(name), fill("neighbours.%1", keyOfSide(side))});
        forEachOwnerOnMap(name, map, std::bind_front(&ReferenceCollector::addEvents, this));
        return std::move(m_found);
    }

private:
    void add(Reference reference)
    {
        if (reference.what == Named::Variable)
            m_found.variables << reference.name;
        m_found.all.push_back(std::move(reference));
    }

    void addEvents(const EventOwner& owner, Json events)
    {
        m_names.forEachName(events, owner, [&](const EventName& found) {
            Reference reference = referenceTo(m_project, owner, found.part.path);
            reference.what = found.what;
            reference.name = found.name.get<QString>();
            reference.map = found.part.map;
            reference.writes = found.isWritten;
            add(std::move(reference));
        });
    }

    const Project& m_project;
    const VariableNames& m_names;
    FileReferences m_found;
};

/// What stands in the `{…}` of a map's texts.
struct BracedTexts {
    QSet<QString> all;
};

BracedTexts bracedTextsOf(const Map& map)
{
    BracedTexts braced;
    forEachOwnerOnMap({}, map, [&](const EventOwner&, Json events) {
        forEachText(events, [&](const Json& wording, const EventPart&) {
            // To the JSON library, a string is a list of itself.
            for (const Json& text : wording) {
                for (const BracedPiece& piece : bracedIn(text.get<QString>()))
                    braced.all << piece.text;
            }
        });
    });
    return braced;
}

/// Those of `unusual` that its texts show. They are all that its references owe to other files.
QStringList unusualNamesOn(const Map& map, const QStringList& unusual)
{
    if (unusual.isEmpty())
        return {};
    const auto braced = map.memo().get<BracedTexts>(std::monostate(), [&] { return bracedTextsOf(map); });
    QStringList shown;
    for (const QString& text : braced->all) {
        if (std::ranges::binary_search(unusual, text))
            shown << text;
    }
    return shown;
}

} // namespace

std::vector<std::shared_ptr<const FileReferences>> referencesByFile(const Project& project)
{
    const VariableNames names(project);
    const auto memoOfSettings = project.memo.get<Memo>(project.settings, [] { return Memo(); });
    std::vector files{
        memoOfSettings->get<FileReferences>(names, [&] { return ReferenceCollector(project, names).ofSettings(); })};
    for (const auto& each : project.maps) {
        const Map& map = each.second;
        files.push_back(
            map.memo().get<FileReferences>(std::pair(each.first, unusualNamesOn(map, names.unusual())),
                                           [&] { return ReferenceCollector(project, names).ofMap(each.first, map); }));
    }
    return files;
}

void visitNamesOfSettings(Json& settings, const NameVisitor& visit)
{
    visitNames(describedFields<Settings>(), settings, visit);
    visitExpressions(describedFields<Settings>(), settings, [&](Json& expression, const QString& path) {
        visitNamesInExpression(expression, [&](Json& name, Named what) { visit(name, what, path); });
    });
}

} // namespace tsumiki
