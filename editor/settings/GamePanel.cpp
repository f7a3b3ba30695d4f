#include "GamePanel.h"

#include "KeyList.h"
#include "Layouts.h"
#include "LivePreview.h"
#include "SettingsForm.h"

namespace tsumiki {

namespace {

/// A list, with the form for its current key below it.
QWidget* listWithForm(KeyList* list, SettingsForm* form)
{
    list->setContentsMargins(9, 0, 9, 0);
    QObject::connect(list, &KeyList::currentChanged, form, [list, form] {
        form->setRoot(list->currentPointer());
        form->setVisible(list->currentPointer().has_value());
    });
    return column({list, form}, list);
}

} // namespace

GamePanel::GamePanel(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_preview(new LivePreview), m_inspector(scrolling(createWeatherForm()))
{
    fillWith(
        this,
        sideBySide(scrolling(column({createMatchForm(), createSounds(), createOptions()}, nullptr)), m_preview, 45));
    connect(&document, &Document::edited, this, &GamePanel::showGame);
}

SettingsForm* GamePanel::createForm()
{
    auto* form = new SettingsForm(m_document);
    form->setRoot(Json::json_pointer());
    return form;
}

QWidget* GamePanel::createMatchForm()
{
    SettingsForm* form = createForm();
    form->addText(tr("Title"), "title");
    form->addText(tr("Help on screen"), "meta/help");
    form->addChoice(tr("Start map"), "startMap", [this] {
        std::vector<Choice> choices;
        for (const auto& map : m_document.project().maps)
            choices.insert(map.first == m_document.project().startMap() ? choices.begin() : choices.end(),
                           {map.first, map.first});
        return choices;
    });
    form->addChoice(tr("Camera"), "meta/camera",
                    {{tr("Fixed"), "fixed"},
                     {tr("Follows the player"), "follow"},
                     {tr("First person"), "first-person"},
                     {tr("From above, for 2D"), "top"}});
    form->addFlag(tr("Smooth motion between ticks"), "meta/interpolate", false);
    form->addWords(tr("Pause keys"), "meta/pauseKeys", "Escape");

    form->addHeading(tr("Match"));
    form->addNumber(tr("Seats"), "meta/seats", {1, core::kMaxSeats, 1});
    form->showOnlyIf(form->addWords(tr("CPU names"), "meta/opponents", "CPU"),
                     [form] { return form->value("meta/seats") == 2; });
    form->addNumber(tr("Rounds"), "meta/rounds", {1, 99, 1});
    form->addNumber(tr("Countdown"), "meta/countdown", {0, 60, 3, 1, tr(" s")});
    form->addNumber(tr("Lives"), "meta/lives", {1, 999, 3});

    form->addHeading(tr("On a web page"));
    form->addChoice(tr("Made for"), "meta/devices",
                    {{tr("Any device"), "both"}, {tr("Computers"), "pc"}, {tr("Phones and tablets"), "mobile"}});
    form->addChoice(tr("Stick and buttons"), "meta/touchControls",
                    {{tr("For a walker"), nullptr}, {tr("Always"), true}, {tr("Never"), false}});

    form->addHeading(tr("Field"));
    for (const auto& [label, key] : {std::pair(tr("Width"), "meta/field/width"),
                                     {tr("Depth"), "meta/field/depth"},
                                     {tr("Height"), "meta/field/height"}})
        form->addNumber(label, key, SettingsForm::blocks(0, 100'000, tr("As the map")));
    return form;
}

QWidget* GamePanel::createWeatherForm()
{
    SettingsForm* form = createForm();
    form->addHeading(tr("Sky"));
    form->addColour(tr("Overhead"), "meta/sky/top", 0x4a90dd);
    form->addColour(tr("Horizon"), "meta/sky/horizon", 0xd6ebf8);
    form->addNumber(tr("Fog at"), "meta/sky/fog", {0, 10'000, 0, 1, SettingsForm::tr(" blocks"), tr("No fog")});
    form->addHeading(tr("Light"));
    form->addColour(tr("Colour"), "meta/light/color", Qt::white);
    form->addNumber(tr("Brightness"), "meta/light/brightness", {0, 400, 100, 1, " %"});
    form->addNumber(tr("Direction"), "meta/light/direction", {-360, 360, 27, 1, "°"});
    form->addNumber(tr("Elevation"), "meta/light/height", {1, 90, 53, 1, "°"});
    form->addFlag(tr("Shadows"), "meta/light/shadows", false);
    return form;
}

QWidget* GamePanel::createSounds()
{
    auto* form = new SettingsForm(m_document);
    form->addAsset(tr("Sound"), {}, AssetType::Sound);
    const auto firstSound = [this]() -> Result<Json> {
        const QStringList sounds = assetsOfType(m_document.project(), AssetType::Sound);
        return sounds.isEmpty() ? failure(tr("The project has no sound. Drop one on the window first."))
                                : Result<Json>(Json(sounds.first()));
    };
    return listWithForm(new KeyList(m_document, tr("Sounds of effects"), "/meta/sounds", firstSound), form);
}

QWidget* GamePanel::createOptions()
{
    auto* form = new SettingsForm(m_document);
    form->addText(tr("Label"), "label");
    for (const auto& [label, key] :
         {std::pair(tr("Least"), "min"), {tr("Most"), "max"}, {tr("Step"), "step"}, {tr("Default"), "default"}})
        form->addNumber(label, key, {-1'000'000, 1'000'000, 0, 0});
    const auto fresh = [] {
        return Result<Json>(Json{{"label", ""}, {"min", 1}, {"max", 10}, {"step", 1}, {"default", 5}});
    };
    return listWithForm(new KeyList(m_document, tr("Options for the player"), "/meta/options", fresh), form);
}

void GamePanel::showGame()
{
    if (!isVisible())
        return;
    Project project = m_document.project();
    project.files.erase(kRulesFile);
    project.files.erase(kVisualFile);
    project.settings.erase("title");
    std::erase_if(project.maps, [start = project.startMap()](const auto& map) { return map.first != start; });
    m_preview->showGame(std::move(project));
}

} // namespace tsumiki
