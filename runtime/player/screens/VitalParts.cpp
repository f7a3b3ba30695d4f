#include "player/screens/VitalParts.h"

#include "player/HudPictures.h"

#include <array>

namespace tsumiki::player {
namespace {

std::string fractionOf(int value, int max)
{
    return std::to_string(value) + " / " + std::to_string(max);
}

Part barPartOf(StyleName style, std::string id, const BarStatus& bar)
{
    return {.kind = PartKind::Bar,
            .style = style,
            .id = std::move(id),
            .across = Align::Fill,
            .value = static_cast<double>(bar.value) / bar.max,
            .label = bar.label};
}

/// It is only as wide as its children.
Part hudRowOf(StyleName style, std::string id, std::vector<Part> children)
{
    return {.kind = PartKind::Row,
            .style = style,
            .id = std::move(id),
            .across = Align::Start,
            .children = std::move(children)};
}

Part heartsOf(std::string id, const std::string& name, int full, int count)
{
    Part hearts = hudRowOf(StyleName::Hearts, std::move(id), {});
    hearts.role = AccessibleRole::Group;
    hearts.label = name + ' ' + fractionOf(full, count);
    for (int heart = 0; heart < count; ++heart)
        hearts.children.push_back(imagePart(StyleName::Heart, {}, heartPicture(heart < full)));
    return hearts;
}

Part healthOf(const Translator& tr, const Hud& hud)
{
    const Vitals& vitals = hud.vitals;
    if (hud.healthLook == HealthLook::Hearts && vitals.fullHealth <= kMostHearts)
        return heartsOf("health", tr("Health"), vitals.health, vitals.fullHealth);
    const Part bar{.children
                   = {barPartOf(StyleName::HealthBar, "healthBar", {tr("Health"), vitals.health, vitals.fullHealth}),
                      textPart(StyleName::HealthText, "healthText", fractionOf(vitals.health, vitals.fullHealth))}};
    return hudRowOf(StyleName::HealthRow, "health", {imagePart(StyleName::Heart, {}, heartPicture(true)), bar});
}

/// `icon` may be missing.
Part counterOf(std::optional<Part> icon, std::string textId, std::string text)
{
    Part row = placed(Align::Centre, Align::Centre, hudRowOf(StyleName::Counter, {}, {}));
    if (icon)
        row.children.push_back(std::move(*icon));
    row.children.push_back(textPart(StyleName::CounterText, std::move(textId), std::move(text), Align::Fill));
    return row;
}

Part eventBarOf(const BarStatus& bar, const std::string& id)
{
    constexpr std::array styles{StyleName::BlueBar, StyleName::RedBar, StyleName::GreenBar, StyleName::YellowBar};
    Part words = rowPart(StyleName::BarWords,
                         {textPart(StyleName::BarText, id + "Label", bar.label, Align::Fill),
                          textPart(StyleName::BarText, id + "Text", fractionOf(bar.value, bar.max), Align::End)});
    return placed(Align::Start, Align::Start,
                  columnPart(StyleName::BarPlate,
                             {std::move(words), barPartOf(styles.at(static_cast<int>(bar.colour)), id, bar)}));
}

} // namespace

std::vector<Part> vitalPartsOf(const Translator& tr, const Hud& hud)
{
    const Vitals& vitals = hud.vitals;
    const int lives = vitals.lives.value_or(0);
    const bool hasHealth = vitals.fullHealth > 0;
    std::vector<Part> parts;
    Part counters = hudRowOf(StyleName::Counters, "counters", {});
    counters.wraps = true;

    if (hasHealth && hud.healthLook != HealthLook::Hidden)
        parts.push_back(healthOf(tr, hud));
    // A player with no health loses a life at every blow, so its lives are its hearts.
    if (!hasHealth && lives > 0 && lives <= kMostHearts)
        parts.push_back(heartsOf("lives", tr("Lives"), lives, lives));
    else if (lives > 1)
        counters.children.push_back(
            counterOf(imagePart(StyleName::Icon, {}, hasHealth ? lifePicture() : heartPicture(true)), "lives",
                      "× " + std::to_string(lives)));
    if (!vitals.score.empty())
        counters.children.push_back(counterOf({}, "score", tr("Score: %1", {vitals.score})));
    for (const auto& [icon, text] : hud.counters)
        counters.children.push_back(
            counterOf(icon.empty() ? std::optional<Part>() : picturePart(StyleName::Icon, {}, icon), {}, text));
    if (!counters.children.empty())
        parts.push_back(std::move(counters));

    for (std::size_t index = 0; index < vitals.bars.size(); ++index)
        parts.push_back(eventBarOf(vitals.bars[index], "bar" + std::to_string(index)));
    return parts;
}

Part bossPartOf(const BarStatus& boss)
{
    return placed(Align::Centre, Align::Start,
                  columnPart(StyleName::BossPlate,
                             {textPart(StyleName::BossName, "bossName", boss.label),
                              barPartOf(StyleName::BossBar, "boss", boss)}));
}

} // namespace tsumiki::player
