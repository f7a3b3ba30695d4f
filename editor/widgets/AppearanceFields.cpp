#include "editor/widgets/AppearanceFields.h"

#include "editor/edits/NewKinds.h"
#include "editor/widgets/ModelFields.h"

namespace tsumiki {

namespace {

/// An appearance has one of these, which says what is drawn.
constexpr std::array kSourceKeys{"look", "sprite", "model", "shape"};

std::vector<Choice> sourcesIn(const Project& project, bool mayWearSlot)
{
    std::vector<Choice> choices{{Text::tr("Nothing, or a script's picture"), nullptr}};
    const auto add = [&](const char* key, const QString& label, const QString& name) {
        choices.push_back({label, {{key, name}}});
    };
    for (const QString& slot : mayWearSlot ? project.settings.meta.looks.names() : QStringList())
        add("look", fill(Text::tr("Look: %1"), slot), slot);
    for (const auto& sprite : project.sprites())
        add("sprite", fill(Text::tr("Sprite: %1"), sprite.first), sprite.first);
    for (const QString& name : assetsOfType(project, AssetType::Model))
        add("model", fill(Text::tr("Model: %1"), name), name);
    for (const Field& field : describedFields<Appearance>()) {
        for (const Field::Word& shape : field.words) {
            if (shape.label && qstrcmp(field.key, "shape") == 0)
                add(field.key, Text::tr(shape.label), shape.word);
        }
    }
    return choices;
}

Json sourceOf(const Json& appearance)
{
    for (const char* key : kSourceKeys) {
        if (appearance.contains(key))
            return {
                {key, appearance[key] == "cube" && std::string_view(key) == "shape" ? Json("box") : appearance[key]}};
    }
    return appearance.contains("color") || appearance.contains("texture") ? Json{{"shape", "box"}} : Json();
}

Json withSource(const Json& appearance, Json source)
{
    for (const auto& member : appearance.items()) {
        // A shape's colour would tint a sprite, and one model's clips and parts are not another's.
        const bool isReplaced = std::count(kSourceKeys.begin(), kSourceKeys.end(), member.key()) > 0
            || member.key() == "clips" || member.key() == "hide" || member.key() == "turn"
            || ((member.key() == "color" || member.key() == "texture") && !source.contains("shape"));
        if (!source.is_null() && appearance.is_object() && !isReplaced)
            source[member.key()] = member.value();
    }
    return source;
}

} // namespace

void addAppearanceFields(SettingsForm& form, bool mayWearSlot)
{
    QComboBox* source = comboBox("appearance");
    QObject::connect(source, &QComboBox::activated, &form, [&form, source] {
        Json chosen = chosenIn(source);
        if (chosen.contains("model"))
            chosen = toJson(modelAppearance(form.document().project(), chosen["model"].get<QString>()));
        form.write("appearance", withSource(form.value("appearance"), chosen));
    });
    form.addField(Text::tr("Drawn as"), source, [&form, source, mayWearSlot] {
        showChoices(source, sourcesIn(form.document().project(), mayWearSlot), sourceOf(form.value("appearance")));
    });
    form.addSection(describedFields<Appearance>(), Section::Appearance, "appearance");
    addModelFields(form);
}

} // namespace tsumiki
