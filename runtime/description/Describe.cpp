#include "Describe.h"

#include "Keys.h"

#include <algorithm>

namespace tsumiki {
namespace {

std::string labelOf(const QString& label, const QString& name)
{
    return (label.isEmpty() ? name : label).toStdString();
}

player::Option optionOf(const QString& name, const PlayerOption& option)
{
    const player::Option plain{name.toStdString()};
    const double stride = option.step.value_or(0);
    return {name.toStdString(),
            labelOf(option.label, name),
            option.min.value_or(plain.least),
            option.max.value_or(plain.most),
            stride > 0 ? stride : plain.stride,
            option.usual.value_or(plain.usual)};
}

player::Slot slotOf(const QString& name, const LookSlot& looks)
{
    player::Slot slot{.name = name.toStdString(),
                      .label = labelOf(looks.label, name),
                      .usual = looks.usual.value_or(QString()).toStdString()};
    if (looks.owner != LookSlot::Owner::Each)
        slot.owner = looks.owner == LookSlot::Owner::Player2 ? 1 : 0;
    for (const LookOption& option : looks.options)
        slot.options.push_back(
            {option.id.toStdString(), labelOf(option.label, option.id), option.description.toStdString()});
    return slot;
}

/// Rules can give any walker a role. Without them, only a map's things have one.
bool playsAWalker(const Project& project)
{
    const Dictionary<Kind>& kinds = project.settings.kinds;
    if (project.files.contains(kRulesFile))
        return std::any_of(kinds.begin(), kinds.end(), [](const auto& kind) { return kind.second.isWalker(); });
    for (const auto& entry : project.maps) {
        for (const Thing& thing : entry.second.things()) {
            if (thing.role != Thing::Role::None && kinds.value(thing.kind).isWalker())
                return true;
        }
    }
    return false;
}

} // namespace

player::Description describeGame(const Project& project, bool byTouch)
{
    const Meta& meta = project.settings.meta;
    player::Description game{.title = project.settings.title.toStdString(),
                             .help = meta.help.toStdString(),
                             .seats = meta.seats,
                             .hasRules = project.files.contains(kRulesFile),
                             .hasVisual = project.files.contains(kVisualFile),
                             .hasTouchControls = byTouch && meta.touchControls.value_or(playsAWalker(project))};
    for (const QString& name : meta.opponents)
        game.opponents.push_back(name.toStdString());
    for (const auto& [name, option] : meta.options)
        game.options.push_back(optionOf(name, option));
    for (const auto& [name, slot] : meta.looks)
        game.slots.push_back(slotOf(name, slot));
    for (const QString& name : meta.pauseKeys) {
        if (const std::optional<core::Key> key = core::keyNamed(name.toStdString()))
            game.pauseKeys.push_back(*key);
    }
    if (meta.devices != Meta::Devices::Both)
        game.onlyFor = meta.devices == Meta::Devices::Pc ? player::Device::Computer : player::Device::Phone;
    return game;
}

} // namespace tsumiki
