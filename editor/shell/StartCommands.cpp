#include "editor/shell/StartCommands.h"

#include "editor/edits/Openings.h"
#include "editor/edits/Things.h"
#include "editor/map/MapCursor.h"
#include "editor/play/StartingPointMenu.h"
#include "editor/widgets/Actions.h"

namespace tsumiki {

StartCommands::StartCommands(PlayControls& controls, const MapCursor& cursor, QWidget& window)
    : m_controls(controls),
      m_cursor(cursor),
      m_fromHere(makeAction(this, "play-from-here", tr("Play from &here"), Qt::CTRL | Qt::Key_F5)),
      m_fromPoint(
          makeAction(this, "play-from-point", tr("Play from the startin&g point"), Qt::CTRL | Qt::SHIFT | Qt::Key_F5)),
      m_points(std::make_unique<StartingPointMenu>(cursor.document(), controls, &window))
{
    m_fromHere->setEnabled(false);
    m_fromPoint->setEnabled(false);
    connect(&cursor, &MapCursor::mapChanged, this, [this] { m_fromHere->setEnabled(m_cursor.map() != nullptr); });
    connect(m_points.get(), &StartingPointMenu::changed, this,
            [this] { m_fromPoint->setEnabled(!m_points->chosenName().isEmpty()); });
    connect(m_fromHere, &QAction::triggered, this, &StartCommands::playFromHere);
    connect(m_fromPoint, &QAction::triggered, this, &StartCommands::playFromPoint);
    connect(&controls, &PlayControls::playerChanged, this, [this] { m_preview.reset(); });
}

StartCommands::~StartCommands() = default;

QList<QAction*> StartCommands::actions() const
{
    return {m_fromHere, m_fromPoint, m_points->menuAction()};
}

void StartCommands::preview(const EventOwner& owner, const EventPath& line)
{
    const auto preview = std::make_shared<EventPreview>(owner, line, m_cursor.mapName());
    if (play([preview](Project project) { return preview->gameOf(std::move(project)); }))
        m_preview = preview;
}

void StartCommands::playFromHere()
{
    play([map = m_cursor.mapName(), cell = m_cursor.current()](Project project) {
        const bool isThere = project.maps.contains(map) && project.maps.at(map).heights().bounds().contains(cell);
        return isThere ? startingFrom(std::move(project), map, cell) : project;
    });
}

void StartCommands::playFromPoint()
{
    play([point = m_points->chosen()](Project project) -> Result<Project> {
        if (!project.maps.contains(point.map))
            return project;
        const Thing player{.x = static_cast<double>(point.x), .z = static_cast<double>(point.z)};
        const core::Cell cell = nearestCell(project.maps.at(point.map), player);
        return startingFrom(project, point.map, cell).value_or(project);
    });
}

bool StartCommands::play(const PlayControls::Preparation& prepare)
{
    if (m_points->chosenName().isEmpty())
        return m_controls.play(prepare, {}, true);
    const Json variables = m_points->chosen().variables;
    const auto prepareMidway = [prepare, variables](Project project) {
        Result<Project> game = prepare(std::move(project));
        if (game)
            leaveOutOpening(*game, variables);
        return game;
    };
    const bool hasBegun = m_controls.play(prepareMidway, {}, true, variables);
    if (hasBegun)
        Q_EMIT announced(
            fill(tr("With the variables of “%1”. Esc pauses, and Shift+F5 stops."), m_points->chosenName()));
    return hasBegun;
}

} // namespace tsumiki
