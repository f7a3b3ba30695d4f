#pragma once

class QWidget;

namespace tsumiki {

class WorldCanvas;
class WorldCommands;
class WorldModel;

/// Shows all of the map, the door or the join that is chosen. With none, it lists the maps that nothing leads to.
QWidget* createWorldInspector(WorldModel& world, WorldCanvas& canvas, const WorldCommands& commands);

} // namespace tsumiki
