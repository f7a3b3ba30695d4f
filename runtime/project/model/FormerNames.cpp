#include "project/model/FormerNames.h"

#include "project/model/References.h"

namespace tsumiki {
namespace {

const std::map<Named, std::u16string_view> kRenamedSorts{{Named::Map, core::kRenamedMaps},
                                                         {Named::Variable, core::kRenamedVariables},
                                                         {Named::Kind, core::kRenamedKinds},
                                                         {Named::Thing, core::kRenamedThings}};

std::string formerlyKeyOf(Named what)
{
    return {kRenamedSorts.at(what).begin(), kRenamedSorts.at(what).end()};
}

/// A list that a person has written may go through names that are gone too.
QString presentNameOf(const Project& project, Named what, const Json& newNames, QString name)
{
    for (std::size_t left = newNames.size();
         left > 0 && newNames.contains(name.toStdString()) && !exists(project, what, name); --left)
        name = newNames[name.toStdString()].get<QString>();
    return name;
}

} // namespace

schema::Check formerlySchema()
{
    const schema::Check newNames = schema::dictionary(schema::text());
    return schema::object(
        {{"maps", newNames}, {"variables", newNames}, {"kinds", newNames}, {"things", schema::dictionary(newNames)}});
}

void noteRenaming(Settings& settings, Named what, const QString& from, const QString& to, const QString& map)
{
    if (!kRenamedSorts.contains(what) || from.isEmpty() || to.isEmpty() || from == to)
        return;
    Json& formerly = settings.formerly;
    Json& newNames = what == Named::Thing ? formerly["things"][map.toStdString()] : formerly[formerlyKeyOf(what)];
    for (Json& name : newNames)
        name = name == from ? Json(to) : name;
    newNames[from.toStdString()] = to;
    if (newNames.value(to.toStdString(), Json()) == to)
        newNames.erase(to.toStdString());

    if (what == Named::Map && formerly.contains("things") && formerly["things"].contains(from.toStdString())) {
        Json ofThings = formerly["things"][from.toStdString()];
        formerly["things"].erase(from.toStdString());
        formerly["things"][to.toStdString()] = std::move(ofThings);
    }
}

std::vector<core::Renaming> renamingsOf(const Project& project)
{
    const Json formerly = project.settings.formerly.is_object() ? project.settings.formerly : Json::object();
    std::vector<core::Renaming> renamings;
    const auto add = [&](Named what, const Json& newNames, const QString& map = {}) {
        for (const auto& each : newNames.items())
            renamings.push_back({core::Name(kRenamedSorts.at(what)), map.toStdU16String(),
                                 QString::fromStdString(each.key()).toStdU16String(),
                                 presentNameOf(project, what, newNames, each.value().get<QString>()).toStdU16String()});
    };
    for (const Named what : {Named::Map, Named::Variable, Named::Kind})
        add(what, formerly.value(formerlyKeyOf(what), Json()));
    const Json things = formerly.value("things", Json());
    for (const auto& map : things.items())
        add(Named::Thing, map.value(),
            presentNameOf(project, Named::Map, formerly.value("maps", Json()), QString::fromStdString(map.key())));
    return renamings;
}

} // namespace tsumiki
