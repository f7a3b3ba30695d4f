#include "editor/map/MapEventsForm.h"

#include "editor/widgets/EventControls.h"
#include "editor/widgets/SettingsForm.h"

namespace tsumiki {

QWidget* createMapEventsForm(MapTools& tools)
{
    MapCursor& cursor = tools.cursor();
    Document& document = cursor.document();
    const auto read = [&cursor] {
        const Map* map = cursor.map();
        return map ? Json{{"mapTitle", map->title()}, {"music", map->music()}} : Json::object();
    };
    const auto write = [&cursor, &document](const Json& changed, int gesture) {
        Map map = *cursor.map();
        const Json title = changed.value("mapTitle", Json());
        if (const Json music = changed.value("music", Json()); music != map.music()) {
            map.setMusic(music);
            document.putMap(cursor.mapName(), std::move(map), Text::tr("Change the music"));
        } else {
            map.setTitle(title == Json("") ? Json() : title);
            document.putMap(cursor.mapName(), std::move(map), Text::tr("Change the map's title"), gesture);
        }
        return Result<>();
    };
    auto* form = new SettingsForm(document, {read, write});
    auto* events = new EventsButton(document, "mapEvents", Text::tr("The map's events (%1)…"));
    form->layout()->setContentsMargins(0, 0, 0, 8);
    static const Field title{.key = "mapTitle",
                             .sort = Field::Sort::Wording,
                             .rows = {{.label = QT_TRANSLATE_NOOP("Text", "Title for players")}}};
    form->addRowsOf(title);
    form->addChoice(Text::tr("Music"), "music", [&document] {
        std::vector<Choice> choices = choicesOf(assetsOfType(document.project(), AssetType::Sound));
        choices.insert(choices.begin(), {Text::tr("The game's"), nullptr});
        return choices;
    });
    form->addRow(events);

    const auto showMap = [&cursor, form, events] {
        form->setRoot(cursor.map() ? std::optional(Json::json_pointer()) : std::nullopt);
        events->setOwner(EventOwner{EventOwner::Sort::Map, cursor.mapName()});
    };
    QObject::connect(events, &EventsButton::wanted, &tools, &MapTools::eventsWanted);
    QObject::connect(&cursor, &MapCursor::mapChanged, form, showMap);
    showMap();
    return form;
}

} // namespace tsumiki
