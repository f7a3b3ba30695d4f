#include "LookEdits.h"

#include <QFileInfo>

namespace tsumiki {

void addLookOptions(Document& document, const QString& slot, const std::vector<Placeable>& sources)
{
    const auto add = [&](Json& options) {
        for (const auto& [type, name] : sources) {
            using enum Placeable::Type;
            const QString label = type == Model || type == Image ? QFileInfo(name).completeBaseName() : name;
            const Json appearance = type == Kind
                ? document.project().kinds()[name.toStdString()].value("appearance", Json())
                : type == Image ? Json{{"shape", "box"}, {"texture", name}}
                                : Json{{type == Sprite ? "sprite" : "model", name}};
            options.push_back({{"id", freeLookId(options, label)},
                               {"label", label},
                               {"description", ""},
                               {"appearance", appearance}});
        }
    };
    editLookOptions(document, slot, add, Text::tr("Add options"));
}

void editLookOptions(Document& document, const QString& slot, const std::function<void(Json&)>& edit,
                     const QString& undoText, int gesture)
{
    const auto editSlot = [&](Json& settings) {
        Json& edited = settings["meta"]["looks"][slot.toStdString()];
        const Json before = edited.value("options", Json::array());
        Json after = before;
        edit(after);
        const auto placeIn = [&](const Json& options) {
            return std::find_if(options.begin(), options.end(),
                                [&](const Json& option) { return option["id"] == edited.value("default", Json()); })
                - options.begin();
        };
        if (after.empty())
            edited.erase("default");
        else if (placeIn(after) == std::ssize(after))
            edited["default"] = after[after.size() == before.size() ? placeIn(before) % after.size() : 0]["id"];
        edited["options"] = after;
    };
    document.editSettings(editSlot, undoText, gesture);
}

QString freeLookId(const Json& options, const QString& wanted)
{
    Json ids = Json::object();
    for (const Json& option : options)
        ids[option["id"].get<std::string>()] = true;
    return freeKey(ids, wanted);
}

} // namespace tsumiki
