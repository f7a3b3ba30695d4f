#include "editor/edits/ProjectParts.h"

#include "common/JsonText.h"
#include "common/SizeLimits.h"
#include "project/actions/EventParts.h"
#include "project/expressions/ExpressionNames.h"
#include "project/model/References.h"
#include "project/storage/SameBytes.h"

#include <QFileInfo>

namespace tsumiki {
namespace {

Named sortOfPart(Named what)
{
    return what == Named::Item ? Named::Variable : what;
}

template<typename Record> Json jsonOfEntry(const Dictionary<Record>& records, const QString& name)
{
    return records.contains(name) ? toJson(*records.find(name)) : Json();
}

/// Null where the project has no such part. An asset is only `true`.
Json definitionOf(const Project& project, const PartName& part)
{
    const auto& [what, name] = part;
    const Settings& settings = project.settings;
    switch (what) {
    case Named::Kind:
        return jsonOfEntry(settings.kinds, name);
    case Named::Look:
        return jsonOfEntry(settings.meta.looks, name);
    case Named::Event:
        return jsonOfEntry(settings.namedEvents, name);
    case Named::Variable:
        return settings.items.contains(name) || settings.quests.contains(name)
            ? Json{{"item", jsonOfEntry(settings.items, name)}, {"quest", jsonOfEntry(settings.quests, name)}}
            : Json();
    case Named::Sprite:
        return exists(project, what, name) ? parseJson(project.files.at(spritePath(name))).value_or(Json()) : Json();
    case Named::Asset:
        return exists(project, what, name) ? Json(true) : Json();
    default:
        return {};
    }
}

void visitPartsInActions(Json& holder, const char* key, const PartNameVisitor& visit)
{
    if (!holder.contains(key))
        return;
    Json events = Json::array({Json{{"do", std::move(holder[key])}}});
    visitPartsInEvents(events, visit);
    holder[key] = std::move(events[0]["do"]);
}

void visitPartsInDefinition(Named what, Json& definition, const PartNameVisitor& visit)
{
    if (what == Named::Kind) {
        visitPartsInRecord(describedFields<Kind>(), definition, visit);
    } else if (what == Named::Look) {
        visitPartsInRecord(describedFields<LookSlot>(), definition, visit);
    } else if (what == Named::Event) {
        visitPartsInActions(definition, "do", visit);
    } else if (what == Named::Variable && definition["item"].is_object()) {
        visitPartsInRecord(describedFields<Item>(), definition["item"], visit);
        visitPartsInActions(definition["item"], "use", visit);
    } else if (what == Named::Sprite && definition.contains("image")) {
        visit(definition["image"], Named::Asset);
    }
}

/// The name that is tried after `number` - 1 others.
QString numberedName(const PartName& part, int number)
{
    const auto& [what, name] = part;
    // An expression would have to quote a hyphen.
    const QString mark = (what == Named::Variable ? "" : "-") + QString::number(number);
    const QString ending = what == Named::Asset ? '.' + QFileInfo(name).suffix() : QString();
    return name.chopped(std::min(ending.size(), name.size())).left(limits::kNameLength - mark.size() - ending.size())
        + mark + ending;
}

class PartCopier {
public:
    PartCopier(Project& project, const Project& source, bool trustsNames)
        : m_project(project), m_source(source), m_trustsNames(trustsNames)
    {
    }

    void gather(const std::set<PartName>& wanted)
    {
        m_seen = wanted;
        for (std::vector<PartName> waiting(wanted.begin(), wanted.end()); !waiting.empty();) {
            const PartName name = std::move(waiting.back());
            waiting.pop_back();
            Json definition = m_trustsNames && isTaken(name) ? Json() : definitionOf(m_source, name);
            if (definition.is_null())
                continue;
            visitPartsInDefinition(name.first, definition, [&](const Json& needed, Named what) {
                if (const auto [each, isNew] = m_seen.emplace(what, needed.get<QString>()); isNew)
                    waiting.push_back(*each);
            });
            m_parts.push_back({name, std::move(definition)});
        }
        // Each then comes after most of what it needs.
        std::ranges::reverse(m_parts);
    }

    /// Whether a part is the same as the project's depends on the names of those that it needs. So assets are settled
    /// first, and then sprites. The rest may need each other, and try their next names in step.
    void chooseNames()
    {
        for (const Named what : {Named::Asset, Named::Sprite}) {
            for (Part& part : m_parts) {
                while (part.name.first == what && clashes(part))
                    tryNextName(part);
            }
        }
        for (bool hasMoved = true; std::exchange(hasMoved, false);) {
            for (Part& part : m_parts) {
                if (pathOfNamed(part.name.first, {}).isEmpty() && clashes(part)) {
                    tryNextName(part);
                    hasMoved = true;
                }
            }
        }
    }

    PartRenames copy() &&
    {
        for (const Part& part : m_parts) {
            if (!isTaken(nameThere(part)))
                define(part);
        }
        return std::move(m_renames);
    }

private:
    struct Part {
        PartName name;
        Json definition;
        int number = 1;
    };

    void tryNextName(Part& part)
    {
        do
            m_renames[part.name] = numberedName(part.name, ++part.number);
        while (!m_seen.emplace(nameThere(part)).second);
    }

    PartName nameThere(const Part& part) const
    {
        return m_renames.contains(part.name) ? PartName(part.name.first, m_renames.at(part.name)) : part.name;
    }

    Json definitionThere(const Part& part) const
    {
        Json definition = part.definition;
        visitPartsInDefinition(part.name.first, definition, renamingBy(m_renames));
        return definition;
    }

    bool isTaken(const PartName& part) const
    {
        const auto& [what, name] = part;
        if (what == Named::Variable)
            return m_project.settings.items.contains(name) || m_project.settings.quests.contains(name);
        return what != Named::Thing && what != Named::Bonus && exists(m_project, what, name);
    }

    bool clashes(const Part& part) const
    {
        const PartName there = nameThere(part);
        const QString path = pathOfNamed(there.first, there.second);
        // Some disks would take them for one file.
        const auto differsOnlyInCase
            = [&](const auto& file) { return file.first.compare(path, Qt::CaseInsensitive) == 0; };
        if (!isTaken(there))
            return !path.isEmpty() && std::ranges::any_of(m_project.files, differsOnlyInCase);
        if (there.first == Named::Asset)
            return !isSameBytes(m_project.files.at(path), m_source.files.at(kAssetFolder + part.name.second));
        return !isSameJson(definitionOf(m_project, there), definitionThere(part));
    }

    void define(const Part& part)
    {
        const auto [what, name] = nameThere(part);
        const Json definition = definitionThere(part);
        Settings& settings = m_project.settings;
        if (what == Named::Kind)
            settings.kinds[name] = fromJson<Kind>(definition);
        else if (what == Named::Look)
            settings.meta.looks[name] = fromJson<LookSlot>(definition);
        else if (what == Named::Event)
            settings.namedEvents[name] = fromJson<NamedEvent>(definition);
        else if (what == Named::Sprite)
            m_project.files[spritePath(name)] = formatJson(definition) + '\n';
        else if (what == Named::Asset)
            copyAsset(part.name.second, name);
        if (what == Named::Variable && definition["item"].is_object())
            settings.items[name] = fromJson<Item>(definition["item"]);
        if (what == Named::Variable && definition["quest"].is_object())
            settings.quests[name] = fromJson<Quest>(definition["quest"]);
    }

    void copyAsset(const QString& from, const QString& to)
    {
        m_project.files[kAssetFolder + to] = m_source.files.at(kAssetFolder + from);
        if (m_source.isMusic(from))
            m_project.markMusic(to, true);
        for (const auto notes : {&Settings::credits, &Settings::licences}) {
            if (const QString* note = (m_source.settings.*notes).find(from))
                (m_project.settings.*notes)[to] = *note;
        }
    }

    Project& m_project;
    const Project& m_source;
    bool m_trustsNames;
    /// The names that have been come across or given out.
    std::set<PartName> m_seen;
    std::vector<Part> m_parts;
    PartRenames m_renames;
};

} // namespace

void visitPartsInEvents(Json& events, const PartNameVisitor& visit)
{
    forEachName(events, {}, [&](const EventName& found) { visit(found.name, sortOfPart(found.what)); });
}

void visitPartsInRecord(const Fields& fields, Json& record, const PartNameVisitor& visit)
{
    visitNames(fields, record, [&](Json& name, Named what, const QString&) { visit(name, sortOfPart(what)); });
    visitExpressions(fields, record, [&](Json& expression, const QString&) {
        visitNamesInExpression(expression, [&](Json& name, Named what) { visit(name, sortOfPart(what)); });
    });
    // Any other record's is an unknown key, which nothing has checked.
    if (record.contains("events") && std::ranges::count(fields, std::string_view("events"), &Field::key) > 0)
        visitPartsInEvents(record["events"], visit);
}

PartNameVisitor renamingBy(const PartRenames& renames)
{
    return [&renames](Json& name, Named what) {
        if (const auto found = renames.find({what, name.get<QString>()}); found != renames.end())
            name = found->second;
    };
}

bool isSameJson(const Json& one, const Json& other)
{
    return one == other || Json::diff(one, other).empty();
}

PartRenames copyParts(Project& project, const Project& source, const std::set<PartName>& wanted, bool trustsNames)
{
    PartCopier copier(project, source, trustsNames);
    copier.gather(wanted);
    copier.chooseNames();
    return std::move(copier).copy();
}

} // namespace tsumiki
