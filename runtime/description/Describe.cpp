#include "description/Describe.h"

#include "core/input/Keys.h"
#include "project/actions/EventOwner.h"
#include "project/actions/EventParts.h"
#include "project/model/Credits.h"
#include "project/texts/GameLanguages.h"
#include "themes/PaintedTheme.h"

#include <QRegularExpression>

#include <algorithm>

namespace tsumiki {
namespace {

/// Somebody who plays in one language, and reads the author's own where a text lacks it.
struct Reader {
    QString language;
    QString own;

    std::string textOf(const Wording& text) const { return text.in(language, own).toStdString(); }
};

std::string labelOf(const Wording& label, const QString& name, const Reader& reader)
{
    return label.isEmpty() ? name.toStdString() : reader.textOf(label);
}

player::Option optionOf(const QString& name, const PlayerOption& option, const Reader& reader)
{
    const player::Option plain{name.toStdString()};
    const double stride = option.step.value_or(0);
    return {name.toStdString(),
            labelOf(option.label, name, reader),
            option.min.value_or(plain.least),
            option.max.value_or(plain.most),
            stride > 0 ? stride : plain.stride,
            option.defaultValue.value_or(plain.defaultValue)};
}

player::Slot slotOf(const QString& name, const LookSlot& looks, const Reader& reader)
{
    player::Slot slot{.name = name.toStdString(),
                      .label = labelOf(looks.label, name, reader),
                      .defaultValue = looks.defaultValue.value_or(QString()).toStdString()};
    if (looks.owner != LookSlot::Owner::Each)
        slot.owner = looks.owner == LookSlot::Owner::Player2 ? 1 : 0;
    for (const LookOption& option : looks.options)
        slot.options.push_back(
            {option.id.toStdString(), labelOf(option.label, option.id, reader), reader.textOf(option.description)});
    return slot;
}

player::ItemDescription itemOf(const QString& name, const Item& item, const Reader& reader)
{
    return {.id = name.toStdString(),
            .name = labelOf(item.name, name, reader),
            .description = reader.textOf(item.description),
            .icon = item.icon.value_or(QString()).toStdString(),
            .slot = item.slot.toStdString(),
            .price = item.price,
            .sellingPrice = core::sellingPriceOf(item.price.value_or(0)),
            .isUsable = !item.use.empty()};
}

player::QuestDescription questOf(const QString& name, const Quest& quest, const Reader& reader)
{
    player::QuestDescription described{.id = name.toStdString(), .name = labelOf(quest.name, name, reader)};
    for (const Wording& step : quest.steps)
        described.steps.push_back(reader.textOf(step));
    return described;
}

/// Rules can give any kind a role. Without them, only a map's things have one.
bool playsAKind(const Project& project, const std::function<bool(const Kind&)>& isWanted)
{
    const Dictionary<Kind>& kinds = project.settings.kinds;
    if (project.files.contains(kRulesFile))
        return std::any_of(kinds.begin(), kinds.end(), [&](const auto& kind) { return isWanted(kind.second); });
    for (const auto& entry : project.maps) {
        for (const Thing& thing : entry.second.things()) {
            if (thing.role != Thing::Role::None && isWanted(kinds.value(thing.kind)))
                return true;
        }
    }
    return false;
}

bool hasUseForSpace(const Project& project)
{
    const Dictionary<Kind>& kinds = project.settings.kinds;
    const auto jumps = [](const auto& kind) { return kind.second.isWalker() && !kind.second.jump.isZero(); };
    const auto rules = project.files.find(kRulesFile);
    return std::any_of(kinds.begin(), kinds.end(), jumps)
        || (rules != project.files.end() && rules->second.contains("Space"));
}

bool hasUseForTalk(const Project& project)
{
    bool isUsed = false;
    forEachOwner(project, [&](const EventOwner&, const Json& events) {
        isUsed = isUsed || std::any_of(events.begin(), events.end(), [](const Json& event) {
                     return event.value("on", "") == "talk";
                 });
    });
    return isUsed;
}

std::vector<core::Key> keysOfEvents(const Project& project)
{
    std::vector<core::Key> keys;
    const auto addKeys = [&](const EventOwner&, const Json& events) {
        for (const Json& event : events) {
            const auto key = event.value("on", "") == "press" ? core::keyNamed(event.value("key", "")) : std::nullopt;
            if (key && std::ranges::find(keys, *key) == keys.end())
                keys.push_back(*key);
        }
    };
    forEachOwner(project, addKeys, core::trigger::Press::kKey);
    return keys;
}

bool hasUseFor(const char* code, const Project& project, const player::Description& game)
{
    const auto rules = project.files.find(kRulesFile);
    return std::ranges::count(game.eventKeys, core::keyNamed(code).value_or(0)) > 0
        || (rules != project.files.end() && rules->second.contains(code));
}

bool hasSavingEvent(const Project& project)
{
    bool saves = false;
    forEachOwner(project, [&](const EventOwner&, const Json& events) { saves = saves || savesTheGame(events); });
    return saves;
}

/// Unless the author says, that is a game that is long enough to need it. A saved game lacks what a script keeps.
bool isSavedAnywhere(const Project& project, const player::Description& game)
{
    const Settings& settings = project.settings;
    if (settings.meta.saving != Meta::Saving::Automatic)
        return settings.meta.saving == Meta::Saving::Anywhere;
    return !game.hasRules
        && (game.mayBeSaved || project.maps.size() > 1 || !settings.items.empty() || !settings.quests.empty());
}

bool hasSpeakingEvent(const Project& project)
{
    bool speaks = false;
    forEachOwner(project, [&](const EventOwner&, Json events) {
        forEachText(events, [&](const Json&, const EventPart&) { speaks = true; });
    });
    return speaks;
}

/// With no stick to hurry the thumbs, a key that the rules only ever ask `pressed` about is a command, such as Mix.
bool isCommandKey(const Project& project, const player::Description& game, const QString& code)
{
    const auto rules = project.files.find(kRulesFile);
    if (game.hasTouchControls || rules == project.files.end() || code.startsWith("Mouse", Qt::CaseInsensitive))
        return false;
    const QString script = QString::fromUtf8(rules->second);
    const QRegularExpression pressed(R"(\bpressed\(\s*["'`])" + QRegularExpression::escape(code));
    return script.contains(pressed) && script.count(pressed) == script.count(code);
}

player::TitleAndEnding titleAndEndingOf(const Project& project, const Reader& reader)
{
    const Meta& meta = project.settings.meta;
    player::TitleAndEnding screens{.logo = meta.logo.value_or(QString()).toStdString(),
                                   .titleMusic = meta.titleMusic.value_or(QString()).toStdString(),
                                   .endingTitle = reader.textOf(meta.endingTitle),
                                   .gameOverTitle = reader.textOf(meta.gameOverTitle),
                                   .endingPicture = meta.endingPicture.value_or(QString()).toStdString()};
    for (const QString& line : creditLinesOf(project))
        screens.credits.push_back(line.toStdString());
    return screens;
}

} // namespace

player::Description describeGame(const Project& project, bool byTouch, const QString& language)
{
    const QStringList offered = languagesForPlayers(project);
    const Reader reader{offered.isEmpty() ? language : bestLanguageFor({language}, offered), offered.value(0)};
    const Meta& meta = project.settings.meta;
    player::Description game{.title = reader.textOf(project.settings.title),
                             .help = reader.textOf(meta.help),
                             .touchHelp = reader.textOf(meta.touchHelp),
                             .seats = meta.seats,
                             .hasRules = project.files.contains(kRulesFile),
                             .hasVisual = project.files.contains(kVisualFile),
                             .hasTouchControls
                             = byTouch && meta.touchControls.value_or(playsAKind(project, &Kind::isWalker)),
                             .hasJump = hasUseForSpace(project),
                             .hasMouseLook = core::turnsWithSeat(meta.camera),
                             .hasTalk = byTouch && hasUseForTalk(project),
                             .hasAttack = byTouch && playsAKind(project, &Kind::isArmed),
                             .isPolished = meta.polish,
                             .turnsInSteps = meta.camera == core::CameraMode::Diorama && meta.framing.turn > 0,
                             .titlePicture = meta.titlePicture.value_or(QString()).toStdString()};
    game.theme = paintTheme(project).theme;
    game.id = project.settings.id.is_string() ? project.settings.id.get<std::string>() : std::string();
    game.exportId = project.exportId.toStdString();
    // A game of several maps starts with only one of them read, and is taken to be saved in one of the others.
    game.mayBeSaved = (!byTouch && project.maps.size() > 1) || hasSavingEvent(project);
    if (isSavedAnywhere(project, game)) {
        game.saving = player::Saving::Anywhere;
        game.mayBeSaved = true;
    }
    game.mayHaveMessages = game.hasRules || project.maps.size() > 1 || hasSpeakingEvent(project);
    game.screens = titleAndEndingOf(project, reader);
    game.language = reader.language.toStdString();
    for (const QString& code : offered)
        game.languages.push_back({code.toStdString(), nameOfLanguage(code).toStdString()});
    game.eventKeys = keysOfEvents(project);
    game.healthLook = static_cast<player::HealthLook>(meta.hud.health);
    game.hasMinimap = meta.hud.minimap;
    game.hasMap = meta.hud.map;
    game.turnsByKeys = game.hasMouseLook && !hasUseFor("KeyQ", project, game) && !hasUseFor("KeyR", project, game);
    // A gliding camera would only rise again from under the ground.
    if (meta.camera == core::CameraMode::Follow && meta.framing.smooth)
        game.highestPitch = 0;
    for (const auto& [name, button] : meta.touchButtons)
        game.buttons.push_back({button.key.toStdString(), labelOf(button.label, name, reader),
                                byTouch && isCommandKey(project, game, button.key)});
    for (const Wording& name : meta.opponents)
        game.opponents.push_back(reader.textOf(name));
    for (const auto& [name, option] : meta.options)
        game.options.push_back(optionOf(name, option, reader));
    for (const auto& [name, slot] : meta.looks)
        game.slots.push_back(slotOf(name, slot, reader));
    for (const auto& [name, item] : project.settings.items)
        game.items.push_back(itemOf(name, item, reader));
    for (const auto& [name, quest] : project.settings.quests)
        game.quests.push_back(questOf(name, quest, reader));
    for (const QString& name : meta.pauseKeys) {
        if (const std::optional<core::Key> key = core::keyNamed(name.toStdString()))
            game.pauseKeys.push_back(*key);
    }
    if (meta.devices != Meta::Devices::Both)
        game.onlyFor = meta.devices == Meta::Devices::Pc ? player::Device::Computer : player::Device::Phone;
    return game;
}

} // namespace tsumiki
