#include "editor/widgets/PresetChoice.h"

namespace tsumiki {
namespace {

/// Each preset's value is an object, with a value for each of the same keys. Those of the first are what an absent key
/// means.
void addPresets(SettingsForm& form, const QString& name, const std::vector<Choice>& presets)
{
    QComboBox* box = comboBox(name);
    QObject::connect(box, &QComboBox::activated, &form, [&form, presets](int index) {
        if (index < std::ssize(presets))
            form.writeAll(presets[index].value);
    });
    form.addField(Text::tr("Preset"), box, [&form, box, presets] {
        Json now = presets.front().value;
        for (const auto& each : now.items()) {
            if (Json value = form.value(QString::fromStdString(each.key())); !value.is_null())
                each.value() = std::move(value);
        }
        std::vector<Choice> shown = presets;
        if (std::ranges::count(presets, now, &Choice::value) == 0)
            shown.push_back({Text::tr("Your own"), now});
        showChoices(box, shown, now);
    });
}

Json valuesOf(const Feel& feel)
{
    const Json given = toJson(feel);
    Json values;
    for (const Field& field : describedFields<Feel>())
        values[std::string("feel/") + field.key] = given.value(field.key, Json());
    // The presets are about the jump and the pace.
    values.erase("feel/slides");
    return values;
}

} // namespace

void addFeelPresets(SettingsForm& form)
{
    addPresets(form, "feelPreset",
               {{Text::tr("Plain"), valuesOf({})},
                {Text::tr("Forgiving"), valuesOf(Feel::forgiving())},
                {Text::tr("Nimble, with a double jump"), valuesOf({5, 6, true, 1, 2, 170})},
                {Text::tr("Heavy"), valuesOf({3, 4, false, 0, 12, 180})}});
}

void addWeatherPresets(SettingsForm& form, const QString& within)
{
    const auto valuesOfWeather =
        [start = within.isEmpty() ? std::string() : within.toStdString() + '/'](const Sky& sky, const Sunlight& light) {
            return Json{{start + "sky/top", sky.top},
                        {start + "sky/horizon", sky.horizon},
                        {start + "sky/fog", sky.fog.value_or(0)},
                        {start + "light/color", light.color},
                        {start + "light/shade", light.shade.value_or(light.color)},
                        {start + "light/brightness", light.brightness},
                        {start + "light/height", light.height}};
        };
    addPresets(form, "weatherPreset",
               {{Text::tr("Day"), valuesOfWeather({}, {})},
                {Text::tr("Sunset"),
                 valuesOfWeather({"#4b4f9e", "#ffb070"},
                                 {.color = "#ffc088", .shade = "#c4b0e6", .brightness = 125, .height = 24})},
                {Text::tr("Night"),
                 valuesOfWeather({"#070b24", "#23305e"}, {.color = "#b4c4ff", .shade = "#8090e0", .brightness = 34})},
                {Text::tr("Cave"),
                 valuesOfWeather({"#08070c", "#14111c", 34},
                                 {.color = "#d8c8b8", .shade = "#b0a8e0", .brightness = 40, .height = 75})},
                {Text::tr("Snow"),
                 valuesOfWeather({"#a9bdd6", "#f0f4fa", 48},
                                 {.color = "#f4f8ff", .shade = "#d6e4ff", .brightness = 112, .height = 38})}});
}

} // namespace tsumiki
