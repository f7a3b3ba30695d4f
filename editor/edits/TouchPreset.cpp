#include "editor/edits/TouchPreset.h"

#include "project/actions/EventParts.h"
#include "project/schema/Members.h"

namespace tsumiki {

template<> description::Members<TouchPreset> description::membersOf()
{
    using M = Member<TouchPreset>;
    using enum TouchPreset::Result;
    constexpr Section here = Section::General;
    const auto gives = [](TouchPreset::Result result) {
        return [result](const TouchPreset& preset) { return preset.result == result; };
    };
    return {
        M("result", &TouchPreset::result)
            .words({{None, nullptr, QT_TRANSLATE_NOOP("Text", "Nothing")},
                    {Collect, "collect", QT_TRANSLATE_NOOP("Text", "Collect it")},
                    {Hurt, "hurt", QT_TRANSLATE_NOOP("Text", "Get hurt")},
                    {Win, "win", QT_TRANSLATE_NOOP("Text", "Win")},
                    {TouchPreset::Result::Map, "map", QT_TRANSLATE_NOOP("Text", "Go to a map")}})
            .row({here, QT_TRANSLATE_NOOP("Text", "Result")}),
        M("score", &TouchPreset::score)
            .range(-core::kMaxCoordinate, core::kMaxCoordinate)
            .row({here, QT_TRANSLATE_NOOP("Text", "Score")})
            .shownIf(gives(Collect)),
        M("map", &TouchPreset::map)
            .names(Named::Map)
            .row({here, QT_TRANSLATE_NOOP("Text", "Map"), {}, QT_TRANSLATE_NOOP("Text", "Choose a map")})
            .shownIf(gives(TouchPreset::Result::Map)),
        M("sound", &TouchPreset::sound)
            .namesAsset(AssetType::Sound)
            .row({here, QT_TRANSLATE_NOOP("Text", "Sound"), {}, QT_TRANSLATE_NOOP("Text", "None")})
            .shownIf(std::not_fn(gives(None))),
    };
}
TSUMIKI_RECORD(TouchPreset)

namespace {

Json eventOfPreset(const TouchPreset& preset, const QString& signal)
{
    Json actions = Json::array({{{"signal", signal}}});
    switch (preset.result) {
    case TouchPreset::Result::Collect:
        actions.insert(actions.end(), {{{"add", "score"}, {"value", preset.score}}, {{"remove", "self"}}});
        break;
    case TouchPreset::Result::Hurt:
        actions[0]["unlessSafe"] = true;
        actions.push_back({{"hurt", 1}});
        break;
    case TouchPreset::Result::Win:
        actions.push_back({{"win", true}});
        break;
    case TouchPreset::Result::Map:
        actions.push_back({{"go", preset.map.value_or(QString())}});
        break;
    case TouchPreset::Result::None:
        break;
    }
    return {{"on", "touch"}, {"do", actions}};
}

struct FoundPreset {
    TouchPreset preset;
    QString signal;
    /// Among the kind's events.
    std::size_t index = 0;
};

std::optional<FoundPreset> presetAmong(const Json& events)
{
    using enum TouchPreset::Result;
    for (std::size_t index = 0; index < events.size(); ++index) {
        const Json actions = events[index].value("do", Json());
        if (actions.size() < 2 || !actions[0].contains("signal"))
            continue;
        FoundPreset found{.preset = {}, .signal = actions[0]["signal"].get<QString>(), .index = index};
        if (actions[1].contains("add") && actions[1]["value"].is_number())
            found.preset.score = actions[1]["value"].get<int>();
        if (const QString map = actions[1].value("go", QString()); !map.isEmpty())
            found.preset.map = map;
        for (const TouchPreset::Result result : {Collect, Hurt, Win, TouchPreset::Result::Map}) {
            found.preset.result = result;
            if (events[index] == eventOfPreset(found.preset, found.signal))
                return found;
        }
    }
    return std::nullopt;
}

QStringList signalsIn(Json events)
{
    QStringList names;
    forEachPart(events, {}, [&](const EventPart& part) {
        if (part.type && part.type->is<core::action::Signal>())
            names << part.value[part.type->key].get<QString>();
    });
    return names;
}

} // namespace

TouchPreset touchPresetOf(const Settings& settings, const QString& kind)
{
    std::optional<FoundPreset> found = presetAmong(settings.kinds.value(kind).events);
    if (!found)
        return {};
    if (const QString* sound = settings.meta.sounds.find(found->signal))
        found->preset.sound = *sound;
    return found->preset;
}

void setTouchPreset(Settings& settings, const QString& kind, const TouchPreset& preset)
{
    Json& events = settings.kinds[kind].events;
    const std::optional<FoundPreset> before = presetAmong(events);
    if (before)
        events.erase(before->index);
    const auto sends = [&](const QString& signal) {
        return std::ranges::any_of(settings.kinds,
                                   [&](const auto& each) { return signalsIn(each.second.events).contains(signal); });
    };
    // A copy of a kind has the signal of its original, until it is given a sound of its own.
    const bool keepsSignal
        = before && (!sends(before->signal) || preset.sound == settings.meta.sounds.value(before->signal));
    const QString signal = keepsSignal ? before->signal : "touch:" + kind;
    if (preset.result != TouchPreset::Result::None && preset.sound)
        settings.meta.sounds[signal] = *preset.sound;
    else if (before && !sends(signal))
        settings.meta.sounds.erase(signal);

    if (preset.result != TouchPreset::Result::None) {
        events = events.is_null() ? Json::array() : events;
        events.insert(events.begin() + static_cast<std::ptrdiff_t>(before ? before->index : 0),
                      eventOfPreset(preset, signal));
    }
    if (events.empty())
        events = nullptr;
}

} // namespace tsumiki
