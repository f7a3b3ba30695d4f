#include "editor/map/MapRibbon.h"

#include "editor/widgets/ToolRibbon.h"

#include <QAction>
#include <QCoreApplication>

namespace tsumiki {
namespace {

/// Its own name, where that is short enough in every language.
QString ribbonLabelOf(const QAction& action)
{
    static const std::map<QString, const char*> shorter{
        {"select", QT_TRANSLATE_NOOP("MapRibbon", "Cells")},    {"shift", QT_TRANSLATE_NOOP("MapRibbon", "Move")},
        {"eyedropper", QT_TRANSLATE_NOOP("MapRibbon", "Pick")}, {"set", QT_TRANSLATE_NOOP("MapRibbon", "Brush")},
        {"rectangle", QT_TRANSLATE_NOOP("MapRibbon", "Box")},   {"flatten", QT_TRANSLATE_NOOP("MapRibbon", "Flatten")},
        {"smooth", QT_TRANSLATE_NOOP("MapRibbon", "Smooth")},   {"things", QT_TRANSLATE_NOOP("MapRibbon", "Choose")},
        {"route", QT_TRANSLATE_NOOP("MapRibbon", "Route")}};
    const auto found = shorter.find(action.objectName());
    return found == shorter.end() ? action.iconText() : QCoreApplication::translate("MapRibbon", found->second);
}

} // namespace

QWidget* createMapRibbon(const MapTools& tools, QAction* generators, QAction* recipes)
{
    auto* ribbon = new ToolRibbon(ribbonLabelOf);
    for (auto [name, actions] : tools.groups()) {
        if (actions.contains(tools.action(Tool::House)))
            actions << generators;
        if (actions.contains(tools.action(Tool::Place)))
            actions << recipes;
        ribbon->addGroup(name, actions);
    }
    return ribbon;
}

} // namespace tsumiki
