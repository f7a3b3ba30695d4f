#include "editor/map/WeatherForm.h"

#include "editor/widgets/Layouts.h"
#include "editor/widgets/PresetChoice.h"

#include <QCheckBox>

namespace tsumiki {

WeatherForm::WeatherForm(MapCursor& cursor, QWidget* parent)
    : QWidget(parent), m_cursor(cursor), m_isOwn(new QCheckBox(tr("Its own sky and light")))
{
    const auto keepDifference = [this](const Json& changed, int gesture) {
        Json own{{"sky", Json::object()}, {"light", Json::object()}};
        const Json game = gameWeather().flatten();
        Json wanted = changed.flatten();
        // Where the game has one of these, its absence has to be said.
        for (const char* key : {"/sky/surroundings", "/sky/weather"}) {
            if (game.contains(key) && wanted.value(key, Json()).is_null())
                wanted[key] = "none";
        }
        if (game.contains("/sky/fog"))
            wanted.emplace("/sky/fog", 0);
        if (game.contains("/light/shade"))
            wanted.emplace("/light/shade", wanted.value("/light/color", Sunlight().color));
        for (const auto& each : wanted.items()) {
            if (!each.value().is_null() && each.value() != game.value(each.key(), Json()))
                own[Json::json_pointer(each.key())] = each.value();
        }
        return checkOf(describedFields<Meta>())(own, {}).map([&] { write(own, gesture); });
    };
    m_form = new SettingsForm(cursor.document(), {[this] { return shownWeather(); }, keepDifference});
    m_form->layout()->setContentsMargins({});
    m_form->addHeading(tr("Sky"));
    addWeatherPresets(*m_form, {});
    m_form->addSection(describedFields<Meta>(), Section::Sky);
    m_form->addHeading(tr("Light"));
    m_form->addSection(describedFields<Meta>(), Section::Light);
    m_isOwn->setObjectName("ownWeather");
    fillWith(this, column({m_isOwn, m_form}, nullptr));

    connect(m_isOwn, &QCheckBox::clicked, this, [this](bool isOn) {
        write(isOn ? Json{{"sky", Json::object()}} : Json::object(), 0);
    });
    connect(&cursor, &MapCursor::mapChanged, this, &WeatherForm::refresh);
    refresh();
}

Json WeatherForm::gameWeather() const
{
    const Meta& meta = m_cursor.document().project().settings.meta;
    return {{"sky", toJson(meta.sky)}, {"light", toJson(meta.light)}};
}

Json WeatherForm::shownWeather() const
{
    Json weather = gameWeather();
    weather.merge_patch(m_cursor.map() ? m_cursor.map()->weather() : Json::object());
    return weather;
}

void WeatherForm::write(const Json& own, int gesture)
{
    Map map = *m_cursor.map();
    map.setWeather(own);
    m_cursor.document().putMap(m_cursor.mapName(), std::move(map), tr("Change the sky and light"), gesture);
}

void WeatherForm::refresh()
{
    const bool isOwn = m_cursor.map() && !m_cursor.map()->weather().empty();
    m_isOwn->setEnabled(m_cursor.map() != nullptr);
    m_isOwn->setChecked(isOwn);
    m_form->setVisible(isOwn);
    m_form->setRoot(Json::json_pointer());
}

} // namespace tsumiki
