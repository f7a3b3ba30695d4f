#include "editor/settings/GamePanel.h"

#include "editor/settings/LanguageList.h"
#include "editor/widgets/KeyList.h"
#include "editor/widgets/Layouts.h"
#include "editor/widgets/LivePreview.h"
#include "editor/widgets/PresetChoice.h"
#include "project/model/ScriptNames.h"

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
    fillWith(this,
             sideBySide(scrolling(column({createForm({{Section::General, {}}}), createLanguages(), createMatchForm(),
                                          createCounters(), createSounds(), createOptions(), createTouchButtons()},
                                         nullptr)),
                        m_preview, 45));
    connect(&document, &Document::edited, this, &GamePanel::showGame);
}

QWidget* GamePanel::createForm(const std::vector<std::pair<Section, QString>>& sections)
{
    auto* form = new SettingsForm(m_document);
    for (const auto& [section, heading] : sections) {
        if (!heading.isEmpty())
            form->addHeading(heading);
        if (section == Section::Sky)
            addWeatherPresets(*form, "meta");
        form->addSection(describedFields<Settings>(), section);
    }
    form->setRoot(Json::json_pointer());
    return form;
}

QWidget* GamePanel::createMatchForm()
{
    return createForm({{Section::Camera, tr("View")},
                       {Section::Picture, tr("Picture")},
                       {Section::Sounds, tr("Music and sounds")},
                       {Section::Match, tr("Players, lives and saving")},
                       {Section::Screens, tr("Title screen and ending")},
                       {Section::Hud, tr("On the screen")},
                       {Section::Web, tr("On a web page")},
                       {Section::Bounds, tr("Edges of the world")}});
}

QWidget* GamePanel::createWeatherForm()
{
    return createForm({{Section::Sky, tr("Sky")}, {Section::Light, tr("Light")}});
}

QWidget* GamePanel::createLanguages()
{
    auto* list = new LanguageList(m_document);
    list->setContentsMargins(9, 0, 9, 0);
    return list;
}

QWidget* GamePanel::createCounters()
{
    auto* form = new SettingsForm(m_document);
    form->addSection(describedFields<Counter>(), Section::General);
    auto* list = new KeyList(m_document, tr("Variables on screen"), "/meta/counters",
                             [] { return Result<Json>(Json::object()); });
    list->holdVariables();
    return listWithForm(list, form);
}

QWidget* GamePanel::createSounds()
{
    auto* form = new SettingsForm(m_document);
    form->addChoice(tr("Sound"), {},
                    [this] { return choicesOf(assetsOfType(m_document.project(), AssetType::Sound)); });
    const auto firstSound = [this]() -> Result<Json> {
        const QStringList sounds = assetsOfType(m_document.project(), AssetType::Sound);
        return sounds.isEmpty() ? failure(tr("The project has no sound. Drop one on the window first."))
                                : Result<Json>(Json(sounds.first()));
    };
    auto* list = new KeyList(m_document, tr("Sounds of signals"), "/meta/sounds", firstSound);
    list->offerKeys([this] { return effectsInScripts(m_document.project()); });
    return listWithForm(list, form);
}

QWidget* GamePanel::createOptions()
{
    auto* form = new SettingsForm(m_document);
    form->addSection(describedFields<PlayerOption>(), Section::General);
    const auto fresh
        = [] { return Result<Json>(toJson(PlayerOption{.min = 1, .max = 10, .step = 1, .defaultValue = 5})); };
    return listWithForm(new KeyList(m_document, tr("Options for the player"), "/meta/options", fresh), form);
}

QWidget* GamePanel::createTouchButtons()
{
    auto* form = new SettingsForm(m_document);
    form->addSection(describedFields<TouchButton>(), Section::General);
    const auto fresh = [] { return Result<Json>(toJson(TouchButton{.key = "KeyE"})); };
    return listWithForm(new KeyList(m_document, tr("Buttons on a touch screen"), "/meta/touchButtons", fresh), form);
}

void GamePanel::showGame()
{
    if (!isVisible())
        return;
    Project project = m_document.project();
    project.files.erase(kRulesFile);
    project.files.erase(kVisualFile);
    project.settings.title = {};
    std::erase_if(project.maps, [start = project.startMap()](const auto& map) { return map.first != start; });
    m_preview->showGame(std::move(project));
}

} // namespace tsumiki
