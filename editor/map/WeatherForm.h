#pragma once

#include "editor/map/MapCursor.h"

#include <QWidget>

class QCheckBox;

namespace tsumiki {

class SettingsForm;

/// The edited map's own sky and light. It shows the game's where the map has none, and keeps only what differs.
class WeatherForm : public QWidget {
    Q_OBJECT

public:
    explicit WeatherForm(MapCursor& cursor, QWidget* parent = nullptr);

private:
    Json gameWeather() const;
    Json shownWeather() const;
    void write(const Json& own, int gesture);
    void refresh();

    MapCursor& m_cursor;
    QCheckBox* m_isOwn;
    SettingsForm* m_form = nullptr;
};

} // namespace tsumiki
